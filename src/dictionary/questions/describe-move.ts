import { expectString } from "../../expect.js";
import { lettersOf } from "../../graph/letters.js";
import { firstDifference, moveBetween, RULES, type Rule } from "../../graph/moves.js";
import { plainSigma } from "../../spelling/index.js";
import { expectRules } from "../arguments.js";
import type { Move } from "../types.js";

/** The positions at which `to` differs from `from`, letter against letter. */
export function differences(from: string, to: string): number[] {
  const before = lettersOf(from);
  return lettersOf(to).flatMap((letter, i) => (letter === before[i] ? [] : [i]));
}

/** The move between two words that are written as moves see them. */
export function moveOf(from: string, to: string, rules: readonly Rule[]): Move | undefined {
  const [before, after] = [lettersOf(from), lettersOf(to)];
  const kind = moveBetween(before, after, rules);
  if (!kind) return undefined;
  const index = firstDifference(before, after);
  return { kind, index, changed: kind === "add" ? [index] : kind === "drop" ? [] : differences(from, to) };
}

/**
 * What the move from one word to the next does, or undefined if no single move does it.
 * Words are compared as given. Every kind of move is recognised unless `allow` narrows them.
 */
export function describeMove(from: string, to: string, allow: Iterable<Rule> = RULES): Move | undefined {
  const rules = expectRules(allow);
  const [before, after] = [plainSigma(expectString("from", from)), plainSigma(expectString("to", to))];
  // The two sigmas are one letter, except in a raw list.
  return moveOf(before, after, rules) ?? moveOf(from, to, rules);
}

/** Splits a word into the letters that moves and indexes count: user-perceived characters. */
export function splitLetters(word: string): string[] {
  return lettersOf(expectString("word", word));
}
