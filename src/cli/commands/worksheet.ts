import { extname } from "node:path";
import { plural, quote } from "../../phrases/index.js";
import { type PuzzleFile, readPuzzleFile } from "../../puzzle/index.js";
import { type SheetOptions, sheetCsv, sheetHtml, sheetPdf, USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { readInput, saveFile } from "../files.js";
import type { Flags } from "../flags.js";
import { generateFromFlags, loadPuzzleWords } from "../puzzle-source.js";
import type { Terminal } from "../terminal.js";

type Writer = (file: PuzzleFile, options: SheetOptions) => Promise<Uint8Array> | string;

const WRITERS = new Map<string, Writer>([
  [".pdf", sheetPdf],
  [".html", sheetHtml],
  [".htm", sheetHtml],
  [".csv", sheetCsv],
]);

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = "", from, title, clues, paper } = flags;
  const write = WRITERS.get(extname(output).toLowerCase());
  if (!write) throw misuse(`-o must be a name that ends in .pdf, .html or .csv, but got ${quote(output)}.`);
  let file: PuzzleFile;
  if (from === undefined)
    file = await generateFromFlags(await loadPuzzleWords(flags, terminal), flags, terminal, USUAL_PUZZLES);
  else {
    const { bytes, name } = await readInput(from, "the puzzles", terminal);
    file = await readPuzzleFile(bytes, { name });
  }
  saveFile(output, await write(file, { title, clues, paper }));
  await terminal.note([`saved ${plural(file.puzzles.length, "puzzle")} and the key in ${output}`]);
  return DONE;
}
