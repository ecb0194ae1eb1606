// The move of a practice ladder: one run of adjacent letters is changed, added or dropped.
import type { Move } from "../../dictionary/index.js";

export const LONGEST_RUN = 3;

/** At `index`, `dropped` letters give way to `added` ones. */
export interface Run {
  index: number;
  dropped: number;
  added: number;
}

/** The least that must change to turn one word into another. It serves for graphemes as well as letters. */
export function runBetween(from: readonly string[], to: readonly string[]): Run {
  const shared = Math.min(from.length, to.length);
  let [index, tail] = [0, 0];
  while (index < shared && from[index] === to[index]) index++;
  while (index + tail < shared && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { index, dropped: from.length - index - tail, added: to.length - index - tail };
}

/** The run, if it is short and keeps enough of the word that the likeness is plain. */
export function plainRun(from: readonly string[], to: readonly string[]): Run | undefined {
  if (Math.abs(from.length - to.length) > LONGEST_RUN) return undefined;
  const run = runBetween(from, to);
  const [size, kept] = [Math.max(run.dropped, run.added), from.length - run.dropped];
  return size > 0 && size <= Math.min(LONGEST_RUN, kept) ? run : undefined;
}

export function moveOfRun({ index, dropped, added }: Run): Move {
  const kind = dropped === 0 ? "add" : added === 0 ? "drop" : "change";
  return { kind, index, changed: Array.from({ length: added }, (_, i) => index + i) };
}

/** 0 for a run at the start of a word of `length` parts, 2 for one at its end, and otherwise 1. */
export const placeOf = ({ index, dropped }: Run, length: number): 0 | 1 | 2 =>
  index === 0 ? 0 : index + dropped === length ? 2 : 1;
