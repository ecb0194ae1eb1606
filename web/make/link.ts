// From the options in the fragment to requests for puzzles.

import type { Dialect, Rule, Vocabulary } from "../../src/dictionary/index.js";
import type { AnyPuzzle, Difficulty, PuzzleFile } from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { splitWords } from "../../src/wordlist/index.js";
import { ask } from "../engine/client.js";
import type { SetRequest } from "../engine/sets.js";
import { listOption, numberOption, type Route } from "../state/fragment.js";

type Options = Route["options"];

const linesOf = (text: string | undefined): string[][] | undefined =>
  text
    ?.split(/[\n;]/)
    .map(splitWords)
    .filter((words) => words.length > 0);

export function requestOf(options: Options): SetRequest {
  const { theme, phonics, focus, pattern, include, practice, ladder } = options;
  const pairs = linesOf(options.pairs) as [string, string][] | undefined;
  return {
    puzzles:
      numberOption(options.puzzles) ?? (pairs || include || practice || ladder ? undefined : USUAL_PUZZLES),
    spelling: options.spelling as Dialect | undefined,
    theme,
    ladders: linesOf(ladder),
    ...(phonics && {
      phonics: listOption(phonics),
      focus: focus ? listOption(focus) : undefined,
      pattern,
      pictures: options.pictures !== undefined,
    }),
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
): Promise<{ file: PuzzleFile<AnyPuzzle>; notes: string[] }> {
  return ask("makeSet", list, requestOf(options), { include: options.include, practice: options.practice });
}
