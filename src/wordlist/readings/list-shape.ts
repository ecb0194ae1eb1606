// The ways that a line of a list can be written, and the one that a whole file follows.
import { isPronunciation, uses } from "../clue.js";
import { share } from "../containers/lines.js";
import { hasArticle, isWordItem, undecorated, unmarked } from "./items.js";

export type Shape =
  /** One entry, or several with commas or wide gaps between. */
  | "items"
  /** Several words with single spaces between. */
  | "spaces"
  /** `Week 3: rain, boat` */
  | "labelled"
  /** `word - meaning`, `word: sentence` */
  | "defined"
  /** A word and more, with only a space between. */
  | "headed"
  | "count-last"
  | "count-first";

export const RULE = /^[-=_*~─━═|:, ]{3,}$/;
// A word neither ends nor starts with a separator, and a count is short: so these never go far back to try again.
export const COUNT_LAST = /^(\S*?[^\s,;:=])[\s,;:=]+(\d[\d.,]{0,30}(?:e[+-]?\d{1,3})?)$/;
export const COUNT_FIRST = /^(\d[\d.,]{0,30})[\s,;]+([^\s,;]\S*)$/;
const DEFINED = /^(.{1,60}?)(?:\s{1,20}[-–—=→]{1,2}(?:\s+|$)|\s{0,20}:(?:\*\*)?\s*|[–—])(.*)$/s;
const HEADED = /^(?:\d{1,3}\s+(?=\S+\s))?(\S+)\s+(.+)$/s;
const LABEL =
  /\d|[/'"‘“]|^-|^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|bonus|challenge|review|extras?|extension|words|spellings?|vocabulary|mots|wörter|palabras)$|\s(?:words?|list|spellings?|sounds?|family|group)$|^(?:week|list|unit|lesson|set|level|group|long|short|semaine|woche|semana)\s/i;
/** A heading for the pupil or the teacher, which no words follow. */
const FIELD =
  /^(?:name|date|class|teacher|score|due|test(?: date| day)?|homework|instructions?|notes?|nom|nombre|datum|fecha)$/i;
/** A list of words has each once. Definitions keep coming back to these. */
const GLUE = /(?<= )(?:an?|the|of|to|or|that|which|with|in|is)(?= )/g;

/** The entries of a line that holds several. In a sentence of them, the last follows "and". */
export function itemsOf(line: string, atSpaces: boolean): string[] {
  const separator = atSpaces ? /[\s,;|]+/ : /[,;\t|•·]|\s{2,}|\s(?=\d{1,3}[.)]\s?\p{L})|\s[/–—-]\s/u;
  // A note in brackets stays with its word, whatever is inside it.
  const parts = line.replace(/ ?\([^()]{1,60}\)|"[^"]{1,200}"/g, (note) =>
    note.endsWith(")") ? note.replace(/[\s,;]/g, "\0") : note.replaceAll(" ", "\0"),
  );
  const items = parts
    .split(separator)
    .map((item) => item.replaceAll("\0", " ").trim())
    .filter(Boolean);
  const last = items.length > 1 && /^(?:(\S+) )?(?:and|or|&|et|und|y) (\S+)$/.exec(items.at(-1) ?? "");
  if (last) items.splice(-1, 1, ...last.slice(1).filter(Boolean));
  // A number or a bullet may stand alone between words.
  return items.filter((item) => unmarked(`${item} `) !== "");
}

/** The word at the head of a line and what follows it, in a list of this shape. */
export function headOf(line: string, shape: "defined" | "headed"): [head: string, rest: string] | undefined {
  const [, head, rest = ""] = (shape === "defined" ? DEFINED : HEADED).exec(line) ?? [];
  return head === undefined ? undefined : [head, rest];
}

