// What the two kinds of puzzle, at par and guided, have in common.
import type { Pool } from "./pool.js";
import type { Difficulty, Puzzle } from "./types.js";

/** About a second of searching, on top of which nothing new is tried. */
const STEPS = 25_000_000;

/** Added to a word's cost for each use. It is small, so that it only decides between equally easy ladders. */
export const USE = 2 ** -20;

/** A puzzle that meets the request, still in ids. */
export interface Draft {
  pool: Pool;
  ids: number[];
  par: number;
  difficulty: Difficulty;
}

/** The ends that are worth trying from one start. */
export interface Ends {
  preferred: number[];
  others: number[];
}

export abstract class Maker {
  /** Counted in steps, so that a request succeeds or fails alike on every machine. */
  protected spent = 0;

  get exhausted(): boolean {
    return this.spent > STEPS;
  }

  abstract endsFrom(pool: Pool, start: number): Ends;

  /** The puzzle between two words, if they have one that meets the request. Lower `cost` is preferred. */
  abstract draft(pool: Pool, start: number, end: number, cost: Float64Array): Draft | undefined;

  /** What is possible instead, when no start had any end. `kind` is such as "3-letter puzzle". */
  abstract alternative(kind: string): string;
}

export function puzzleOf({ pool, ids, par, difficulty }: Draft): Puzzle {
  const { rules, guided } = pool.request;
  const solution = pool.index.wordsOf(ids);
  return {
    start: solution[0] as string,
    end: solution.at(-1) as string,
    par,
    difficulty,
    solution,
    clues: solution.slice(1, -1).map((word) => pool.clue(word)),
    ...(rules.length > 0 && { allow: [...rules] }),
    ...(guided && { guided }),
  };
}
