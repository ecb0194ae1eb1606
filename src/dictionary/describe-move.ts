import { expectString } from "../expect.js";
import { lettersOf } from "../graph/letters.js";
import { firstDifference, moveBetween, RULES, type Rule } from "../graph/moves.js";
import { plainSigma } from "../wordlist/spelling.js";
import { expectRules } from "./catalog.js";
import type { Move } from "./types.js";

const letters = (word: string): string[] => lettersOf(plainSigma(word));

/** The positions at which `to` differs from `from`, letter against letter. */
export function differences(from: string, to: string): number[] {
  const before = letters(from);
  return letters(to).flatMap((letter, i) => (letter === before[i] ? [] : [i]));
}

/**
 * What the move from one word to the next does, or undefined if no single move does it.
 * Words are compared as given. Every kind of move is recognised unless `allow` narrows them.
 */
export function describeMove(from: string, to: string, allow: Iterable<Rule> = RULES): Move | undefined {
  const before = letters(expectString("from", from));
  const after = letters(expectString("to", to));
  const kind = moveBetween(before, after, expectRules(allow));
  if (!kind) return undefined;
  const index = firstDifference(before, after);
  return { kind, index, changed: kind === "add" ? [index] : kind === "drop" ? [] : differences(from, to) };
}

/** Splits a word into the letters that moves and indexes count: user-perceived characters. */
export function splitLetters(word: string): string[] {
  return lettersOf(expectString("word", word));
}
