// Rungs with blanks, as people type them.

import { expectInteger, expectList, expectString, invalid } from "../../expect.js";
import { countLetters, lettersOf } from "../../graph/letters.js";
import type { Rule } from "../../graph/moves.js";
import { expectRules, expectWords } from "../arguments.js";
import type { Misfit, OrderOptions } from "../types.js";
import { indexFor } from "../words/indexes.js";
import type { Lexicon } from "../words/lexicon.js";
import { isListed } from "../words/scope.js";
import type { WordIndex } from "../words/word-index.js";

export const MOST_RUNGS = 200;
/** Stands for a whole word. */
const ANY_WORD = "_";
export const BLANK = /[?._]/;

/** Such as `C O L D` or `_ O _ _`. */
const SPACED = /^(?:\S\p{M}*\s+)+\S\p{M}*$/u;
const MARKS = /[-?._*]/;
/** Such as `**cold**`, `_cold_` or `cold.`, which is a word in some text. */
const MARKED_UP = /^([*_]+)\p{L}+\1$|^\p{L}+[.?]$/u;

const unspaced = (part: string): string => (SPACED.test(part) ? part.replace(/\s/g, "") : part);

/**
 * The rungs of some text. Unlike `splitWords`, it keeps a last full stop, which stands for a letter. Where something else
 * parts the rungs, their letters may be spaced.
 */
export function splitRungs(text: string): string[] {
  const divided = text
    .trim()
    .split(/[,;→\n]|(?: -+|-)>/)
    .map((part) => part.trim());
  const parts = (divided.length > 1 ? divided : text.trim().split(/\s\s+|\t/)).filter(Boolean);
  const joined = parts.map(unspaced);
  // Beside words of another length, `_ _ _` is three words.
  const areRungs =
    parts.some((part) => SPACED.test(part) && /[^_\s]/.test(part)) ||
    new Set(joined.map(countLetters)).size === 1;
  const rungs = (parts.length > 1 && areRungs ? joined : parts).flatMap((part) => part.split(/\s+/));
  // In `cold - ____ - card`, the dashes only part the rungs.
  const others = rungs.filter((_, i) => i % 2 === 0);
  return others.join(" - ") === rungs.join(" ") && MARKS.test(`${others}`) ? others : rungs;
}

/**
 * Whether some shuffled rungs have blanks, or are a pasted ladder, where the same marks are bullets, stops and emphasis.
 * They are blanks in a rung as long as the whole words, or if there are none, in rungs that are all as long.
 */
export function hasBlanks(text: string, { start = "", end = "", allow }: OrderOptions): boolean {
  const rungs = splitRungs(text);
  const whole = [...rungs, start, end].filter((rung) => rung && !MARKS.test(rung)).map(countLetters);
  const marked = rungs.filter((rung) => MARKS.test(rung) && !/\d/.test(rung));
  if (marked.some((rung) => /\?.|^.?\?|^_$/.test(rung))) return true;
  // Lengths tell nothing where words may be resized.
  if (expectRules(allow).includes("resize")) return marked.some((rung) => /[?_]/.test(rung));
  return whole.length > 0
    ? marked.some((rung) => whole.includes(countLetters(rung)))
    : marked.length > 1 && !marked.every((rung) => MARKED_UP.test(rung)) && !misfitIn(marked, []);
}

/** A caller's rungs, spelled. `-` and `*` become blanks, unless the list's own words have them. */
export function expectPatterns(lexicon: Lexicon, rungs: unknown): string[] {
  const typed =
    typeof rungs === "string"
      ? splitRungs(rungs)
      : expectList("rungs", rungs).map((rung) =>
          isListed(lexicon, expectString("each rung", rung)) ? rung : unspaced(rung as string),
        );
  expectInteger("the number of rungs", typed.length, 1, MOST_RUNGS);
  return expectWords(lexicon, "rungs", typed).map((pattern) =>
    pattern.replace(/[-*]/g, (mark) =>
      lexicon.wordSet(countLetters(pattern)).words.some((word) => word.includes(mark)) ? mark : ANY_WORD,
    ),
  );
}

/** The first rung whose length is not that of most, unless words may be resized. */
export function misfitIn(
  patterns: readonly string[],
  rules: readonly Rule[],
): { misfit: Misfit } | undefined {
  const lengths = patterns.map((pattern) => (pattern === ANY_WORD ? 0 : countLetters(pattern)));
  // A rung with a letter outweighs any number that are all blanks.
  const weights = patterns.map((pattern) => (/[^?._]/.test(pattern) ? MOST_RUNGS : 1));
  const often = (length: number): number =>
    length && weights.reduce((sum, weight, i) => sum + (lengths[i] === length ? weight : 0), 0);
  const expected = lengths.reduce((best, length) => (often(length) > often(best) ? length : best));
  const rung = lengths.findIndex((length) => length && length !== expected && !rules.includes("resize"));
  return rung < 0 ? undefined : { misfit: { rung, pattern: patterns[rung] as string, expected } };
}

/** The index for some rungs, with ids for those that are `words`. */
export function indexOfRungs(
  lexicon: Lexicon,
  patterns: readonly string[],
  rules: readonly Rule[],
  words: readonly string[],
): WordIndex {
  const sized = patterns.find((pattern) => pattern !== ANY_WORD);
  if (!sized) throw invalid("one rung", "a word, or a pattern such as ????", ANY_WORD);
  return indexFor(lexicon, countLetters(sized), rules).including(words);
}

/** The test for the listed words that fit a rung with blanks. */
export function fitting({ forMoves }: Lexicon, index: WordIndex, pattern: string): (id: number) => boolean {
  const wanted = lettersOf(forMoves(pattern)).map((letter) => (BLANK.test(letter) ? "" : letter));
  return (id) =>
    id < index.set.words.length &&
    (pattern === ANY_WORD ||
      (index.lengthOf(id) === wanted.length &&
        lettersOf(forMoves(index.wordOf(id))).every((letter, i) => !wanted[i] || letter === wanted[i])));
}
