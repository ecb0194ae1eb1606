// What someone who prints puzzles should hear first.
import { printedIn, quote, series } from "../../phrases/index.js";
import { type AnySet, hasPar, joinSets } from "../../puzzle/index.js";

const MOST_NAMED = 10;

/** A sentence that names some items; none if there are none. */
export const naming = (
  items: readonly string[],
  sentence: (named: string) => string,
  most = MOST_NAMED,
): string[] => (items.length > 0 ? [sentence(series(items, "and", most))] : []);

/** The same for puzzles, by their numbers. */
export const namingPuzzles = (numbers: readonly number[], sentence: (named: string) => string): string[] =>
  naming(numbers.map(String), (named) => sentence(`${numbers.length > 1 ? "puzzles" : "puzzle"} ${named}`));

/** Only a sheet has a place for the words that are in no ladder. */
export function exerciseNotes(sets: readonly AnySet[], what: string): string[] {
  const words = joinSets(sets).exercise.map(({ word, set }) => quote(printedIn(set, word)));
  return naming(
    words,
    (named) => `${what} has only ladders, so these words of the exercise are left out: ${named}.`,
    Infinity,
  );
}

/** A guided ladder is long because its clues lead it the long way round. */
export function detourNotes(sets: readonly AnySet[], clues: boolean | undefined): string[] {
  if (clues !== false) return [];
  const numbers = joinSets(sets).puzzles.flatMap(({ puzzle }, i) =>
    hasPar(puzzle) && puzzle.par < puzzle.solution.length - 1 ? [i + 1] : [],
  );
  return namingPuzzles(
    numbers,
    (named) => `With no clues to fix the route, a solver may find a shorter ladder than that of ${named}.`,
  );
}
