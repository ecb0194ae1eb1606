// Words on lines: one or several to a line, or each with a count or a definition.

import type { Collector } from "../collector.js";
import { countReader } from "../counts.js";
import { isComment, linesOf, sampleOf, share } from "../lines.js";
import { wantedLines } from "../plain-lines.js";
import { isWord } from "../spelling.js";

const MARKER =
  /^(?:[•◦▪▫■□●○‣⁃·☐✓✔➢➤►\uf0b7]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?|\(?\d{1,7}\s?[.):-](?![\d\p{L}])\s*|\d{1,7}[.)](?=\p{L})|\(?[a-z][.)]\s+)/u;
const UNDERLINE = /^[-=_*~─━═]{3,}$/;
const DEFINITION =
  /^([^\s,;:]+(?: [^\s,;:]+)?)(?: \([^()]{1,20}\))?(?:\s+[-–—=]{1,2}(?:\s+|$)|\s*:\s*|[–—])(.*)$/s;
// A word neither ends nor starts with a separator, and a count is short: so these never go far back to try again.
const COUNT_LAST = /^(\S*?[^\s,;:=])[\s,;:=]+(\d[\d.,]{0,30}(?:e[+-]?\d{1,3})?)$/;
const COUNT_FIRST = /^(\d[\d.,]{0,30})[\s,;]+([^\s,;]\S*)$/;
const CAPITAL_HEAD = /^(\p{Lu}{2,})\s+(\P{Ll}?\p{Ll}.*\s.*)$/u;
const TITLE_LINES = 5;
/** Longer lines are never matched against the patterns above, only split. */
const LONG_LINE = 2000;

type Shape = "single" | "spaces" | "definition" | "capital-head" | "count-last" | "count-first";

const WITH_MORE: readonly Shape[] = ["count-last", "count-first", "definition", "capital-head"];

const unmarked = (line: string): string => line.replace(MARKER, "");
const unquoted = (text: string): string => text.trim().replace(/^["'“‘„«`](.*)["'”’“»`]$/s, "$1");

function shapeOf(line: string): Shape {
  if (COUNT_LAST.test(line)) return "count-last";
  if (COUNT_FIRST.test(line)) return "count-first";
  if (DEFINITION.test(line)) return "definition";
  if (CAPITAL_HEAD.test(line)) return "capital-head";
  return /\s/.test(unquoted(line)) && !/[,;]/.test(line) ? "spaces" : "single";
}

/** The shape of the list as a whole, which tells `ice cream` among single words from two words on a line. */
export function listShape(sample: readonly string[]): Shape {
  const shapes = sample.filter((line) => !UNDERLINE.test(line)).map((line) => shapeOf(unmarked(line)));
  const most = WITH_MORE.find((shape) => share(shapes, (other) => other === shape) > 0.5);
  if (most) return most;
  // Where a line holds several words, the last line may still hold one.
  const full = shapes.length > 1 && shapes.at(-1) === "single" ? shapes.slice(0, -1) : shapes;
  return share(full, (shape) => shape === "spaces") > 0.5 ? "spaces" : "single";
}

/** Whether a line at the top reads as a heading rather than as one more line of `body`. */
function isHeading(line: string, body: readonly string[], setApart: boolean): boolean {
  if (/:[\s_]*$/.test(line) || share(body, (other) => MARKER.test(other)) === 1) return true;
  const shape = shapeOf(line);
  if (shape === "single") return false;
  if (shape !== listShape(body)) {
    // A heading starts with a capital. "ice cream" at the top is an entry to skip, as it is elsewhere.
    return /^\p{Lu}/u.test(line) && (setApart || body.every((other) => shapeOf(other) !== shape));
  }
  if (shape !== "spaces") return false;
  const capitalised = (text: string): boolean => /^\p{Lu}\p{Ll}/u.test(text);
  return (
    /\s\d/.test(line) !== /\s\d/.test(body[0] ?? "") ||
    (setApart && capitalised(line) && !body.some(capitalised))
  );
}

/** Splits a text into the lines of its title, if it has one, and the rest. */
function splitTitle(text: string): [title: string[], body: string] {
  const head = text.slice(0, 10 * LONG_LINE);
  const lines = [...head.matchAll(/\S[^\r\n]*/g)].filter(([line]) => !isComment(line)).slice(0, 100);
  const texts = lines.map(([line]) => line.slice(0, LONG_LINE).trim());
  const endOf = (at: number): number => (lines[at]?.index ?? 0) + (lines[at]?.[0].length ?? 0);
  // A title may have a rule above it as well as below.
  const rule = texts.slice(0, 3).findLastIndex((line) => UNDERLINE.test(line));
  let count =
    rule >= 0 && rule < texts.length - 1 && (rule < 2 || !texts.slice(0, 2).every(isWord)) ? rule + 1 : 0;
  for (; count < Math.min(TITLE_LINES, texts.length - 1); count++) {
    const line = texts[count] ?? "";
    const gap = head.slice(endOf(count), lines[count + 1]?.index);
    if (MARKER.test(line) || !isHeading(line, texts.slice(count + 1), [...linesOf(gap)].length > 1)) break;
  }
  return [
    texts.slice(0, count).filter((line) => !UNDERLINE.test(line)),
    text.slice(count > 0 ? endOf(count - 1) : 0),
  ];
}

export function readList(text: string, out: Collector): void {
  const [title, body] = splitTitle(text);
  if (title[0] !== undefined) out.leftOut(title[0], "title");
  const sample = sampleOf(body);
  const shape = listShape(sample);
  const counted = shape === "count-first" ? COUNT_FIRST : COUNT_LAST;
  const [wordAt, countAt] = shape === "count-first" ? [2, 1] : [1, 2];
  const readCount = countReader(sample.map((line) => counted.exec(unmarked(line))?.[countAt] ?? ""));

  const addWithMore = (line: string): boolean => {
    const count = shape.startsWith("count") ? counted.exec(line) : null;
    if (count) out.add(unquoted(count[wordAt] ?? ""), readCount(count[countAt] ?? ""));
    else {
      const defined = (shape === "capital-head" ? CAPITAL_HEAD : DEFINITION).exec(line);
      // Among bare words, "Animals: cat, dog" may be a label; only a dash is sure to mark a definition.
      if (!defined || (!WITH_MORE.includes(shape) && !/\s[-–—]\s/.test(line))) return false;
      out.add(unquoted(defined[1] ?? ""), undefined, defined[2]);
    }
    return true;
  };

  const separated = shape === "spaces" ? /"[^"]{0,200}"|[^\s,;|]+/g : /[^,;\t|]+/g;
  for (const whole of wantedLines(body, out)) {
    const trimmed = whole.trim();
    if (isComment(trimmed) || UNDERLINE.test(trimmed)) continue;
    if (trimmed.length <= LONG_LINE && isWord(trimmed)) {
      out.add(trimmed);
      continue;
    }
    const line = unmarked(trimmed)
      .replace(/\s(?:#|\/\/)\s.*/s, "")
      .trim();
    if (line.length <= LONG_LINE && addWithMore(line)) continue;
    for (const [item] of line.matchAll(separated)) {
      // Numbers and bullets may also stand between the words of a line.
      out.add(unquoted(unmarked(`${item.trim()} `)));
    }
  }
}

/** Each line as it is. */
export function readRaw(text: string, out: Collector): void {
  for (const line of linesOf(text)) out.add(line);
}
