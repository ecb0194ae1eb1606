// From the options in the fragment to requests for puzzles.

import type { GenerateOptions } from "../../src/english/puzzle.js";
import { type Rule, splitWords, type Vocabulary } from "../../src/index.js";
import type { Difficulty, PuzzleFile } from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { ask } from "../engine/client.js";
import { listOption, numberOption, type Route } from "../state/fragment.js";

type Options = Route["options"];

export function requestOf(options: Options): GenerateOptions {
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

export function makeSet(
  list: string | undefined,
  options: Options,
): Promise<{ file: PuzzleFile; notes: string[] }> {
  return ask("makeSet", list, requestOf(options), options.include);
}
