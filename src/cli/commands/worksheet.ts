import { extname } from "node:path";
import { invalid } from "../../expect.js";
import { type PuzzleFile, readPuzzleFile } from "../../puzzle/index.js";
import { type SheetOptions, sheetOf, USUAL_PUZZLES } from "../../sheet/model.js";
import { plural } from "../../text.js";
import { DONE } from "../exit.js";
import { readInput, saveFile } from "../files.js";
import type { Flags } from "../flags.js";
import { generateFromFlags, loadPuzzleWords } from "../puzzle-source.js";
import type { Terminal } from "../terminal.js";

type Writer = (file: PuzzleFile, options: SheetOptions) => Promise<string | Uint8Array>;

const html: Writer = async (file, options) =>
  (await import("../../sheet/html.js")).sheetHtml(sheetOf(file, options));
const WRITERS = new Map<string, Writer>([
  [".pdf", async (file, options) => (await import("../../sheet/pdf.js")).sheetPdf(sheetOf(file, options))],
  [".html", html],
  [".htm", html],
  [".csv", async (file, options) => (await import("../../sheet/csv.js")).sheetCsv(file, options)],
]);

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = "", from, title, clues, paper } = flags;
  const write = WRITERS.get(extname(output).toLowerCase());
  if (!write) throw invalid("-o", "a name that ends in .pdf, .html or .csv", output);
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
