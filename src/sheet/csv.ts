import Papa from "papaparse";
import { printedIn } from "../phrases/puzzles.js";
import type { PuzzleFile } from "../puzzle/types.js";
import { oneLine, type SheetOptions, sheetOf } from "./model.js";

/** What a spreadsheet would run as a formula, or rewrite as a number or a date. A quote mark keeps it text. */
const NOT_PLAIN = /^[=+\-@＝＋－＠]|^(?![1-9]\d{0,9}$)[\d\s.,:/%$()-]+(e[+-]?\d+)?$/i;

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
