// The lines at the top of a list that say what it is.

import { isWord } from "../../spelling/index.js";
import { isComment, linesOf, share } from "../containers/lines.js";
import { hasMarker, unmarked } from "./items.js";
import { labelOf, listShape, RULE, shapeOfLine } from "./list-shape.js";

const MOST_LINES = 5;
const LOOKED_AT = 20_000;

/** Whether a line at the top reads as a heading rather than as one more line of `body`. */
function isHeading(line: string, body: readonly string[], setApart: boolean): boolean {
  if (labelOf(line)?.[1].length) return false;
  if (/:[\s_]*$/.test(line) || share(body, hasMarker) === 1) return true;
  const shape = shapeOfLine(line);
  if (shape === "items")
    return (
      /^(?:spellings?|words|vocabulary)$/i.test(line) &&
      /^\p{Lu}/u.test(line) &&
      !/^\p{Lu}/u.test(body[0] ?? "")
    );
  if (shape !== listShape(body)) {
    // A heading starts with a capital. "ice cream" at the top is an entry to skip, as it is elsewhere.
    const isEntry =
      shape === "headed" ||
      (shape === "spaces" && listShape(body) === "headed" && /^\p{Lu}{2,} \p{Ll}/u.test(line));
    return (
      /^\p{Lu}/u.test(line) &&
      !isEntry &&
      (setApart || body.every((other) => shapeOfLine(unmarked(other)) !== shape))
    );
  }
  if (shape !== "spaces") return false;
  const capitalised = (text: string): boolean => /^\p{Lu}\p{Ll}/u.test(text);
  return (
    /\s\d/.test(line) !== /\s\d/.test(body[0] ?? "") ||
    (setApart && capitalised(line) && !body.some(capitalised))
  );
}

/** Where a text's title ends; 0 if it has none. */
export function endOfTitle(text: string): number {
  const head = text.slice(0, LOOKED_AT);
  const lines = [...head.matchAll(/\S[^\r\n]*/g)].filter(([line]) => !isComment(line)).slice(0, 100);
  const texts = lines.map(([line]) => line.slice(0, 2000).trim());
  const endOf = (at: number): number => (lines[at]?.index ?? 0) + (lines[at]?.[0].length ?? 0);
  // A title may have a rule above it as well as below.
  const rule = texts.slice(0, 3).findLastIndex((line) => RULE.test(line));
  let count =
    rule >= 0 && rule < texts.length - 1 && (rule < 2 || !texts.slice(0, 2).every(isWord)) ? rule + 1 : 0;
  for (; count < Math.min(MOST_LINES, texts.length - 1); count++) {
    const line = texts[count] ?? "";
    const gap = head.slice(endOf(count), lines[count + 1]?.index);
    if (hasMarker(line) || !isHeading(line, texts.slice(count + 1), [...linesOf(gap)].length > 1)) break;
  }
  return count > 0 ? endOf(count - 1) : 0;
}
