import { existsSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import type { Dictionary } from "../../dictionary/index.js";
import { plural } from "../../phrases/index.js";
import { type AnySet, hasPar, joinSets } from "../../puzzle/index.js";
import {
  puzzleFileText,
  type SheetOptions,
  sheetCsv,
  sheetHtml,
  sheetPdf,
  wordingNotes,
} from "../../sheet/index.js";
import { misuse } from "../exit.js";
import { fingerprinter } from "../fingerprint.js";
import { identityOf, puzzleFilesIn } from "../input/files.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";
import { savePictures } from "./pictures.js";
import { detourNotes } from "./print-notes.js";
import { isStandardOutput, saveFile } from "./save.js";

const SHEETS = { pdf: sheetPdf, html: sheetHtml, csv: sheetCsv };

export function checkPdfPath(path: string, terminal: Terminal): void {
  if (isStandardOutput(path) && terminal.streams.stdout.isTTY)
    throw misuse("a PDF cannot be shown in a terminal. Give -o a file, or add a pipe.");
}

async function save(
  path: string,
  contents: string | Uint8Array,
  what: string,
  terminal: Terminal,
): Promise<void> {
  await saveFile(path, contents, terminal);
  if (!isStandardOutput(path)) await terminal.note([`saved ${what} in ${path}`]);
}

export async function saveSheet(
  sets: readonly AnySet[],
  path: string,
  format: keyof typeof SHEETS | "svg",
  options: SheetOptions,
  terminal: Terminal,
): Promise<void> {
  if (format === "pdf") checkPdfPath(path, terminal);
  // The columns of a CSV have the same names in every language.
  if (format !== "csv") await terminal.note(wordingNotes(sets, options, terminal.surface));
  await terminal.note(detourNotes(sets, options.clues));
  if (format === "svg") return savePictures(sets, path, options, terminal);
  const { puzzles, exercise } = joinSets(sets);
  const count = puzzles.length > 0 ? plural(puzzles.length, "puzzle") : plural(exercise.length, "word");
  const what = { with: `${count} and the key`, without: count, only: `the key to ${count}` }[
    options.key ?? "with"
  ];
  await save(path, await SHEETS[format](sets, options), what, terminal);
}

export function savePuzzleFile(file: AnySet, path: string, terminal: Terminal): Promise<void> {
  return save(path, puzzleFileText(file), plural(file.puzzles.length, "puzzle"), terminal);
}

/** Before any work is done, and any file is replaced. */
export function checkSaveFlag({ save: path, exclude = [] }: Flags, output: string): void {
  if (path === undefined) return;
  if (extname(path).toLowerCase() !== ".json" || resolve(path) === resolve(output))
    throw misuse("give --save a name of its own that ends in .json.");
  if (!existsSync(dirname(path)))
    throw misuse(`cannot write ${path}: there is no such folder. Make it first.`);
  const identity = identityOf(path);
  if (identity && puzzleFilesIn(exclude).some((each) => identityOf(each) === identity))
    throw misuse(
      `${path} is already there, among the puzzles to exclude. To print it again, take it with --from. For a new one, delete it or give --save another name.`,
    );
}

/** The puzzle file that `--save` asks for, if it does. */
export async function saveFlaggedSet(
  [set]: readonly AnySet[],
  { save: path, title, instructions }: Flags,
  terminal: Terminal,
): Promise<void> {
  if (!path || !set) return;
  const isReplaced = existsSync(path);
  await savePuzzleFile(
    { ...set, ...(title && { title }), ...(instructions && { instructions }) },
    path,
    terminal,
  );
  if (isReplaced)
    await terminal.note([`that replaced an older ${path}. To print a saved set again, take it with --from`]);
}

/** A line for each puzzle, which `check --batch` scores once it has an answer. */
export function saveQuestions(
  { puzzles }: AnySet,
  dictionary: Dictionary,
  path: string,
  terminal: Terminal,
): Promise<void> {
  const fingerprintOf = fingerprinter(dictionary);
  const lines = puzzles.map((puzzle, i) => {
    const fingerprint = hasPar(puzzle) ? fingerprintOf(puzzle.start, puzzle.allow) : undefined;
    return `${JSON.stringify({ id: i + 1, ...puzzle, fingerprint })}\n`;
  });
  return save(path, lines.join(""), plural(puzzles.length, "puzzle"), terminal);
}
