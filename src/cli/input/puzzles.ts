import type { Dictionary } from "../../dictionary/index.js";
import { daily } from "../../entries/puzzle.js";
import { caveatsInWords } from "../../phrases/index.js";
import {
  type AnyPuzzle,
  type AnySet,
  generateFromLists,
  type PuzzleFile,
  readPuzzleFile,
} from "../../puzzle/index.js";
import { DEFAULT_LANGUAGE } from "../../spelling/index.js";
import { misuse } from "../exit.js";
import { puzzleOptions } from "../flags/puzzles.js";
import type { Terminal } from "../terminal.js";
import { type Flags, firstGiven, flaggedLanguage } from "../usage/index.js";
import { WORDS } from "../usage/puzzles.js";
import { builtInAskedBy, builtInOf, wayToBuiltIn } from "./built-in.js";
import { puzzleFilesIn, readEach } from "./files.js";
import { gameFileIn, setOfGame } from "./game-file.js";
import { programmeOf } from "./programme.js";
import { readFiles } from "./word-files.js";
import { loadDictionary } from "./words.js";

/** The words for puzzles. Those one letter shorter are kept too, to tell plurals by. */
export function loadPuzzleWords(flags: Flags, terminal: Terminal): Promise<Dictionary> {
  const { letters, allow, language, dict, words, include = flags.practice } = flags;
  if (language && language !== DEFAULT_LANGUAGE && include && !dict && !words && !flaggedLanguage(flags)) {
    throw misuse(
      `--language ${language} says how to read a list of your own, and the English words cannot make its ladders. Add a list of that language with --dict FILE.${wayToBuiltIn(language)}`,
    );
  }
  return loadDictionary(
    flags,
    terminal,
    letters && !flags.practice && !allow?.includes("resize") ? [letters - 1, letters] : undefined,
  );
}

/** A puzzle file names its language, which stands unless the flags name other words. */
export function loadWordsFor(set: AnySet | undefined, flags: Flags, terminal: Terminal): Promise<Dictionary> {
  const named = firstGiven(flags, WORDS) ? undefined : set?.language;
  return named ? builtInOf(named) : loadPuzzleWords(flags, terminal);
}

/** The set that the flags ask for. `usual` is its size where nothing else sets one. */
export async function generateFromFlags(
  dictionary: Dictionary,
  flags: Flags,
  terminal: Terminal,
  usual = 1,
): Promise<AnySet> {
  const lists = {
    include: flags.include && (await readFiles(flags.include, flags, terminal)),
    practice: flags.practice && (await readFiles(flags.practice, flags, terminal, undefined, true)),
  };
  const earlier = await readSets(puzzleFilesIn(flags.exclude ?? []), terminal, "the puzzles to exclude");
  const exclude = earlier.flatMap(({ puzzles }) => puzzles.map(({ solution }) => solution));
  const options = { ...puzzleOptions(flags), exclude, programme: await programmeOf(flags, terminal) };
  const file = generateFromLists(
    { ...options, dictionary, reference: await builtInAskedBy(flags) },
    lists,
    usual,
  );
  // The reader of a practice list has just said what it skipped.
  const told = flags.practice && file.unused ? { ...file, unused: { ...file.unused, skipped: [] } } : file;
  const isOlder =
    flags.edition === undefined && file.edition === 2 && dictionary.language === DEFAULT_LANGUAGE;
  const newer = flags.practice ? "prefixes, suffixes and homophones" : flags.theme && "better matched ends";
  await terminal.note([
    ...(flags.seed === undefined && !flags.ladder ? [`to make this set again, add --seed ${file.seed}`] : []),
    ...(isOlder && newer
      ? [`this seed keeps the ladders that it gave in edition 2. For ${newer}, add --edition 3`]
      : []),
    ...caveatsInWords(told, terminal.surface),
  ]);
  return file;
}

/** The sets to print: those of `--from`, or else one that the flags ask for. */
export async function setsToPrint(flags: Flags, terminal: Terminal, usual: number): Promise<AnySet[]> {
  const paths = flags.from && puzzleFilesIn(flags.from);
  if (paths?.length === 0) throw misuse("the folder has no .json file. Give --from a puzzle file.");
  if (paths) return readSets(paths, terminal);
  // With no list to read, or with a flag for the language of the words, this is only that of the sheet's own.
  const hasList = flags.dict || flags.words || flags.include || flags.practice;
  const reading = hasList && !flaggedLanguage(flags) ? flags : { ...flags, language: undefined };
  return [await generateFromFlags(await loadPuzzleWords(reading, terminal), reading, terminal, usual)];
}

export async function dailyFromFlags(
  dictionary: Dictionary,
  flags: Flags,
  terminal: Terminal,
  keep: AnySet[] = [],
): Promise<PuzzleFile> {
  const file = daily({
    ...puzzleOptions(flags),
    dictionary,
    date: flags.date,
    days: flags.days,
    keep: keep as PuzzleFile[],
  });
  await terminal.note(caveatsInWords(file, terminal.surface));
  return file;
}

/** Puzzle files, or the game.json of a game. */
export function readSets(
  paths: readonly string[],
  terminal: Terminal,
  use = "the puzzles",
): Promise<AnySet[]> {
  return readEach(paths, use, terminal, (bytes, name) => {
    const game = gameFileIn(bytes);
    return game ? setOfGame(game, name) : readPuzzleFile<AnyPuzzle>(bytes, { name });
  });
}
