// The items of a line or a cell, and the word in each without what people put around it.

import { isWord } from "../../spelling/index.js";
import { GRAMMAR } from "../clue.js";
import { share } from "../containers/lines.js";

const BULLET = String.raw`[•◦▪▫■□●○‣⁃·☐✓✔➢➤►\uf0b7]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?`;
const NUMBERING = String.raw`\(?\d{1,7}\s?[.):-](?![\d\p{L}])\s*|\d{1,7}[.)](?=\p{L})|\(?(?:[a-z]|[ivx]{2,6})[.)]\s+`;
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBERING})`, "iu");
/** French, Spanish and German. */
const ARTICLE = /^(?:(?:(?:der|die|das|eine?|les?|une?|el|l[ao]s?|un[ao]s?)\/?){1,3}\s+|l['’]\s*)(?=\p{L})/iu;
const FINAL_AND = /^(?:(\S+) )?(?:and|or|&|et|und|y) (\S+)$/;
const BETWEEN_ITEMS =
  /[,;\t\n|•·→⇒=]|[-=<]+>|:(?=\s)|\s{2,}|\s(?=\d{1,3}[.)]\s?\p{L})|\s[^\s\p{L}\p{N}&]{1,4}(?:\s|$)|(?<=\p{L})[–—]/u;
const DECORATION = /[*_~`(["'“‘„«†‡✓✔★☆]/;
const NOTES =
  /(?<=[\p{L}\p{M}*_])(?:\s{0,4}(?:\([^()]{1,200}\)|\[[^[\]]{1,200}\])){1,3}(?=[.*]?$)|^\([^()]{1,20}\)\s?(?=\p{L})/gu;
const STARS =
  /^(?:\*{1,3}|_{1,2}(?=\p{L}.*_$))|(?:\s?[*†‡✓✔★☆]{1,3}|(?<=^_.{0,100}\p{L})_{1,2}|\s{1,20}_{3,200})$/gu;
const GRAMMAR_TAG = new RegExp(`(?<=\\p{L}) (?:${GRAMMAR})\\.$`, "u");
/** `accident(ally)`, or `equip (-ped, -ment)`. */
const ENDINGS = /\p{L}\((\p{Ll}{1,5})\)$|\(([-–]\p{Ll}{1,5}(?:[,/] ?[-–]\p{Ll}{1,5}){0,9})\)$/u;
/** In a longer list, a rare article, slash or full stop belongs to its entry: "Los Angeles", "km/h", "etc." */
const SHORT_LIST = 300;

export const hasMarker = (line: string): boolean => MARKER.test(line);

/** Without its number or its bullet. */
export const unmarked = (line: string): string => line.replace(MARKER, "");

export const tokensOf = (text: string): string[] =>
  text.match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu) ?? [];
export const isCapitalised = (text: string): boolean => /^[^\p{L}\p{N}]{0,4}\p{Lu}/u.test(text);
export const hasArticle = (item: string): boolean => ARTICLE.test(item);

/** With what stands in brackets or quotes blanked, so that nothing there divides it. */
export const masked = (text: string): string =>
  text.replace(/\([^()]{1,200}\)|\[[^[\]]{1,200}\]|"[^"]{1,200}"/g, (part) => "x".repeat(part.length));

/** Without quotes, Markdown, stars, or a note in brackets. */
export function undecorated(text: string): string {
  if (!DECORATION.test(text)) return text.trim();
  const unlinked = text
    .slice(0, 40_000)
    .trim()
    .replace(/^\[([^\]]{1,100})\]\([^)]*\)$/, "$1");
  const plain = unlinked
    .replace(/\*\*|(?<=\p{L})__(?=\p{L})|~~|`/gu, "")
    .replace(NOTES, "")
    .replace(STARS, "");
  return plain.replace(/^["'“‘„«](.*)["'”’“»]$/s, "$1");
}

function split(given: string): string[] {
  const text = given
    .replace(/^\[(?=.*,)([^[\]]*)\],?$/, "$1")
    .replace(/^(\p{L}{2,3}) \/ (?=\p{L}{2,3} \p{L})/u, "$1/");
  let at = 0;
  const mask = masked(text);
  const items = mask.split(BETWEEN_ITEMS).map((piece) => {
    at = mask.indexOf(piece, at) + piece.length;
    return text.slice(at - piece.length, at).trim();
  });
  const kept = items.filter((item) => /[\p{L}\p{N}]/u.test(unmarked(`${item} `)));
  const last = kept.length > 1 && FINAL_AND.exec(kept.at(-1) ?? "");
  return last ? [...kept.slice(0, -1), ...last.slice(1).filter(Boolean)] : kept;
}

/** Short words that keep standing before others, as "to" does in a list of verbs. They are told by that alone. */
function particlesIn(given: readonly string[]): Set<string> {
  const items = share(given, isCapitalised) > 0.5 ? given.map((item) => item.toLowerCase()) : given;
  const pairs = items.flatMap((item) =>
    [/^(\p{Ll}{1,4}) (\p{L}+)$/u.exec(item) ?? []].filter(([all]) => all),
  );
  const isParticle = (first: string): boolean => {
    const after = pairs.filter((pair) => pair[1] === first).map(([, , second = ""]) => second);
    return (
      new Set(after.filter(({ length }) => length > 2)).size >=
      Math.max(2, items.length / 10, 0.8 * after.length)
    );
  };
  const particles = new Set([...new Set(pairs.map(([, first = ""]) => first))].filter(isParticle));
  const led = pairs.filter(([all = "", first = ""]) => particles.has(first) || hasArticle(all));
  // Where they lead many items, a rarer one is a particle too: "an" among "the" and "to".
  if (pairs.filter(([, first = ""]) => particles.has(first)).length >= items.length * 0.4)
    for (const [, first = "", second = ""] of pairs)
      if (first.length < 4 && second.length > 2) particles.add(first);
  return led.length >= items.length / 4 ? particles : new Set();
}

/** How the items of one list are written, decided from a sample of its lines or cells. */
export class Items {
  readonly #short: boolean;
  readonly #articles: boolean;
  readonly #particles: Set<string>;
  readonly #stops: boolean;
  readonly #endings: boolean;

  constructor(sample: readonly string[], language: string | undefined) {
    const given = sample.map((text) => split(unmarked(text.slice(0, 200)))[0] ?? "");
    const items = given.map(undecorated);
    const articles = share(items, hasArticle);
    this.#short = sample.length <= SHORT_LIST;
    this.#articles = this.#short || articles >= 0.1;
    this.#particles = particlesIn(items);
    this.#stops = this.#short || share(items, (item) => item.endsWith(".")) > 0.5;
    // Other languages swap an ending, as in "actif(ive)". Brackets that follow most words and never recur are notes.
    const brackets = given.flatMap((item) => ENDINGS.exec(item)?.[1] ?? []);
    const areNotes = new Set(brackets).size > Math.max(3, given.length / 2);
    this.#endings = (language ?? "en") === "en" && articles < 0.1 && !areNotes;
  }

  /** The words and phrases of a line or a cell. */
  in(text: string): string[] {
    if (isWord(text)) return [text];
    const items = split(text);
    const stem = (item = ""): string =>
      this.#bare(item).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    // A plural may follow its noun: "der Hund, -e" or "der Hund, die Hunde".
    const isPlural = (item: string, noun: string): boolean =>
      /^(?:[-–]|[¨"]-?\p{Ll}{0,3}$)/u.test(item) ||
      (hasArticle(noun) &&
        stem(item).startsWith(stem(noun).slice(0, -1) || "-") &&
        /\p{Lu}|[sx]$/u.test(item));
    return items.flatMap((item, i) =>
      i > 0 && isPlural(item, items[i - 1] ?? "") ? [] : this.wordsIn(item),
    );
  }

  /** The words of a text, if it has nothing else. */
  only(text: string): string[] | undefined {
    const entries = this.in(text);
    return entries.length > 0 && entries.every(isWordInAnyForm) ? entries : undefined;
  }

  /** The word in one item, with its other forms; or the item, if it has none, to be named as it stood. */
  wordsIn(item: string): string[] {
    if (isWord(item)) return [item];
    const word = this.#bare(item);
    if (isWordInAnyForm(word)) return [word, ...this.#withEndings(word, undecoratedEnd(item))];
    const [first = "", ...others] = word.split("/").map((part) => this.#bare(part));
    // In "busy/business" both are words. In "bueno/a" the second is an ending, and in "cold/SM" it is flags.
    const forms = others.filter(
      (form) => !/^(?:-.*|\p{Lu}+)$/u.test(form) && (first.length < 4 || !/^(?:.|[aeo]s|en)$/.test(form)),
    );
    const isChoice = this.#short && others.length > 0 && [first, ...forms].every(isWordInAnyForm);
    return isChoice ? [first, ...forms] : word === "" ? [] : [undecorated(unmarked(item.trim()))];
  }

  #bare(item: string): string {
    let text = undecorated(unmarked(item.trim()));
    if (this.#short) text = text.replace(/^\d{1,4} (?=\p{L})/u, "");
    if (this.#stops)
      text = undecorated(text.replace(GRAMMAR_TAG, "").replace(/(?<=[\p{L}\p{M})*"”])[.!?;,:]$/u, ""));
    const [first = ""] = text.split(" ", 1);
    if (first !== text && this.#particles.has(first.toLowerCase())) return text.slice(first.length + 1);
    return this.#articles ? text.replace(ARTICLE, "") : text;
  }

  /** Where two vowels would meet, as in `hope(ing)` or `baby(ies)`, the spelling changes, and so no word is made. */
  #withEndings(word: string, item: string): string[] {
    const [, joined, dashed] = (this.#endings && !hasArticle(item) && ENDINGS.exec(item)) || [];
    return tokensOf(joined ?? dashed ?? "")
      .filter((ending) => !IS_GRAMMAR.test(ending) && !(/[aeiouy]$/i.test(word) && /^[aeiou]/.test(ending)))
      .map((ending) => word + ending);
  }
}

const IS_GRAMMAR = new RegExp(`^(?:${GRAMMAR})$`);
const undecoratedEnd = (item: string): string => item.replace(/[\s.*]{1,9}$/, "");

/** An accent may be written apart from its letter. */
export const isWordInAnyForm = (text: string): boolean => isWord(text.normalize("NFC"));