/** A label and the words after it. Among `definitions`, only what no word could be is taken for a label. */
export function labelOf(line: string, definitions = false): [label: string, words: string[]] | undefined {
  const [given, rest = ""] = headOf(line, "defined") ?? [];
  if (given === undefined) return undefined;
  const label = undecorated(given);
  if (!/\p{L}/u.test(rest)) return line.includes(":") ? [given, []] : undefined;
  const items = itemsOf(rest, LABEL.test(label) && !/[,;]/.test(rest));
  const isList = share(items, (item) => isWordItem(item) || hasArticle(item)) > 0.6;
  if (FIELD.test(label) && /^\p{Lu}/u.test(label) && !definitions) return [line, []];
  if (LABEL.test(label) && !/^\p{L}+['’]\p{L}+$/u.test(label) && (!definitions || /[\d\s]/.test(label))) {
    // "Week 3: Spelling List" is a title, and "Week 3: Rain, Boat" is not.
    const isTitle =
      (/^\p{Lu}\p{Ll}/u.test(rest) && !/[,;]/.test(rest)) ||
      (/\b(?:words|spellings?|list)$/i.test(rest) && !/[,;]/.test(rest));
    return isList && !isTitle ? [given, items] : [line, []];
  }
  const isTopic = items.length > 2 && /^\p{Lu}\p{Ll}/u.test(label) && line.includes(":");
  const isPattern = items.length > 1 && items.every((item) => item.includes(label));
  return isList && !definitions && (isTopic || isPattern) ? [given, items] : undefined;
}

function isHeaded(line: string): boolean {
  const [head = "", rest = ""] = headOf(line, "headed") ?? [];
  const word = undecorated(head);
  if (
    !isWordItem(word.replace(/(?<=\p{L})['’-](?=\p{L})/gu, "")) ||
    /[,;]$/.test(head) ||
    /^\d{1,3}[.)]\s*\S+(?:\s+\d|$)/.test(rest)
  )
    return false;
  if (hasArticle(line.replace(/[,;].*/s, ""))) return false;
  const several = /\s/.test(rest);
  return (
    isPronunciation(rest) ||
    /^(?:[/[]|\([^()]*\)\s+\S|(?:n|v|adj|adv)\.)/.test(rest) ||
    (several && (uses(rest, word) || /^\p{Lu}\S*(?: \S+)* \p{Ll}\S*[.!?]$/u.test(rest))) ||
    (several && /^\p{Lu}{2,}$/u.test(word) && /\p{Ll}/u.test(rest)) ||
    (/^\S+\s{2,}\S+ \S/.test(line) && !/\s{2}/.test(rest))
  );
}

export function shapeOfLine(line: string): Shape {
  if (COUNT_LAST.test(line)) return "count-last";
  if (COUNT_FIRST.test(line)) return "count-first";
  const [head = "", rest] = headOf(line, "defined") ?? [];
  const first = undecorated(head.replace(/,.*/s, ""));
  // In "rain  Look: it is wet", the colon is the sentence's own.
  const isHead = hasArticle(first) || (first.split(" ").length <= 2 && !/^\S+\s+\p{Lu}\p{Ll}/u.test(line));
  if (labelOf(line) && !FIELD.test(head)) return "labelled";
  if (rest !== undefined && isHead) return "defined";
  if (isHeaded(line)) return "headed";
  const items = itemsOf(line, false);
  return items.length === 1 && /\s/.test(undecorated(line)) && !hasArticle(line) ? "spaces" : "items";
}

/** The shape of the list as a whole, which tells `ice cream` among single words from two words on a line. */
export function listShape(sample: readonly string[]): Shape {
  const lines = sample
    .filter((line) => !RULE.test(line))
    .map(unmarked)
    .filter((line) => !/:[\s_*]*$/.test(line));
  const shapes = lines.map(shapeOfLine);
  const most = (...wanted: Shape[]): boolean => share(shapes, (shape) => wanted.includes(shape)) > 0.5;
  const plain = (["count-last", "count-first", "labelled", "defined", "headed"] as const).find((shape) =>
    most(shape),
  );
  if (plain) return plain;
  const glue = lines.flatMap((line) => line.match(GLUE) ?? []);
  const prose = share(
    lines,
    (line) => isWordItem(line.split(" ")[0] ?? "") && !/^\S+,/.test(line) && line.search(GLUE) > 0,
  );
  if ((prose > 0.4 && glue.length - new Set(glue).size >= 2) || most("headed", "defined")) return "headed";
  // Where a line holds several words, the last line may still hold one.
  const full = shapes.length > 1 && shapes.at(-1) === "items" ? shapes.slice(0, -1) : shapes;
  return share(full, (shape) => shape === "spaces") > 0.5 ? "spaces" : "items";
}
