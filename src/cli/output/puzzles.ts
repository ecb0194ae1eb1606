import { extname, resolve } from "node:path";
import type { Dictionary } from "../../dictionary/index.js";
import { plural, printedIn, quote, series } from "../../phrases/index.js";
import { type AnySet, hasPar, joinSets } from "../../puzzle/index.js";
import {
  fontFile,
  puzzleFileText,
  type SheetOptions,
  sheetCsv,
  sheetHtml,
  sheetPdf,
  sheetSvgs,
  wordingNotes,
} from "../../sheet/index.js";
import { misuse } from "../exit.js";
import { fingerprinter } from "../fingerprint.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";
import { isStandardOutput, saveFile } from "./save.js";

const MOST_PICTURES = 1000;

const SHEETS = { pdf: sheetPdf, html: sheetHtml, csv: sheetCsv };

export function checkPdfPath(path: string, terminal: Terminal): void {
  if (isStandardOutput(path) && terminal.streams.stdout.isTTY)
    throw misuse("a PDF cannot be shown in a terminal. Give -o a file, or add a pipe.");
}

/** Only a sheet has a place for the words that are in no ladder. */
export function exerciseNotes(sets: readonly AnySet[], what: string): string[] {
  const words = joinSets(sets).exercise.map(({ word, set }) => quote(printedIn(set, word)));
  return words.length > 0
    ? [`${what} has only ladders, so these words of the exercise are left out: ${series(words, "and")}.`]
    : [];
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

/** Several are numbered, to one width so that they sort in order. */
async function savePictures(
  sets: readonly AnySet[],
  path: string,
  options: SheetOptions,
  terminal: Terminal,
): Promise<void> {
  const count = joinSets(sets).puzzles.length;
  if (count === 0) throw misuse("there is no ladder to draw. Give -o a name that ends in .pdf or .html.");
  if (count > MOST_PICTURES)
    throw misuse(
      `that would be ${plural(count, "file")}. Ask for at most ${plural(MOST_PICTURES, "puzzle")}.`,
    );
  if (count > 1 && isStandardOutput(path))
    throw misuse(
      `standard output takes one picture, and these are ${count}. Give -o a name that ends in .svg.`,
    );
  const stem = path.slice(0, path.length - extname(path).length);
  const pathOf = (i: number): string =>
    count > 1 ? `${stem}-${String(i + 1).padStart(String(count).length, "0")}${extname(path)}` : path;
  for (const [i, svg] of (await sheetSvgs(sets, options, fontFile)).entries())
    await saveFile(pathOf(i), svg, terminal);
  const what = plural(count, options.key === "only" ? "answer" : "puzzle");
  await terminal.note([
    ...exerciseNotes(sets, "A picture"),
    ...(options.paper ? ["a picture is as large as its puzzle, so --paper is not used"] : []),
    ...(options.support?.includes("list")
      ? ["a picture has no place for this week's list, so --support list is not used"]
      : []),
    ...(isStandardOutput(path)
      ? []
      : [`saved ${what} in ${pathOf(0)}${count > 1 ? ` to ${pathOf(count - 1)}` : ""}`]),
    ...(options.key
      ? []
      : [
          "a picture has no key. For the answer, give worksheet the same seed or puzzle file, with --key-only",
        ]),
  ]);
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

/** Checks `--save` before any work is done, and returns what saves the set. */
export function keeperFor(
  { save: path, title, instructions }: Flags,
  output: string,
  terminal: Terminal,
): (sets: readonly AnySet[]) => Promise<void> {
  if (path === undefined) return async () => {};
  if (extname(path).toLowerCase() !== ".json" || resolve(path) === resolve(output))
    throw misuse("give --save a name of its own that ends in .json.");
  return ([set]) =>
    savePuzzleFile(
      { ...(set as AnySet), ...(title && { title }), ...(instructions && { instructions }) },
      path,
      terminal,
    );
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
