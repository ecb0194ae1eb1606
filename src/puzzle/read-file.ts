// Reads a puzzle file, which a person may have edited. Fields that it does not know are kept.
import { expectRules } from "../dictionary/arguments.js";
import { describeMove } from "../dictionary/describe-move.js";
import { inFile, WordLadderError } from "../errors/error.js";
import { inputError } from "../errors/input.js";
import {
  expectFlag,
  expectInteger,
  expectObject,
  expectOneOf,
  expectString,
  invalid,
  isRecord,
} from "../expect.js";
import { MAX_LETTERS } from "../limits.js";
import { plural, quote } from "../text.js";
import { open } from "../wordlist/open.js";
import { checkJsonSize, parseJson } from "../wordlist/parse-json.js";
import { LANGUAGES } from "../wordlist/spelling.js";
import { dayOf } from "./dates.js";
import { DIFFICULTIES } from "./difficulty.js";
import { FORMAT } from "./file.js";
import { MAX_PUZZLES } from "./request.js";
import type { PuzzleFile } from "./types.js";

const VERSION = 1;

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

function checkPuzzle(puzzle: unknown): void {
  if (!isRecord(puzzle)) throw invalid("it", "an object", puzzle);
  const [start, end] = [expectWord('"start"', puzzle.start), expectWord('"end"', puzzle.end)];
  const par = expectInteger('"par"', puzzle.par, 1);
  expectOneOf('"difficulty"', puzzle.difficulty, DIFFICULTIES);
  const allow = expectRules(expectArray('"allow"', puzzle.allow === undefined ? [] : puzzle.allow));
  const guided = expectFlag('"guided"', puzzle.guided);
  if (puzzle.date !== undefined) dayOf(puzzle.date, '"date"');

  const words = expectArray('"solution"', puzzle.solution).map((word, i) =>
    expectWord(`word ${i + 1} of "solution"`, word),
  );
  if (words[0] !== start || words.at(-1) !== end) {
    throw unreadable(`"solution" must run from "start" to "end", ${quote(start)} to ${quote(end)}.`);
  }
  if (new Set(words).size < words.length) throw unreadable('"solution" repeats a word.');
  for (const [i, word] of words.entries()) {
    const before = words[i - 1];
    if (before !== undefined && !describeMove(before, word, allow)) {
      throw unreadable(`in "solution", ${quote(before)} to ${quote(word)} is not one move.`);
    }
  }
  const moves = words.length - 1;
  if (par > moves || (par < moves && !guided)) {
    const way = par < moves ? ' Correct it, or set "guided": true.' : "";
    throw unreadable(`"par" is ${par}, but "solution" has ${plural(moves, "move")}.${way}`);
  }
  const clues = expectArray('"clues"', puzzle.clues);
  if (clues.length !== moves - 1) {
    throw unreadable(
      `"clues" has ${clues.length}, but needs ${moves - 1}: one for each word between the ends.`,
    );
  }
  for (const [i, clue] of clues.entries()) {
    if (clue !== null && typeof clue !== "string")
      throw invalid(`entry ${i + 1} of "clues"`, "text or null", clue);
  }
}

function expectStrings(name: string, value: unknown): void {
  for (const item of expectArray(name, value)) expectString(`each entry of ${name}`, item);
}

/** The fields that a file may leave out. */
const OPTIONAL: Record<string, (name: string, value: unknown) => void> = {
  title: expectString,
  edition: (name, value) => expectInteger(name, value, 1),
  language: (name, value) => expectOneOf(name, value, [...LANGUAGES, "en"]),
  printed: (name, value) => expectStrings(name, Object.values(expectObject(name, value))),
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

function checkFile(file: unknown): PuzzleFile {
  if (!isRecord(file) || file.format !== FORMAT) throw inputError({ kind: "not-a-puzzle-file" });
  if (typeof file.version === "number" && file.version > VERSION) {
    throw inputError({ kind: "newer-version", version: file.version, newest: VERSION });
  }
  checking(undefined, () => {
    if (file.version !== VERSION) throw invalid('"version"', `the number ${VERSION}`, file.version);
    file.seed = expectString('"seed"', file.seed ?? "");
    for (const [name, check] of Object.entries(OPTIONAL))
      if (file[name] !== undefined) check(`"${name}"`, file[name]);
    expectInteger('the number of "puzzles"', expectArray('"puzzles"', file.puzzles).length, 1, MAX_PUZZLES);
  });
  for (const [i, puzzle] of (file.puzzles as unknown[]).entries()) checking(i + 1, () => checkPuzzle(puzzle));
  return file as unknown as PuzzleFile;
}

/** Reads and validates a puzzle file. A fault names the puzzle and the field; a newer version is refused. */
export function readPuzzleFile(
  bytes: Uint8Array | ArrayBuffer | string,
  options: { name?: string } = {},
): Promise<PuzzleFile> {
  return inFile(options.name, async () => {
    const opened = await open(bytes);
    const text = "text" in opened ? opened.text.trim() : "";
    checkJsonSize(text);
    const file = parseJson(text);
    if (file === undefined && text.startsWith("{")) throw inputError({ kind: "damaged-file", type: "json" });
    return checkFile(file);
  });
}
