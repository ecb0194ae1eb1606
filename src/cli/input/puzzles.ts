import type { Dictionary } from "../../dictionary/index.js";
import { daily, generate } from "../../entries/puzzle.js";
import { caveatsInWords } from "../../phrases/index.js";
import { type AnyPuzzle, type PuzzleFile, readPuzzleFile } from "../../puzzle/index.js";
import { spellingsOf } from "../../wordlist/index.js";
import { misuse } from "../exit.js";
import type { Flags } from "../flags/index.js";
import type { Terminal } from "../terminal.js";
import { readInput } from "./files.js";
import { readFiles } from "./word-files.js";
import { loadDictionary, wordOptions } from "./words.js";

/** The words for puzzles. Those one letter shorter are kept too, to tell plurals by. */
export function loadPuzzleWords(flags: Flags, terminal: Terminal): Promise<Dictionary> {
  const { letters, allow, language, dict, words, include = flags.practice } = flags;
  if (language && include && !dict && !words) {
    throw misuse(
      `the built-in words are English, so they cannot make ladders for --language ${language}. Add a list of that language with --dict FILE.`,
    );
  }
  return loadDictionary(
    flags,
    terminal,
    letters && !flags.practice && !allow?.includes("resize") ? [letters - 1, letters] : undefined,
  );
}

/** The set that the flags ask for. `usual` is its size where nothing else sets one. */
export async function generateFromFlags(
  dictionary: Dictionary,
  flags: Flags,
  terminal: Terminal,
  usual = 1,
): Promise<PuzzleFile<AnyPuzzle>> {
  const { letters, moves, difficulty, seed, unique, guided, allow, pair: pairs, end, avoid, edition } = flags;
  const { theme, spelling, phonics, focus, pattern, pictures, ladder: ladders } = flags;
  const [included, practised] = [
    flags.include && (await readFiles(flags.include, flags, terminal)),
    flags.practice && (await readFiles(flags.practice, flags, terminal, { keepCase: true })),
  ];
  const include = included?.flatMap(({ entries }) => entries);
  const practice = practised?.flatMap(spellingsOf);
  const puzzles = flags.puzzles ?? (pairs || include || practice || ladders ? undefined : usual);
  const file = generate({
    ...{
      dictionary,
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
    },
    ...{ theme, spelling, practice, phonics, focus, pattern, pictures, ladders, ...wordOptions(flags) },
  });
  const skipped =
    included?.flatMap((list) => [...list.skipped.entries, ...list.names.entries].map(({ text }) => text)) ??
    [];
  if (file.unused && skipped.length > 0) file.unused.skipped = skipped;
  await terminal.note([
    ...(seed === undefined && !ladders ? [`to make this set again, add --seed ${file.seed}`] : []),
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

/** Several sets as one. It keeps the first title, and every seed. */
function joined(a: PuzzleFile<AnyPuzzle>, b: PuzzleFile<AnyPuzzle>): PuzzleFile<AnyPuzzle> {
  return {
    ...b,
    ...a,
    version: a.version === 2 ? 2 : b.version,
    seed: [a.seed, b.seed].filter(Boolean).join(", "),
    puzzles: [...a.puzzles, ...b.puzzles],
    exercise: [...(a.exercise ?? []), ...(b.exercise ?? [])],
    printed: { ...b.printed, ...a.printed },
    caveats: [...(a.caveats ?? []), ...(b.caveats ?? [])],
  };
}

export async function readSets(paths: readonly string[], terminal: Terminal): Promise<PuzzleFile<AnyPuzzle>> {
  const sets: PuzzleFile<AnyPuzzle>[] = [];
  for (const path of paths) {
    const { bytes, name } = await readInput(path, "the puzzles", terminal);
    sets.push(await readPuzzleFile<AnyPuzzle>(bytes, { name }));
  }
  return sets.reduce(joined);
}
