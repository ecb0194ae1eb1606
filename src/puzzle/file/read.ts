// Reads a puzzle file, which a person may have edited. Fields that it does not know are kept.

import { expectRules } from "../../dictionary/arguments.js";
import { describeMove } from "../../dictionary/questions/describe-move.js";
import { inFile, WordLadderError } from "../../errors/error.js";
import { inputError } from "../../errors/input.js";
import {
  expectFlag,
  expectInteger,
  expectObject,
  expectOneOf,
  expectString,
  invalid,
  isRecord,
} from "../../expect.js";
import { lettersOf } from "../../graph/letters.js";
import { spelledBy } from "../../languages/sounds.js";
import { MAX_LETTERS } from "../../limits.js";
import { LANGUAGE_CODES } from "../../spelling/languages.js";
import { plural, quote } from "../../text.js";
import { open } from "../../wordlist/open.js";
import { checkJsonSize, parseJson } from "../../wordlist/parse-json.js";
import { dayOf } from "../daily/dates.js";
import { DIFFICULTIES } from "../difficulty.js";
import { MAX_PUZZLES } from "../generate/request.js";
import { plainRun, runBetween } from "../kinds/runs.js";
import type { AnyPuzzle, Puzzle, PuzzleFile } from "../types.js";
import { FORMAT } from "./write.js";

const VERSION = 2;

const unreadable = (problem: string): Error => inputError({ kind: "bad-puzzle-file", problem });

function expectArray(name: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw invalid(name, "an array", value);
  return value;
}

function expectWord(name: string, value: unknown): string {
  const word = expectString(name, value);
  if (word.trim() === "" || word.length > 32 * MAX_LETTERS) throw invalid(name, "a word", value);
  return word;
}

function expectClue(name: string, clue: unknown): void {
  if (clue !== null && typeof clue !== "string") throw invalid(name, "text or null", clue);
}

type IsMove = (from: string, to: string, rung: number) => boolean;

/** Checks what only one kind of puzzle has, and returns the test of its moves. */
function checkKind(puzzle: Record<string, unknown>, words: readonly string[], version: unknown): IsMove {
  const allow = expectRules(expectArray('"allow"', puzzle.allow === undefined ? [] : puzzle.allow));
  if (puzzle.kind === undefined) {
    const par = expectInteger('"par"', puzzle.par, 1);
    expectOneOf('"difficulty"', puzzle.difficulty, DIFFICULTIES);
    if (puzzle.date !== undefined) dayOf(puzzle.date, '"date"');
    const moves = words.length - 1;
    if (!expectFlag('"guided"', puzzle.guided) ? par !== moves : par > moves) {
      throw unreadable(
        `"par" is ${par}, but "solution" has ${plural(moves, "move")}.${par < moves ? ' Correct it, or set "guided": true.' : ""}`,
      );
    }
    return (from, to) => describeMove(from, to, allow) !== undefined;
  }
  if (version === 1) throw unreadable('"kind" needs "version": 2.');
  if (expectOneOf('"kind"', puzzle.kind, ["practice", "phonics"]) === "practice") {
    if (puzzle.parts !== undefined) throw unreadable('only a phonics chain has "parts".');
    return (from, to) => plainRun(lettersOf(from), lettersOf(to)) !== undefined;
  }
  const [parts, sounds] = [puzzle.parts, puzzle.sounds === undefined ? puzzle.parts : puzzle.sounds].map(
    (all) => expectArray('"parts" and "sounds"', all),
  ) as [string[][], string[][]];
  for (const [i, word] of words.entries()) {
    for (const each of [parts[i], sounds[i]]) expectStrings(`"parts" and "sounds" of ${quote(word)}`, each);
    if (spelledBy(parts[i] ?? []) !== word) throw unreadable(`"parts" does not spell ${quote(word)}.`);
  }
  return (_from, _to, rung) => {
    const { dropped, added } = runBetween(parts[rung - 1] ?? [], parts[rung] ?? []);
    return Math.max(dropped, added) === 1;
  };
}

