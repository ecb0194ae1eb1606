// The measure of difficulty. docs/puzzles.md explains it to teachers.

import type { Level } from "../dictionary/index.js";
import { hasPar } from "./kinds/kind-of.js";
import type { AnyPuzzle, Difficulty, PuzzleFile } from "./types.js";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

// What a word weighs. No ladder has 128 words, so its weight holds two counts: divided by OBSCURE it gives the obscure
// words, and the remainder is the harder ones.
export const EASY = 0;
export const OBSCURE = 128;
export const WEIGHTS: Readonly<Record<Level, number>> = { easy: EASY, harder: 1, obscure: OBSCURE };

export interface Measures {
  moves: number;
  /** The letters in which the two ends differ. */
  differing: number;
  /** Whether there is only one shortest ladder. */
  single: boolean;
  /** The sum of the weights of the solution's words. */
  weight: number;
}

function rarePoints(weight: number): number {
  return (weight % OBSCURE) + 2 * Math.floor(weight / OBSCURE);
}

export function difficultyOf({ moves, differing, single, weight }: Measures): Difficulty {
  const points =
    Math.max(0, moves - 3) + 2 * Math.max(0, moves - differing) + Number(single) + rarePoints(weight);
  if (points <= 3 && weight === EASY) return "easy";
  return points < 7 ? "medium" : "hard";
}

/** The clues of a guided puzzle show the way, so only its words can make it hard. */
export function guidedDifficulty(moves: number, weight: number): Difficulty {
  if (weight === EASY) return "easy";
  return 3 * rarePoints(weight) <= moves + 1 ? "medium" : "hard";
}

/** Where nothing is known of a set's words, "easy" would be a promise about them. */
export const isRated = ({ caveats }: Pick<PuzzleFile, "caveats">): boolean =>
  !caveats?.some(({ kind }) => kind === "difficulty-by-moves");

const gradeOf = (puzzle: AnyPuzzle): number => (hasPar(puzzle) ? DIFFICULTIES.indexOf(puzzle.difficulty) : 0);

/** The order of a graded set. */
export const easierFirst = (a: AnyPuzzle, b: AnyPuzzle): number =>
  gradeOf(a) - gradeOf(b) || a.solution.length - b.solution.length || a.start.length - b.start.length;
