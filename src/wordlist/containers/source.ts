// Arrays of strings, and strings of words, in JavaScript or Python. The text is scanned, never run.

import { type Candidate, inputError, overLimit } from "../../errors/index.js";
import { MAX_DEPTH, MAX_WORDS } from "../../limits.js";
import type { Collector } from "../collector.js";
import { ambiguous, chosen } from "../readings/choose.js";

interface Bracket {
  name: string;
  items: string[];
  /** Whether it holds nothing but strings so far. */
  pure: boolean;
}

const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gis;

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, long, short, byte, char: string | undefined) =>
    char === undefined
      ? String.fromCodePoint(Number.parseInt(long ?? short ?? byte, 16))
      : /[nrt]/.test(char)
        ? " "
        : char,
  );
}

function endOfString(text: string, from: number, quote: string): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text.startsWith(quote, at)) return at;
    // An apostrophe in a pattern or in markup opens no string.
    else if (text[at] === "\n" && quote !== "`" && quote.length === 1) return at;
  }
  return text.length;
}

function arraysIn(text: string): Bracket[] {
  const token = /\/\/.*|#.*|\/\*|"""|'''|["'`[\](){}=:]|[\p{L}\d_$]{1,200}/gu;
  const found: Bracket[] = [];
  const open: Bracket[] = [];
  let declared = "";
  let name = "";
  let previous = "";
  let strings = 0;
  const texts: Bracket[] = [];
  let joined = false;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [piece] = match;
    const inner = open.at(-1);
    if (piece.startsWith("//") || piece.startsWith("#")) continue;
    if (piece === "/*") {
      const end = text.indexOf("*/", token.lastIndex);
      token.lastIndex = end < 0 ? text.length : end + 2;
    } else if (/^["'`]/.test(piece)) {
      const end = endOfString(text, token.lastIndex, piece);
      previous = unescaped(text.slice(token.lastIndex, end));
      if (++strings > MAX_WORDS) throw overLimit("words");
      inner?.items.push(previous);
      token.lastIndex = end + piece.length;
      // A string that is assigned or split may hold a whole list, and may be written in several pieces.
      const whole = joined ? (texts.pop()?.items[0] ?? "") + previous : previous;
      const after = text.slice(token.lastIndex, token.lastIndex + 80);
      joined = /^\s*\+?\s*["'`]/.test(after);
      if (joined || /^\s*\)?\s*(?:\.\w+\(\)\s*)?\.split/.test(after) || (open.length === 0 && name !== "")) {
        texts.push({ name, items: [whole], pure: /\.split/.test(after) });
      }
    } else if ("[({".includes(piece)) {
      if (inner) inner.pure = false;
      // After a name, a square bracket is an index and a round one a call: neither is a list.
      const follows =
        /[\p{L}\d_$\])]/u.test(text[match.index - 1] ?? "") && !/\b(return|default|in|of)$/.test(previous);
      if (open.push({ name, items: [], pure: !follows }) > MAX_DEPTH) throw overLimit("depth");
    } else if ("])}".includes(piece)) {
      open.pop();
      if (inner?.pure && inner.items.length > (piece === "]" ? 0 : 1)) found.push(inner);
    } else {
      // Python marks strings with a letter: u"cold".
      if (inner && !(/^[urb]$/.test(piece) && /["']/.test(text[token.lastIndex] ?? ""))) inner.pure = false;
      // In `WORDS: string[] = [`, the name stands before the type.
      if (piece === ":") declared = name = previous;
      else if (piece === "=") [name, declared] = [open.length === 0 && declared ? declared : previous, ""];
      else previous = piece;
    }
  }
  if (open.some((bracket) => bracket.pure && bracket.items.length > 0)) {
    throw inputError({ kind: "damaged-file", type: "source" });
  }
  // Beside arrays, only a string that the code splits is a list. Any other is a message or a title.
  const split = texts.filter(({ pure }) => pure);
  const lists = (split.length > 0 || found.length > 0 ? split : texts).map((each) => ({
    ...each,
    items: each.items[0]?.match(/[^\s,;|]+/g) ?? [],
  }));
  return [...found, ...lists.filter(({ items }) => items.length > 1)];
}

export function readSource(text: string, column: string | number | undefined, out: Collector): void {
  const arrays = arraysIn(text).map((array, i): Candidate & Bracket => ({
    ...array,
    number: i + 1,
    example: array.items[0] ?? "",
  }));
  // Code has small arrays of its own, such as __all__ or a few colours. They do not rival a list.
  const longest = arrays.reduce((most, { items }) => Math.max(most, items.length), 0);
  const rivals = arrays.filter(
    ({ name, items }) => name !== "__all__" && (items.length >= 20 || items.length * 10 > longest),
  );
  const [first] = rivals;
  if (!first) throw inputError({ kind: "no-array" });
  if (column === undefined && rivals.length > 1) throw ambiguous("array", rivals);
  const array = column === undefined ? first : chosen(arrays, column);
  out.column = array.name || undefined;
  for (const item of array.items) {
    out.line++;
    out.add(item);
  }
}
