// The last step of a request: its puzzles as a file, with all that a reader should be told about them.

import { builtInFor, printedFor, type Rating } from "../../dictionary/index.js";
import type { LeftOut } from "../../errors/index.js";
import { DEFAULT_LANGUAGE } from "../../spelling/index.js";
import { easierFirst } from "../difficulty.js";
import type { Request } from "../generate/request.js";
import { hasPar } from "../kinds/kind-of.js";
import type { AnyPuzzle, Caveat, PuzzleFile } from "../types.js";

/** A puzzle file that may hold any kind of puzzle. */
export type AnySet = PuzzleFile<AnyPuzzle>;

export const FORMAT = "word-ladder-puzzles";

/** What a kind of puzzle gives for a request that it can meet. */
export interface Made {
  puzzles: AnyPuzzle[];
  exercise?: PuzzleFile["exercise"];
  caveats?: Caveat[];
  /** How the words of a spelling list are printed. */
  printed?: ReadonlyMap<string, string>;
  /** What the dictionary knew of the words that they came from. */
  sources: Pick<Rating, "basis" | "screened" | "hasEditions">[];
  leftOut?: LeftOut[];
  unused?: PuzzleFile["unused"];
}

/** Version 2 brought kinds without a par, and the exercise. Version 3 brought steps, and words to sort. */
export function versionOf({
  puzzles,
  exercise = [],
}: Pick<AnySet, "puzzles" | "exercise">): AnySet["version"] {
  if (puzzles.some((puzzle) => "steps" in puzzle) || exercise.some(({ choices }) => choices)) return 3;
  return exercise.length > 0 || !puzzles.every(hasPar) ? 2 : 1;
}

export function fileOf(request: Request, edition: number, made: Made): AnySet {
  const { dictionary, seed, allowOffensive, include = request.practice } = request;
  const { puzzles, sources, leftOut = [], unused, exercise = [] } = made;
  const { language } = dictionary;
  const words = new Set([
    ...puzzles.flatMap(({ solution }) => solution),
    // Its notes name the words that were left out.
    ...leftOut.map(({ word }) => word),
    ...(unused?.noRoom ?? []),
    // A word that is not as the dictionary spells it is already as it is printed.
    ...exercise.map(({ word }) => word).filter((word) => dictionary.spell(word) === word),
  ]);
  const printed = (word: string): string => made.printed?.get(word) ?? dictionary.printed(word);
  const ownClues = [...(include ?? [])].flatMap(([word, { clue }]) => (clue ? [[word, clue]] : []));
  const caveats: Caveat[] = [
    ...leftOut.map((each): Caveat => ({ kind: "left-out", ...each })),
    ...(made.caveats ?? []),
  ];
  if (sources.some(({ basis }) => basis === "none")) caveats.push({ kind: "difficulty-by-moves" });
  const alike = [...(request.include ?? [])].flatMap(([word, { others = [] }]) =>
    others.map(({ printed = word }) => printed),
  );
  if (alike.length > 0) caveats.push({ kind: "lookalikes", words: alike });
  const { since = 1 } = builtInFor(dictionary, request.reference) ?? {};
  if (edition < since) caveats.push({ kind: "before-loan", since });
  if (!allowOffensive && sources.some(({ screened }) => !screened)) caveats.push({ kind: "not-screened" });
  return {
    format: FORMAT,
    version: versionOf({ puzzles, exercise }),
    seed,
    ...(sources.some(({ hasEditions }) => hasEditions) && { edition }),
    ...(language && language !== DEFAULT_LANGUAGE && { language }),
    puzzles: request.graded ? puzzles.toSorted(easierFirst) : puzzles,
    ...(exercise.length > 0 && { exercise }),
    ...printedFor({ printed }, [...words]),
    ...(include && { included: [...include.keys()] }),
    ...(ownClues.length > 0 && { ownClues: Object.fromEntries(ownClues) }),
    ...(unused && { unused }),
    ...(caveats.length > 0 && { caveats }),
  };
}
