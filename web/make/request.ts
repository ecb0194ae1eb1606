// From the options in the fragment to requests for puzzles.

import type { GenerateOptions } from "../../src/english/puzzle.js";
import { type Rule, splitLetters, splitWords, type Vocabulary } from "../../src/index.js";
import type { Difficulty, Puzzle, PuzzleFile } from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { ask } from "../engine/client.js";
import { listOption, numberOption, type Route } from "../state/fragment.js";

type Options = Route["options"];

function requestOf(options: Options): GenerateOptions {
  const pairs = options.pairs
    ?.split(/[\n;]/)
    .map(splitWords)
    .filter((pair) => pair.length > 0) as [string, string][] | undefined;
  return {
    puzzles: numberOption(options.puzzles) ?? (pairs || options.include ? undefined : USUAL_PUZZLES),
    letters: numberOption(options.letters),
    moves: numberOption(options.moves),
    difficulty: options.difficulty as Difficulty | undefined,
    seed: options.seed ?? "word-ladder",
    unique: options.unique !== undefined,
    guided: options.guided !== undefined,
    allow: listOption(options.allow) as Rule[],
    vocabulary: options.vocabulary as Vocabulary | undefined,
    pairs,
  };
}

export function makeSet(options: Options): Promise<PuzzleFile> {
  return ask("generate", requestOf(options), options.include);
}

/** A puzzle of the same kind, whose ends are not among those `seen`. */
export async function replacementFor(
  puzzle: Puzzle,
  seen: readonly Puzzle[],
  options: Options,
): Promise<Puzzle> {
  const { start, difficulty, guided, allow, solution } = puzzle;
  const request: GenerateOptions = {
    exclude: seen.map((each) => [each.start, each.end]),
    unique: options.unique !== undefined && !guided,
    guided,
    allow,
    puzzles: 1,
  };
  const alike = { ...request, difficulty, letters: splitLetters(start).length, moves: solution.length - 1 };
  const asked = { ...requestOf(options), ...request, seed: undefined, pairs: undefined };
  // The same spelling words are kept if they can be, so that the set still covers the list.
  const kept = splitWords(options.include?.toLowerCase() ?? "").filter((word) => solution.includes(word));
  const file = await ask("generate", alike, kept.join("\n") || options.include).catch(() =>
    ask("generate", asked, options.include),
  );
  return file.puzzles[0] as Puzzle;
}
