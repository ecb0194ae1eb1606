import type { Dictionary } from "../dictionary/dictionary.js";
import { generate, type PuzzleFile } from "../puzzle/index.js";
import type { Flags } from "./flags.js";
import type { Terminal } from "./terminal.js";
import { loadDictionary, readList, wordOptions } from "./word-source.js";

/** The words for puzzles. Those one letter shorter are kept too, to tell plurals by. */
export function loadPuzzleWords(flags: Flags, terminal: Terminal): Promise<Dictionary> {
  const { letters, allow } = flags;
  return loadDictionary(
    flags,
    terminal,
    letters && !allow?.includes("resize") ? [letters - 1, letters] : undefined,
  );
}

/** The set that the flags ask for. `usual` is its size where nothing else sets one. */
export async function generateFromFlags(
  dictionary: Dictionary,
  flags: Flags,
  terminal: Terminal,
  usual = 1,
): Promise<PuzzleFile> {
  const { letters, moves, difficulty, seed, unique, guided, allow, pair: pairs } = flags;
  const include =
    flags.include === undefined ? undefined : (await readList(flags.include, flags, terminal)).entries;
  const puzzles = flags.puzzles ?? (pairs || include ? undefined : usual);
  const options = { puzzles, letters, moves, difficulty, seed, unique, guided, allow, pairs, include };
  const file = generate({ dictionary, ...options, ...wordOptions(flags) });
  const { noLadder = [], noRoom = [] } = file.unused ?? {};
  await terminal.note([
    ...(seed === undefined ? [`to make this set again, add --seed ${file.seed}`] : []),
    ...(noLadder.length > 0
      ? [`no ladder fits these words of the spelling list: ${noLadder.join(", ")}`]
      : []),
    ...(noRoom.length > 0 ? [`more --puzzles would also use: ${noRoom.join(", ")}`] : []),
  ]);
  return file;
}