function checkPuzzle(puzzle: unknown, version: unknown): void {
  if (!isRecord(puzzle)) throw invalid("it", "an object", puzzle);
  const [start, end] = [expectWord('"start"', puzzle.start), expectWord('"end"', puzzle.end)];
  const words = expectArray('"solution"', puzzle.solution).map((word, i) =>
    expectWord(`word ${i + 1} of "solution"`, word),
  );
  if (words[0] !== start || words.at(-1) !== end || words.length < 2) {
    throw unreadable(`"solution" must run from "start" to "end", ${quote(start)} to ${quote(end)}.`);
  }
  if (new Set(words).size < words.length) throw unreadable('"solution" repeats a word.');
  const isMove = checkKind(puzzle, words, version);
  for (const [i, word] of words.entries()) {
    const before = words[i - 1];
    if (before !== undefined && !isMove(before, word, i))
      throw unreadable(`in "solution", ${quote(before)} to ${quote(word)} is not one move.`);
  }
  const clues = expectArray('"clues"', puzzle.clues);
  if (clues.length !== words.length - 2) {
    throw unreadable(
      `"clues" has ${clues.length}, but needs ${words.length - 2}: one for each word between the ends.`,
    );
  }
  for (const [i, clue] of clues.entries()) expectClue(`entry ${i + 1} of "clues"`, clue);
  expectClue('"endClue"', puzzle.endClue ?? null);
  expectString('"title"', puzzle.title ?? "");
}

function expectStrings(name: string, value: unknown): void {
  for (const item of expectArray(name, value)) expectString(`each entry of ${name}`, item);
}

/** The fields that a file may leave out. */
const OPTIONAL: Record<string, (name: string, value: unknown) => void> = {
  title: expectString,
  edition: (name, value) => expectInteger(name, value, 1),
  language: (name, value) => expectOneOf(name, value, LANGUAGE_CODES),
  printed: (name, value) => expectStrings(name, Object.values(expectObject(name, value))),
  exercise(name, value) {
    for (const item of expectArray(name, value)) {
      const { word, clue } = expectObject(`each entry of ${name}`, item);
      expectWord(`each "word" in ${name}`, word);
      expectClue(`each "clue" in ${name}`, clue);
    }
  },
  included: expectStrings,
  ownClues: (name, value) => expectStrings(name, Object.values(expectObject(name, value))),
  caveats(name, value) {
    for (const caveat of expectArray(name, value)) {
      const { kind, word } = expectObject(`each entry of ${name}`, caveat);
      if (expectString(`each "kind" in ${name}`, kind) === "left-out")
        expectString(`each "word" in ${name}`, word);
    }
  },
  unused(name, value) {
    const unused = expectObject(name, value);
    for (const list of ["noLadder", "noRoom", "skipped"]) {
      if (unused[list] !== undefined) expectStrings(`"${list}" of ${name}`, unused[list]);
    }
  },
};

/** Runs checks that were written for arguments, and reports their faults as faults of the file. */
function checking(puzzle: number | undefined, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof WordLadderError
      ? inputError({ kind: "bad-puzzle-file", puzzle, problem: error.message })
      : error;
  }
}

function checkFile<Kind extends AnyPuzzle>(file: unknown): PuzzleFile<Kind> {
  if (!isRecord(file) || file.format !== FORMAT) throw inputError({ kind: "not-a-puzzle-file" });
  if (typeof file.version === "number" && file.version > VERSION) {
    throw inputError({ kind: "newer-version", version: file.version, newest: VERSION });
  }
  checking(undefined, () => {
    expectInteger('"version"', file.version, 1, VERSION);
    file.seed = expectString('"seed"', file.seed ?? "");
    for (const [name, check] of Object.entries(OPTIONAL))
      if (file[name] !== undefined) check(`"${name}"`, file[name]);
    expectInteger(
      'the number of "puzzles"',
      expectArray('"puzzles"', file.puzzles).length,
      file.exercise ? 0 : 1,
      MAX_PUZZLES,
    );
  });
  for (const [i, puzzle] of (file.puzzles as unknown[]).entries())
    checking(i + 1, () => checkPuzzle(puzzle, file.version));
  return file as unknown as PuzzleFile<Kind>;
}

/** Reads and validates a puzzle file. A fault names the puzzle and the field; a newer version is refused.
 * A file of version 2 may hold any kind of puzzle: ask for `readPuzzleFile<AnyPuzzle>`. */
export function readPuzzleFile<Kind extends AnyPuzzle = Puzzle>(
  bytes: Uint8Array | ArrayBuffer | string,
  options: { name?: string } = {},
): Promise<PuzzleFile<Kind>> {
  return inFile(options.name, async () => {
    const opened = await open(bytes);
    const text = "text" in opened ? opened.text.trim() : "";
    checkJsonSize(text);
    const file = parseJson(text);
    if (file === undefined && text.startsWith("{")) throw inputError({ kind: "damaged-file", type: "json" });
    return checkFile(file);
  });
}
