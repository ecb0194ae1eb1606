import { overLimit } from "../errors/arguments.js";
import { inFile } from "../errors/error.js";
import { inputError } from "../errors/input.js";
import { MAX_WORDS } from "../limits.js";
import { quote } from "../text.js";
import { isNumber } from "./counts.js";
import { DELIMITERS, isComment, linesOf } from "./lines.js";
import { open } from "./open.js";
import { splitWords } from "./split.js";

/** A line of a file of pairs, counted from 1: its two words, or what is wrong with it. */
export type PairLine = { line: number; start: string; end: string } | { line: number; problem: string };

const START = /^(start|from|source|begin|first|word ?1)( ?word)?$/;
const END = /^(end|to|target|goal|finish|last|second|word ?2)( ?word)?$/;
const HEADER_LINES = 10;
/** Room for two words at the limit of letters, with marks. */
const LONGEST_LINE = 100_000;

/** Cells by position. A pair never spans lines, so a stray quote spoils no line but its own. */
function cellsOf(line: string): string[] {
  const bare = line.replace(/"([^"]*)"/g, (_, cell: string) => cell.replace(/[\t;,|]/g, " "));
  const delimiter = DELIMITERS.find((char) => bare.trim().includes(char));
  return delimiter ? bare.split(delimiter).map((cell) => cell.trim()) : splitWords(bare);
}

/** The columns of the start and the end, if this row is a header. */
function headerOf(cells: readonly string[]): [number, number] | undefined {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[_-]/g, " "));
  const columns: [number, number] = [
    names.findIndex((name) => START.test(name)),
    names.findIndex((name) => END.test(name)),
  ];
  return columns.includes(-1) ? undefined : columns;
}

function pairOf(line: number, cells: readonly string[], columns: [number, number] | undefined): PairLine {
  let words = (
    columns && cells.length > Math.max(...columns) ? columns.map((at) => cells[at] ?? "") : cells
  ).flatMap(splitWords);
  // A number beside the two words numbers the row, or gives its answer.
  if (words.length > 2) words = words.filter((word) => !isNumber(word.replace(/\)$/, "")));
  const [start, end] = words;
  if (start !== undefined && end !== undefined && words.length === 2) return { line, start, end };
  return {
    line,
    problem: `expected two words, a start and an end, but got ${quote(cells.join(" ").trim())}.`,
  };
}

function* pairsOf(rows: () => Iterable<readonly string[]>): Generator<PairLine, void> {
  let headerLine = 0;
  let columns: [number, number] | undefined;
  let line = 0;
  for (const cells of rows()) {
    if (++line > HEADER_LINES) break;
    columns = headerOf(cells);
    if (columns) headerLine = line;
    // Titles may stand above a header, but pairs may not.
    if (columns || (cells.length === 2 && cells.every((cell) => /^\p{Ll}+$/u.test(cell)))) break;
  }
  line = 0;
  for (const cells of rows()) {
    const first = cells.find(Boolean);
    if (++line <= headerLine || first === undefined || isComment(first) || first.startsWith("sep=")) continue;
    yield pairOf(line, cells, columns);
  }
}

/** Reads pairs as people save them: CSV, tabs, spaces, arrows or a workbook, with or without a header. */
export function readPairs(bytes: Uint8Array | string, name?: string): Promise<PairLine[]> {
  return inFile(name, async () => {
    const opened = await open(bytes);
    const rows = function* (): Generator<readonly string[], void> {
      if ("sheets" in opened) yield* opened.sheets.find((sheet) => sheet.rows.length > 0)?.rows ?? [];
      else for (const line of linesOf(opened.text)) yield cellsOf(line.slice(0, LONGEST_LINE));
    };
    const pairs: PairLine[] = [];
    for (const pair of pairsOf(rows)) if (pairs.push(pair) > MAX_WORDS / 2) throw overLimit("words");
    if (pairs.length === 0) throw inputError({ kind: "no-pairs" });
    return pairs;
  });
}
