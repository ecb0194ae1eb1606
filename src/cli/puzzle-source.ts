import { daily, generate } from "../english/puzzle.js";
import type { Dictionary } from "../index.js";
import { caveatsInWords } from "../phrases/index.js";
import type { PuzzleFile } from "../puzzle/index.js";
import { misuse } from "./exit.js";
import type { Flags } from "./flags.js";
import type { Terminal } from "./terminal.js";
import { loadDictionary, readFiles, wordOptions } from "./word-source.js";

/** The words for puzzles. Those one letter shorter are kept too, to tell plurals by. */
export function loadPuzzleWords(flags: Flags, terminal: Terminal): Promise<Dictionary> {
  const { letters, allow, language, include, dict, words } = flags;
  if (language && include && !dict && !words) {
    throw misuse(
      `the built-in words are English, so they cannot make ladders for --language ${language}. Add a list of that language with --dict FILE.`,
    );
  }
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
  const { letters, moves, difficulty, seed, unique, guided, allow, pair: pairs, end, avoid, edition } = flags;
  const lists = flags.include && (await readFiles(flags.include, flags, terminal));
  const include = lists?.flatMap(({ entries }) => entries);
  const puzzles = flags.puzzles ?? (pairs || include ? undefined : usual);
  const options = {
    puzzles,
    letters,
    moves,
    difficulty,
    seed,
    unique,
    guided,
    allow,
    pairs,
    include,
    end,
    avoid,
    edition,
  };
  const file = generate({ dictionary, ...options, ...wordOptions(flags) });
  const skipped =
    lists?.flatMap((list) => [...list.skipped.entries, ...list.names.entries].map(({ text }) => text)) ?? [];
  if (file.unused && skipped.length > 0) file.unused.skipped = skipped;
  await terminal.note([
    ...(seed === undefined ? [`to make this set again, add --seed ${file.seed}`] : []),
    ...caveatsInWords(file, terminal.surface),
  ]);
  return file;
}

export async function dailyFromFlags(
  dictionary: Dictionary,
  flags: Flags,
  terminal: Terminal,
): Promise<PuzzleFile> {
  const { date, days, seed, end, letters, edition, allowOffensive } = flags;
  const file = daily({ dictionary, date, days, seed, end, letters, edition, allowOffensive });
  await terminal.note(caveatsInWords(file, terminal.surface));
  return file;
}
