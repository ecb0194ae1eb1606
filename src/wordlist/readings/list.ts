// Words on lines. The shape is decided from the whole file, and then each line is read by it.

import { isWord } from "../../spelling/index.js";
import { uses } from "../clue.js";
import type { Collector } from "../collector.js";
import { isComment, linesOf, sampleOf, share } from "../containers/lines.js";
import { countReader } from "./counts.js";
import { hasArticle, Items, isWordItem, unmarked } from "./items.js";
import {
  COUNT_FIRST,
  COUNT_LAST,
  headOf,
  itemsOf,
  labelOf,
  listShape,
  RULE,
  type Shape,
  shapeOfLine,
} from "./list-shape.js";
import { wantedLines } from "./plain-lines.js";
import { endOfTitle } from "./title.js";

/** Longer lines are never matched against patterns, only split. */
const LONG_LINE = 2000;
/** A heading between the words, such as "Week 4" or "Challenge words". */
const SECTION =
  /^(?:Week|List|Unit|Lesson|Set|Level|Day|Part|Year|Grade)\s\d+\b.{0,40}$|^(?:\p{L}+ ){1,3}(?:words|list)$/iu;
const isSection = (line: string, hasHead: boolean): boolean =>
  SECTION.test(line) && (/^\p{L}+ \d+$/u.test(line) || (/^\p{Lu}/u.test(line) && !hasHead));
const isSentence = (line: string): boolean =>
  /^\P{Ll}\S*(?: \S+){2,}[.!?]["”]?$/u.test(line) && itemsOf(line, false).some((item) => /\s.*\s/.test(item));

/** The shape of a text, with a sentence that stands under its word left out of the vote. */
export function shapeOfText(body: string): { shape: Shape; sample: string[] } {
  const lines = sampleOf(body);
  const sample = lines.filter(
    (line, i) =>
      !(
        isWordItem(unmarked(lines[i - 1] ?? "")) &&
        isSentence(line) &&
        uses(line, unmarked(lines[i - 1] ?? ""))
      ),
  );
  return { shape: listShape(sample), sample: sample.map(unmarked) };
}

class ListReader {
  readonly #shape: Shape;
  readonly #items: Items;
  /** Whether most lines start as a sentence does. */
  readonly #capitalised: boolean;
  readonly #readCount: (text: string) => number | undefined;
  /** The word that stood alone on the line before. */
  #lone: string | undefined;

  constructor(
    body: string,
    private readonly out: Collector,
  ) {
    const { shape, sample } = shapeOfText(body);
    this.#shape = shape;
    this.#capitalised = share(sample, (line) => /^\p{Lu}\p{Ll}/u.test(line)) > 0.5;
    this.#items = new Items(
      sample.map((line) => labelOf(line)?.[1][0] ?? itemsOf(this.#head(line)?.[0] ?? line, false)[0] ?? ""),
    );
    this.#readCount = countReader(sample.map((line) => this.#count(line)?.[1] ?? ""));
  }

  read(trimmed: string): void {
    const { out } = this;
    const before = this.#lone;
    this.#lone = undefined;
    if (trimmed.length <= LONG_LINE && isWord(trimmed)) {
      this.#lone = trimmed;
      out.add(trimmed);
      return;
    }
    if (isComment(trimmed) || RULE.test(trimmed)) return;
    const line = unmarked(trimmed)
      .replace(/\s(?:#|\/\/)\s.*/s, "")
      .trim();
    if (line.length > LONG_LINE) {
      for (const [item] of line.matchAll(this.#shape === "spaces" ? /[^\s,;|]+/g : /[^,;\t|]+/g))
        this.#add(item);
    } else if (before !== undefined && this.#shape === "items" && isSentence(line) && uses(line, before))
      out.add(before, undefined, line);
    else this.#readLine(line);
  }

  #readLine(line: string): void {
    const [counted, count] = this.#count(line) ?? [];
    const defines = this.#shape === "defined" || this.#shape === "headed";
    // A colon in a definition makes no label.
    const mayBeLabel =
      this.#shape !== "headed" ||
      /^(?:\S+ ){0,3}\S+:$/.test(line) ||
      SECTION.test(/^[^:]{1,20}(?=:)/.exec(line)?.[0] ?? "");
    const [label, words = []] = (counted === undefined && mayBeLabel && labelOf(line, defines)) || [];
    const [head, rest] = this.#head(line) ?? [];
    if (counted !== undefined) this.#add(counted, count);
    else if (label !== undefined || isSection(line, head !== undefined)) {
      this.out.title(label ?? line);
      for (const word of words) this.#add(word);
    } else if (head !== undefined) {
      const items = this.#itemsOf(head);
      for (const item of items.length > 0 ? items : [""]) this.#add(item, undefined, rest);
    } else if (isSentence(line) && this.#shape !== "spaces") this.out.skip(line);
    else for (const item of this.#itemsOf(line)) this.#add(item);
  }

  #add(item: string, count?: string, clue?: string): void {
    const word = this.#items.wordIn(item);
    this.#lone = word;
    this.out.add(word, count === undefined ? undefined : this.#readCount(count), clue);
  }

  /** In a list with articles, what follows a noun's comma is its plural, unless it is another noun. */
  #itemsOf(text: string): string[] {
    const items = itemsOf(text, this.#shape === "spaces");
    const stem = (item = ""): string =>
      this.#items.wordIn(item).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const isPlural = (item: string, noun = ""): boolean =>
      hasArticle(noun) && (/^[-–¨"]/.test(item) || stem(item).startsWith(stem(noun).slice(0, -1) || "-"));
    return this.#items.articles ? items.filter((item, i) => !isPlural(item, items[i - 1])) : items;
  }

  #count(line: string): [word: string, count: string] | undefined {
    if (!this.#shape.startsWith("count")) return undefined;
    const [, first, second] = (this.#shape === "count-first" ? COUNT_FIRST : COUNT_LAST).exec(line) ?? [];
    if (first === undefined || second === undefined) return undefined;
    return this.#shape === "count-first" ? [second, first] : [first, second];
  }

  /** Among bare words, only a line that is plainly a word and more is read as one. */
  #head(line: string): [head: string, rest: string] | undefined {
    // "Learn these by Friday." does not define "learn".
    if (!this.#capitalised && /^\p{Lu}\p{Ll}+ \p{Ll}/u.test(line) && isSentence(line)) return undefined;
    const followsFile =
      this.#shape === "spaces" || (this.#shape === "headed" && !hasArticle(line.replace(/,.*/s, "")));
    const shape = followsFile ? this.#shape : shapeOfLine(line);
    if (this.#shape === "headed" && /^\S+:/.test(line)) return headOf(line, "defined");
    if (this.#shape === "defined" && shape === "labelled") return headOf(line, "defined");
    return shape === "defined" || shape === "headed" ? headOf(line, shape) : undefined;
  }
}

export function readList(text: string, out: Collector): void {
  const end = endOfTitle(text);
  for (const line of linesOf(text.slice(0, end))) {
    out.line++;
    if (/[\p{L}\p{N}]/u.test(line) && !isComment(line.trim())) out.title(line);
  }
  const body = text.slice(end);
  const reader = new ListReader(body, out);
  for (const line of wantedLines(body, out, Math.max(1, out.line))) reader.read(line.trim());
}

/** Each line as it is. */
export function readRaw(text: string, out: Collector): void {
  for (const line of linesOf(text)) {
    out.line++;
    out.add(line);
  }
}
