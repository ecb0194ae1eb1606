// Faults in a file that was handed to us.
import { plural, quote, series } from "../text.js";
import { about, advice, type Surface } from "./advice.js";
import { errorOf, type Family, type WordLadderError } from "./error.js";
import { choiceInWords, type ReadingChoice } from "./readings.js";

const A_CASE =
  'A case looks like this: beginWord = "hit", endWord = "cog", wordList = ["hot", "dot", "dog", "cog"]';
const UNSUPPORTED = {
  picture: "this is a picture, not a word list. Type the words into a file and save it as text.",
  pdf: "this is a PDF. Copy the words out of it, paste them into a file, and save it as text.",
  slides: "this is a slide show. Copy the words off its slides, paste them into a file, and save it as text.",
  "other-spreadsheet": "this kind of spreadsheet cannot be read. Open it, and save it as .xlsx or CSV.",
  apple: "this is a Pages, Numbers or Keynote file. Open it, and export it as text, Word, Excel or CSV.",
  book: "this is an e-book. Copy the words out of it, paste them into a file, and save it as text.",
  anki: 'this is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
  "old-office": "this is an old or locked Office file (.xls or .doc). Save it as text, .docx or .xlsx.",
  "open-document": "this is an OpenDocument text. Open it, and save it as .docx or as text.",
  "web-page": "this is a web page. Save it as text, one word a line.",
  xml: "this is XML. Save it as text, one word a line.",
  archive: "this is a kind of archive that cannot be read. Unpack it first.",
  "utf-32": "this is UTF-32, which cannot be read. Save it as UTF-8 text.",
  binary: "this is not a text file. Save the words as text, CSV or .xlsx.",
};
const DAMAGED = {
  gzip: "the gzip file is cut off or damaged. Download or pack it again.",
  zip: "the file is cut off or damaged. Download or save it again.",
  workbook: "the workbook is damaged. Open it in a spreadsheet and save it again, or as CSV.",
  json: "the JSON is cut off or damaged. Look for a missing comma, quote or bracket, or save it again.",
  source: "an array is opened but never closed, so the file seems to be cut off. Copy it again, whole.",
};

export type Unsupported = keyof typeof UNSUPPORTED;

/** A column of a table, or one of several arrays in a file. */
export interface Candidate {
  /** Empty if it has none. */
  name: string;
  /** Counted from 1. */
  number: number;
  /** Its first entry, to tell it by. */
  example: string;
}

export type InputFault =
  | { kind: "unsupported-file"; type: Unsupported }
  | { kind: "damaged-file"; type: keyof typeof DAMAGED }
  | { kind: "unclosed-quote"; row: number }
  | {
      kind: "unknown-encoding" | "wrong-encoding" | "not-a-workbook" | "no-array" | "no-pairs" | "no-answers";
    }
  | { kind: "no-cases" }
  | { kind: "broken-case"; line: number; problem: string }
  /** `grid` says that all the columns could be read as one list. */
  | { kind: "ambiguous-column"; of: "column" | "array"; candidates: Candidate[]; grid: boolean }
  | { kind: "ambiguous-reading" | "no-such-reading"; readings: ReadingChoice[] }
  | { kind: "no-such-column"; column: string; candidates: Candidate[] }
  | { kind: "not-one-list"; files: string[] }
  | { kind: "no-such-sheet"; sheets: string[] }
  /** `skipped` entries were not all letters, and `names` were dropped as names. */
  | { kind: "no-words"; skipped: number; examples: string[]; names: number }
  | { kind: "not-a-puzzle-file" }
  | { kind: "newer-version"; version: number; newest: number }
  /** `puzzle` is counted from 1. */
  | { kind: "bad-puzzle-file"; puzzle?: number; problem: string };

function listed(candidates: readonly Candidate[]): string {
  const names = candidates.map(({ name, number, example }) =>
    name ? quote(name) : `${number}, which starts with ${quote(example)}`,
  );
  return series(names, "or", 8);
}

/** A sentence for each reading, after a space. */
export function offered(readings: readonly ReadingChoice[], surface: Surface): string {
  const sentences = readings.map((choice) => {
    const [[option, value] = ["format", ""]] = Object.entries(choice.options);
    const control = surface.control(option, value);
    return control
      ? ` For ${choiceInWords(choice)}, use ${control}.`
      : ` It may be ${choiceInWords(choice)}.`;
  });
  return sentences.join("");
}

