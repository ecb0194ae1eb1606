// One item of a list or one cell of a table, without what people put around a word.

import { isWord } from "../../spelling/index.js";
import { share } from "../containers/lines.js";

const MARKER =
  /^(?:[•◦▪▫■□●○‣⁃·☐✓✔➢➤►\uf0b7]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?|\(?\d{1,7}\s?[.):-](?![\d\p{L}])\s*|\d{1,7}[.)](?=\p{L})|\(?[a-z][.)]\s+)/u;
const ARTICLE =
  /^(?:(?:der|die|das|eine?|le|la|les|une?|el|los|las|una|il|lo|gli|het|de|the|an?|to|se|sich)\s|l['’])\s*(?=\p{L})/iu;
/** In a list longer than this, a few full stops are those of abbreviations. */
const SHORT_LIST = 300;

export const hasMarker = (line: string): boolean => MARKER.test(line);

/** Without its number or its bullet. */
export const unmarked = (line: string): string => line.replace(MARKER, "");

/** Without quotes, Markdown, stars, or a note in brackets. */
export function undecorated(text: string): string {
  return text
    .slice(0, 40_000)
    .trim()
    .replace(/^\[([^\]]{1,100})\]\([^)]*\)$/, "$1")
    .replace(/\*\*|(?<=\p{L})__(?=\p{L})|~~|`/gu, "")
    .replace(/(?<=[\p{L}\p{M}*_])(?:\s{0,4}(?:\([^()]{1,60}\)|\[[^[\]]{1,60}\])){1,3}(?=[.*]?$)/u, "")
    .replace(
      /^(?:\*{1,3}|_{1,2}(?=\p{L}.*_$))|(?:\s?[*†‡✓✔★☆]{1,3}|(?<=^_.{1,100}\p{L})_{1,2}|\s{1,20}_{3,200})$/gu,
      "",
    )
    .replace(/^["'“‘„«](.*)["'”’“»]$/s, "$1");
}

const unstopped = (item: string): string => undecorated(item.replace(/(?<=[\p{L}\p{M})*])[.!?;,:]$/u, ""));

/** Whether an item is one word, whatever is around it. */
export const isWordItem = (item: string): boolean =>
  isWord(unstopped(undecorated(unmarked(item))).normalize("NFC"));

export const hasArticle = (item: string): boolean =>
  ARTICLE.test(undecorated(item)) && isWordItem(undecorated(item).replace(ARTICLE, ""));

/** How the items of one file are written, decided from a sample of them. */
export class Items {
  /** Whether nouns come with their articles. "a lot" among bare words is a phrase, and stays one. */
  readonly articles: boolean;
  readonly #stops: boolean;

  constructor(sample: readonly string[]) {
    const articled = share(sample, hasArticle);
    this.articles = articled === 1 || (articled >= 0.25 && articled * sample.length >= 2);
    this.#stops = sample.length <= SHORT_LIST || share(sample, (item) => item.endsWith(".")) > 0.5;
  }

  /** The word in an item; or the item, if it has none, to be named as it stood. */
  wordIn(item: string): string {
    if (isWord(item)) return item;
    let word = undecorated(unmarked(item.trim()));
    if (this.#stops) word = unstopped(word);
    // A plural may follow its noun: "der Hund, -e".
    if (this.articles) word = undecorated(word.replace(ARTICLE, "").replace(/,.*/s, ""));
    return isWord(word.normalize("NFC")) || word === "" ? word : undecorated(unmarked(item.trim()));
  }
}
