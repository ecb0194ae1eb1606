import Papa from "papaparse";
import type { AnyPuzzle, PuzzleFile } from "../puzzle/types.js";
import { oneLine } from "./ladder.js";
import { sheetOf } from "./model.js";
import type { SheetOptions } from "./options.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
/** What a spreadsheet would run or rewrite. A quote mark keeps it text. */
const NOT_PLAIN = new RegExp(
  [
    /^[=+\-@＝＋－＠']/, // A formula, or a quote mark that would vanish.
    /^(?![1-9]\d{0,9}$)[\d\s.,:/%$€£¥()-]+(?:e[+-]?\d+|[ap]m?|T[\d:.]+Z?)?$/, // A number, a date or a time.
    /^(?:true|false|vrai|faux|wahr|falsch|verdadero|falso|#[a-z/0]+[!?]?)$/, // A truth value or an error.
    new RegExp(
      `^(?:\\d{1,4}[-/ .]?${MONTH}(?:[-/ ,]{0,2}\\d{1,4})?|${MONTH}[-/ ,]{0,2}\\d[-\\d/ ,]{0,9})(?: [\\d:]+ ?(?:[ap]m)?)?$`,
    ),
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** One row for each puzzle, and for each word of the exercise. The byte order mark tells Excel that it is UTF-8. */
export function sheetCsv(file: PuzzleFile<AnyPuzzle>, options: SheetOptions = {}): string {
  const { title, ladders, exercise } = sheetOf(file, options);
  const clueCount =
    options.clues === false ? 0 : file.puzzles.reduce((most, { clues }) => Math.max(most, clues.length), 0);
  const clueColumns = Array.from({ length: clueCount }, (_, i) => `Clue ${i + 1}`);
  const rows: Record<string, unknown>[] = file.puzzles.map((puzzle, i) => {
    const words = ladders[i]?.rungs.map(({ word }) => word) ?? [];
    return {
      Puzzle: i + 1,
      Start: words[0],
      End: words.at(-1),
      Moves: words.length - 1,
      Solution: words.join(" "),
      ...Object.fromEntries(puzzle.clues.map((clue, k) => [clueColumns[k], oneLine(clue ?? "")])),
      "Other rules": "allow" in puzzle ? puzzle.allow?.join(" ") : "",
      Heading: puzzle.title && oneLine(puzzle.title),
      ...("kind" in puzzle
        ? { Kind: puzzle.kind, "End clue": (options.clues !== false && oneLine(puzzle.endClue ?? "")) || "" }
        : { Par: puzzle.par, Difficulty: puzzle.difficulty }),
      Sounds: "parts" in puzzle ? oneLine(puzzle.parts.map((parts) => parts.join("·")).join(" ")) : undefined,
    };
  });
  rows.push(
    ...exercise.map(({ word, prompt }) => ({
      Kind: "exercise",
      End: word,
      Solution: word,
      "End clue": prompt,
    })),
  );
  const further = ["Kind", "Heading", "End clue", "Sounds"].filter((field) => rows.some((row) => row[field]));
  const fields = [
    "Puzzle",
    "Start",
    "End",
    "Moves",
    "Par",
    "Difficulty",
    "Solution",
    ...clueColumns,
    "Other rules",
    "Title",
    "Seed",
    ...further,
  ];
  const data = rows.map((row) => ({ ...row, Title: title, Seed: oneLine(file.seed) }));
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: NOT_PLAIN })}\r\n`;
}