export const INPUT_FAULTS: Family<InputFault> = {
  "unsupported-file": ["unreadable-input", ({ type }) => UNSUPPORTED[type]],
  "damaged-file": ["unreadable-input", ({ type }) => DAMAGED[type]],
  "unclosed-quote": [
    "unreadable-input",
    ({ row }) => `a quotation mark in row ${row} is not closed properly. Close it or remove it.`,
  ],
  "unknown-encoding": [
    "ambiguous-input",
    (_, surface) =>
      `cannot tell the encoding: it is not UTF-8 and does not look Western. Save the file as UTF-8.${about(surface, "encoding", (encoding) => `Or name it with ${encoding}, such as windows-1251 for Cyrillic or windows-1253 for Greek.`)}`,
  ],
  "wrong-encoding": [
    "unreadable-input",
    (_, surface) => `the text is not in that encoding.${advice(surface, [{ encoding: null }])}`,
  ],
  "not-a-workbook": [
    "unreadable-input",
    (_, surface) => `this is text, not an .xlsx workbook.${advice(surface, [{ format: null }])}`,
  ],
  "no-array": ["unreadable-input", () => "found no array of strings. Save it as text, one word a line."],
  "no-answers": [
    "unreadable-input",
    () => "found no answers. Give JSON Lines, or a table whose first line is id,start,end,answer.",
  ],
  "no-pairs": ["empty-input", () => "there are no pairs. Put a start and an end on each line."],
  "no-cases": ["unreadable-input", () => `found no case. ${A_CASE}`],
  "broken-case": ["unreadable-input", ({ line, problem }) => `line ${line}: ${problem} ${A_CASE}`],
  "ambiguous-column": [
    "ambiguous-input",
    ({ of, candidates, grid }, surface) => {
      const all = grid && surface.control("column", "all");
      const choose = (column: string): string =>
        `Choose one with ${column}${all ? `, or read them all with ${all}` : ""}.`;
      const examples = candidates.flatMap(({ name, example }) => (name ? quote(example) : []));
      const start =
        examples.length === candidates.length ? ` They start with ${series(examples, "and", 8)}.` : "";
      return `cannot tell which ${of} holds the words (${listed(candidates)}).${start}${about(surface, "column", choose) || " Keep only that one."}`;
    },
  ],
  "ambiguous-reading": [
    "ambiguous-input",
    ({ readings }, surface) => `cannot tell how to read this list.${offered(readings, surface)}`,
  ],
  "no-such-reading": [
    "invalid-argument",
    ({ readings }, surface) =>
      `this list cannot be read in that way.${
        offered(
          readings.filter(({ sample }) => sample.length > 0),
          surface,
        ) || advice(surface, [{ format: null }])
      }`,
  ],
  "no-such-column": [
    "invalid-argument",
    ({ column, candidates }) => `there is no column ${quote(column)}. Choose ${listed(candidates)}.`,
  ],
  "not-one-list": [
    "ambiguous-input",
    ({ files }) =>
      files.length === 0
        ? "the zip file holds no list. Choose another file."
        : `the zip file holds several files (${series(files.map(quote), "and", 8)}). Unpack it, and choose one.`,
  ],
  "no-such-sheet": [
    "invalid-argument",
    ({ sheets }) => `there is no such sheet. Choose ${series(sheets.map(quote), "or", 8)}.`,
  ],
  "no-words": [
    "empty-input",
    ({ skipped, examples, names }, surface) => {
      if (skipped > 0) {
        const entries = plural(skipped, "entry that is", "entries that are");
        return `the list has no words, only ${entries} not all letters, such as ${series(examples.map(quote), "and")}.${about(surface, "raw", (raw) => `For codes or digits, use ${raw}.`)}`;
      }
      return names > 0
        ? `the list has no words, only names.${advice(surface, [{ skipNames: null }])}`
        : "the list has no words. Put one word on each line.";
    },
  ],
  "not-a-puzzle-file": [
    "unreadable-input",
    () =>
      'this is not a puzzle file: its "format" must be "word-ladder-puzzles". Choose a .json file that word-ladder saved.',
  ],
  "newer-version": [
    "newer-version",
    ({ version, newest }) =>
      `this file is version ${version}, newer than version ${newest}, which this word-ladder reads. Update word-ladder to open it.`,
  ],
  "bad-puzzle-file": [
    "unreadable-input",
    ({ puzzle, problem }) => (puzzle === undefined ? problem : `puzzle ${puzzle}: ${problem}`),
  ],
};

/** What the `column` option calls a candidate. */
export const labelOf = ({ name, number }: Candidate): string => name || String(number);

export function inputError(fault: InputFault): WordLadderError {
  return errorOf(INPUT_FAULTS, fault, "candidates" in fault ? fault.candidates.map(labelOf) : []);
}
