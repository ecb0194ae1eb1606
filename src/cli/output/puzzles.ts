import { plural } from "../../phrases/index.js";
import type { AnyPuzzle, PuzzleFile } from "../../puzzle/index.js";
import { puzzleFileText, type SheetOptions, sheetCsv, sheetHtml, sheetPdf } from "../../sheet/index.js";
import { misuse } from "../exit.js";
import type { Terminal } from "../terminal.js";
import { isStandardOutput, saveFile } from "./save.js";

const WRITERS = {
  pdf: sheetPdf,
  html: sheetHtml,
  csv: sheetCsv,
  json: puzzleFileText,
  jsonl: ({ puzzles }: PuzzleFile<AnyPuzzle>): string =>
    puzzles.map((puzzle, i) => `${JSON.stringify({ id: i + 1, ...puzzle })}\n`).join(""),
};

export type PuzzleFormat = keyof typeof WRITERS;

export async function savePuzzles(
  file: PuzzleFile<AnyPuzzle>,
  path: string,
  format: PuzzleFormat,
  options: SheetOptions,
  terminal: Terminal,
): Promise<void> {
  const shown = isStandardOutput(path);
  if (shown && format === "pdf" && terminal.streams.stdout.isTTY)
    throw misuse("a PDF cannot be shown in a terminal. Give -o a file, or add a pipe.");
  await saveFile(path, await WRITERS[format](file, options), terminal);
  const key = format.startsWith("json") ? "" : " and the key";
  if (!shown) await terminal.note([`saved ${plural(file.puzzles.length, "puzzle")}${key} in ${path}`]);
}
