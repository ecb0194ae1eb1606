// Reads a puzzle file, which a person may have edited. Fields that it does not know are kept.
import { expectRules } from "../dictionary/catalog.js";
import { describeMove } from "../dictionary/describe-move.js";
import { WordLadderError } from "../errors.js";
import { expectFlag, expectInteger, expectOneOf, expectString, invalid, isRecord } from "../expect.js";
import { MAX_LETTERS } from "../limits.js";
import { plural, quote } from "../text.js";
import { inFile, unreadable } from "../wordlist/faults.js";
import { open } from "../wordlist/open.js";
import { checkJsonSize, parseJson } from "../wordlist/parse-json.js";
import { dayOf } from "./dates.js";
import { DIFFICULTIES } from "./grade.js";
import { MAX_PUZZLES } from "./request.js";
import type { PuzzleFile } from "./types.js";

const VERSION = 1;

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
  const allow = expectRules(expectArray('"allow"', puzzle.allow ?? []));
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

/** Runs checks that were written for arguments, and reports their faults as faults of the file. */
function checking(place: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof WordLadderError ? unreadable(`${place}${error.message}`) : error;
  }
}

function checkFile(file: unknown): PuzzleFile {
  if (!isRecord(file) || file.format !== "word-ladder-puzzles") {
    throw unreadable(
      'this is not a puzzle file: its "format" must be "word-ladder-puzzles". Make one with generate --json.',
    );
  }
  if (typeof file.version === "number" && file.version > VERSION) {
    const message = `this puzzle file is version ${file.version}, newer than version ${VERSION}, which this word-ladder reads. Update word-ladder to open it.`;
    throw new WordLadderError("newer-version", message);
  }
  checking("", () => {
    if (file.version !== VERSION) throw invalid('"version"', `the number ${VERSION}`, file.version);
    file.seed = expectString('"seed"', file.seed ?? "");
    if (file.title !== undefined) expectString('"title"', file.title);
    expectInteger('the number of "puzzles"', expectArray('"puzzles"', file.puzzles).length, 1, MAX_PUZZLES);
  });
  for (const [i, puzzle] of (file.puzzles as unknown[]).entries())
    checking(`puzzle ${i + 1}: `, () => checkPuzzle(puzzle));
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
    if (file === undefined && text.startsWith("{")) {
      throw unreadable(
        "the JSON is cut off or damaged. Look for a missing comma, quote or bracket, or save it again.",
      );
    }
    return checkFile(file);
  });
}
