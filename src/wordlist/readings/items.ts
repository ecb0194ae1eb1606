// The items of a line or a cell, and the word in each without what people put around it.

import { isWord } from "../../spelling/index.js";
import { GRAMMAR } from "../clue.js";
import { share } from "../containers/lines.js";
import {
  isCapitalised,
  isWordInAnyForm,
  LONG_LINE,
  masked,
  tokensOf,
  undecorated,
  unmarked,
} from "./decoration.js";

/** French, Spanish and German. */
const ARTICLE =
  /^(?:(?:(?:der|die|das|eine?|les?|une?|el|las?|los|un[ao]s?)\/?){1,3}\s+|l['’]\s*)(?=\p{L})/iu;
const FINAL_AND = /^(?:(\S+) )?(?:and|or|&|et|und|y) (\S+)$/;
const BETWEEN_ITEMS =
  /[,;\t\n|•·→⇒=]|[-=<]{1,4}>|:(?=\s)|\s{2,}|\s(?=\d{1,3}[.)]\s?\p{L})|\s[^\s\p{L}\p{N}&]{1,4}(?:\s|$)|(?<=\p{L})[–—]|(?<=\p{Ll}{3}[.!?]) (?=\p{Lu})/u;
const GRAMMAR_TAG = new RegExp(`(?<=\\p{L}) (?:${GRAMMAR})\\.$`, "u");
/** `accident(ally)`, or `equip (-ped, -ment)`. */
const ENDINGS = /\p{L}\((\p{Ll}{1,5})\)$|\(([-–]\p{Ll}{1,5}(?:[,/] ?[-–]\p{Ll}{1,5}){0,9})\)$/u;
const SUFFIX =
  /^(?:e?[sd]|t?h|l?y|ally|ments?|ness|ful|less|[bdglmnprt]?(?:ing|e[dnr]|est|ion|al|ous|able|ance|ence|ity))$/;
/** In a longer list, a rare article, slash or full stop belongs to its entry: "Los Angeles", "km/h", "etc." */
const SHORT_LIST = 300;

export const hasArticle = (item: string): boolean => ARTICLE.test(item);

function split(given: string): string[] {
  if (given.length > LONG_LINE) return given.match(/[^,;\t\n|]+/g) ?? [];
  // A pasted array loses its brackets, "hope + ing = hoping" its sum, and in "el / la artista" the slash parts no items.
  const text = given
    .replace(/^\S+(?: \+ \S+){1,3} (?:=|→|->) /, "")
    .replace(/^\[(?=.*,)([^[\]]*)\],?$/, "$1")
    .replace(/^(\p{L}{2,3}) \/ (?=\p{L}{2,3} \p{L})/u, "$1/");
  let at = 0;
  const mask = masked(text);
  const items = mask.split(BETWEEN_ITEMS).map((piece) => {
    at = mask.indexOf(piece, at) + piece.length;
    return text.slice(at - piece.length, at).trim();
  });
  const kept = items.filter((item) => /[\p{L}\p{N}]/u.test(unmarked(`${item} `)));
  const isFinal = (item: string, at: number): boolean =>
    at > 0 && (at === kept.length - 1 || item.endsWith("."));
  return kept.flatMap(
    (item, at) => (isFinal(item, at) && FINAL_AND.exec(item)?.slice(1).filter(Boolean)) || item,
  );
}

/** Short words that keep standing before others, as "to" does in a list of verbs. They are told by that alone. */
function particlesIn(given: readonly string[]): Set<string> {
  const items = share(given, isCapitalised) > 0.5 ? given.map((item) => item.toLowerCase()) : given;
  const firsts = [...new Set(items)].flatMap((item) => /^(\p{Ll}{1,4}) \p{L}{3,}$/u.exec(item)?.[1] ?? []);
  const led = firsts.filter(
    (first) =>
      firsts.filter((other) => other === first).length >=
      Math.max(first.length > 2 ? 3 : 2, items.length / 10),
  );
  // Where they lead many items, a rarer one is a particle too: "an" among "the" and "to".
  if (led.length >= items.length * 0.4)
    return new Set([...led, ...firsts.filter(({ length }) => length < 4)]);
  return new Set(led.length + items.filter(hasArticle).length >= items.length / 4 ? led : []);
}

/** How the items of one list are written, decided from a sample of its lines or cells. */
export class Items {
  readonly #short: boolean;
  readonly #articles: boolean;
  readonly #particles: Set<string>;
  readonly #stops: boolean;
  readonly #endings: boolean;

  constructor(sample: readonly string[], language: string | undefined) {
    const items = sample.map((text) => undecorated(split(unmarked(text.slice(0, 200)))[0] ?? ""));
    const articles = share(items, hasArticle);
    this.#short = sample.length <= SHORT_LIST;
    this.#articles = this.#short || articles >= 0.1;
    this.#particles = particlesIn(items);
    this.#stops = this.#short || share(items, (item) => item.endsWith(".")) > 0.5;
    // Other languages swap an ending, as in "actif(ive)".
    this.#endings = (language ?? "en") === "en" && articles < 0.1;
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
    if (item.length > LONG_LINE || isWord(item)) return [item];
    const word = this.#bare(item);
    if (isWordInAnyForm(word)) return [word, ...this.#withEndings(word, item.replace(/[\s.*]{1,9}$/, ""))];
    const [first = "", ...others] = word.split("/").map((part) => this.#bare(part));
    // In "busy/business" both are words. In "bueno/a" the second is an ending, in "cold/SM" flags, and "km/h" is one.
    const forms = others.filter(
      (form) => !/^(?:-.*|\p{Lu}+)$/u.test(form) && (first.length < 4 || !/^(?:.|[aeo]s|en)$/.test(form)),
    );
    const isUnit = first.length < 3 && others.some(({ length }) => length === 1);
    const isChoice = this.#short && others.length > 0 && !isUnit && [first, ...forms].every(isWordInAnyForm);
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
      .filter((ending) => SUFFIX.test(ending) && !(/[aeiouy]$/i.test(word) && /^[aeiou]/.test(ending)))
      .map((ending) => word + ending);
  }
}
