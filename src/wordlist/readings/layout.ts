// A sample of a text's lines, with what they have in common. Each rule decides from this how sure it is.

import { isWord } from "../../spelling/index.js";
import { isComment, linesOf, sampleOf, share, withoutHtml } from "../containers/lines.js";
import { hasMarker, isRelated, LONG_LINE, masked, tokensOf, unmarked } from "./decoration.js";
import { Items } from "./items.js";
import type { Parsed } from "./reading.js";
import { titlesAmong } from "./titles.js";

export const RULE = /^[-=_*~─━═|:, ]{3,}$/;
const SAMPLE_LINES = 500;
/** A colon, an arrow, a dash, any symbols with spaces around, or else a wide gap. */
const MARK =
  /\s*(?:(?:<?[-=]{1,4}>|(?<!<\p{L}{1,40})[=→⇒|]+|:+(?!\/\/))\**\s*|(?<=\s)[^\s\p{L}\p{N},;&*_/]{1,40}(?:\s+|$)|(?<=\s)\/\/\s+)|(?<=[\p{L}.])(?:[–—]\s*|-\s+| [-–—](?=\p{L}{4}))|\t| {2}/u;
/** Marks that stand between equals, and so define nothing. */
const LEADS_ON = /^(?:[|/•·+]*|<?[-=]*>)$/;
/** The settings at the top of a Markdown page. */
const FRONT_MATTER = /^---\s*\n\w+:[\s\S]*?\n---/;
/** Most lines of a large list are like this, and need no more patterns. */
const UNMARKED = /^[A-Za-z]+(?: [A-Za-z\d]+){0,50}$/;
const REMARK = /\s(?:#|\/\/)\s.*/s;
const SYMBOLS = /(?<=[\p{L}\p{M}])(?:[^\s\p{L}\p{M}\p{N},;:.'’"()[\]/|=*]{1,4}| \/ )(?=[\p{L}\p{N}])/u;

/** A line cut at its first mark. */
export interface Parts {
  head: string;
  mark: string;
  tail: string;
  /** The mark is one that people put between a word and its meaning, and no second one follows. */
  defines: boolean;
}

export interface Line {
  number: number;
  /** Without its number or its bullet. */
  text: string;
  /** The same, with any remark that follows it. */
  whole: string;
  marked: boolean;
  parts: Parts | undefined;
  /** How many blank lines, rules or comments stand above it. */
  gap: number;
  underlined?: boolean;
}

export interface Layout {
  all: Line[];
  /** The sample, less its titles. */
  lines: Line[];
  /** Whether the sample is the whole text. */
  complete: boolean;
  /** The numbers of the lines in the sample that are titles. */
  titles: Set<number>;
  items: Items;
  /** Whether most lines lead from a word to its own forms. */
  families: boolean;
  language: string | undefined;
  lineOf(text: string, number: number): Line;
}

/** Given a layout, the function that reads a line, or passes it to the next rule. `above` is a word that stood alone. */
export type Rule = (layout: Layout) => (line: Line, above: string | undefined) => Parsed | undefined;

function partsOf(text: string): Parts | undefined {
  const mask = masked(text);
  const found = MARK.exec(mask);
  if (!found || found.index === 0) {
    const [, head, tail] = /^([^()]{1,60}?) ?\(([^()]+ \p{L}+ [^()]+)\)$/u.exec(text) ?? [];
    return head && tail && !/\+/.test(tail) ? { head, mark: "(", tail, defines: true } : undefined;
  }
  const [mark, end] = [found[0].trim(), found.index + found[0].length];
  const defines = !LEADS_ON.test(mark) && !mask.includes(found[0], end);
  return { head: text.slice(0, found.index), mark, tail: text.slice(end), defines };
}

/** Symbols that join two words on most lines, and are no usual mark: the author's own separator. */
function ownMark(texts: readonly string[]): string | undefined {
  const marks = texts.map((text) => SYMBOLS.exec(masked(text).split(MARK, 1)[0] ?? "")?.[0]);
  const mark = marks.filter(Boolean).sort()[marks.filter(Boolean).length >> 1];
  const having = texts.filter((_, i) => mark && marks[i] === mark);
  // A hyphen belongs to "co-own" and "c-a-t". It divides where several stand between words, or a phrase follows it.
  const divides =
    mark !== "-" || share(having, (text) => /^(?:\p{L}{2,}-){2,}\p{L}{2,}$|-\S+ /u.test(text)) > 0.3;
  return having.length > Math.max(1, texts.length * 0.6) && divides ? mark : undefined;
}

/** How much some texts look like sentences, from 0 to 1: a list has each word once, and prose comes back to a few. */
export function prosiness(texts: readonly string[]): number {
  const tokens = texts.flatMap((text) => [...new Set(tokensOf(text.toLowerCase()))]);
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return Math.min(
    1,
    5 * share(tokens, (token) => (counts.get(token) ?? 0) >= Math.max(2, texts.length / 10)),
  );
}

/** Whether most lines lead from a word to its own forms, as "hop - hopped" does, rather than to a meaning. */
function hasFamilies(lines: readonly Line[], items: Items): boolean {
  const isFamily = ({ head, tail }: Parts): boolean =>
    share(items.only(tail) ?? [], (word) => isRelated(items.only(head)?.[0] ?? "", word)) > 0.5;
  return (
    share(
      lines.flatMap(({ parts }) => parts ?? []),
      isFamily,
    ) > 0.5
  );
}

export function layoutOf(text: string, language: string | undefined): Layout {
  const sample: { text: string; number: number; underlined?: boolean }[] = [];
  let [number, end] = [0, 0];
  for (const line of linesOf(text)) {
    const [trimmed, last] = [line.slice(0, LONG_LINE).trim(), sample.at(-1)];
    if (RULE.test(trimmed) && last?.number === number) last.underlined = true;
    [number, end] = [number + 1, end + line.length + 1];
    if (trimmed === "" || RULE.test(trimmed) || isComment(trimmed)) continue;
    if (sample.push({ text: trimmed, number }) === SAMPLE_LINES) break;
  }
  const complete = sample.length < SAMPLE_LINES && text.length < SAMPLE_LINES * LONG_LINE;
  // Lines from further on have no numbers.
  const further = complete ? [] : sampleOf(text.slice(end)).filter((line, at) => at > 0 && !RULE.test(line));
  const all = [...sample, ...further.map((line, i) => ({ text: line, number: -1 - i }))];
  const own = ownMark(all.map((line) => unmarked(line.text)));
  const lineOf = (given: string, number: number): Line => {
    if (UNMARKED.test(given) || isWord(given))
      return { number, text: given, whole: given, marked: false, parts: undefined, gap: 0 };
    const spaced = withoutHtml(given.slice(0, LONG_LINE), "\t").replace(/\s{2,}/g, (gap) =>
      gap.includes("\t") ? "\t" : "  ",
    );
    const whole = unmarked(spaced.trim());
    const plain = remarks ? whole.replace(REMARK, "").trim() : whole;
    const text = own ? plain.replaceAll(own, own === " / " ? " | " : " - ") : plain;
    return { number, text, whole, marked: hasMarker(given), parts: partsOf(text), gap: 0 };
  };
  // After a few words "#" starts a remark. After most of them it is the author's separator.
  const remarks = share(all, (line) => REMARK.test(line.text)) <= 0.5;
  const lines = all.map((each, i) => ({
    ...each,
    ...lineOf(each.text, each.number),
    gap: Math.max(0, each.number - (all[i - 1]?.number ?? 0) - 1),
  }));
  const items = new Items(
    lines.map((line) => line.text),
    language,
  );
  const titles = titlesAmong(lines.slice(0, sample.length), items);
  const frontMatter = FRONT_MATTER.exec(text.slice(0, LONG_LINE))?.[0].split("\n").length ?? 0;
  for (let line = 1; line <= frontMatter; line++) titles.add(line);
  const body = lines.filter((line) => !titles.has(line.number));
  return {
    all: lines,
    lines: body,
    families: hasFamilies(body, items),
    complete,
    titles,
    items,
    language,
    lineOf,
  };
}
