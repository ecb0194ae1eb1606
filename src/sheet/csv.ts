import Papa from "papaparse";
import { printedIn } from "../phrases/puzzles.js";
import type { PuzzleFile } from "../puzzle/types.js";
import { oneLine, type SheetOptions, sheetOf } from "./model.js";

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

/** One row for each puzzle. The byte order mark tells Excel that the text is UTF-8. */
export function sheetCsv(file: PuzzleFile, options: SheetOptions = {}): string {
  const { title, ladders } = sheetOf(file, options);
  const clueCount =
    options.clues === false ? 0 : file.puzzles.reduce((most, { clues }) => Math.max(most, clues.length), 0);
  const shown = (word: string): string => oneLine(printedIn(file, word));
  const clueColumns = Array.from({ length: clueCount }, (_, i) => i + 1);
  const fields = ["Puzzle", "Start", "End", "Moves", "Par", "Difficulty", "Solution"];
  const data = file.puzzles.map(({ start, end, par, difficulty, solution, allow = [] }, i) => [
    ...[i + 1, shown(start), shown(end), solution.length - 1, par, difficulty, solution.map(shown).join(" ")],
    ...clueColumns.map((rung) => ladders[i]?.rungs[rung]?.clue ?? ""),
    ...[allow.join(" "), title, oneLine(file.seed)],
  ]);
  fields.push(...clueColumns.map((rung) => `Clue ${rung}`), "Other rules", "Title", "Seed");
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: NOT_PLAIN })}\r\n`;
}
