// Rows of cells, from CSV, a workbook or JSON: finds the header and the columns that matter.

import { type Candidate, labelOf } from "../../errors/input.js";
import { ambiguous, chosen } from "../choose.js";
import type { Collector } from "../collector.js";
import { countReader, isNumber } from "../counts.js";
import { type Meaning, meaningOf } from "../headings.js";
import { isComment, share } from "../lines.js";
import { isWord } from "../spelling.js";

export type Row = readonly string[];

export interface TableOptions {
  column: string | number | undefined;
  /** The file says that it is a table, so a lone heading is a heading and a grid of words is not one list. */
  declared: boolean;
  /** The names of the columns, where they come from outside the rows. */
  header?: Row;
}

interface Column extends Candidate {
  meaning: Meaning | undefined;
  /** A sample of the cells that are filled. */
  cells: string[];
}

/** What stands in a column of numbers where one is missing or oddly written. It is no heading. */
const FOR_A_NUMBER = /^(n\/a|nan|null|none|-|[+-]?inf(inity)?|#[A-Z/0]+[!?]?|\p{Nd}+)$/iu;
const SAMPLE_ROWS = 1000;
const HEADER_ROWS = 12;
const MOST_COLUMNS = 2000;

const filled = (row: Row): string[] => row.filter((cell) => cell !== "");
const cellsOf = (rows: readonly Row[], at: number): string[] => filled(rows.map((row) => row[at] ?? ""));
const looksLikeWord = (cell: string): boolean => isWord(cell.slice(0, 200).normalize("NFC"));

function isHeader(row: Row, below: readonly Row[], { column, declared }: TableOptions): boolean {
  const cells = filled(row);
  if (
    typeof column === "string" &&
    !isNumber(column) &&
    cells.some((cell) => cell.toLowerCase() === column.toLowerCase())
  )
    return true;
  if (cells.some((cell) => isNumber(cell) || FOR_A_NUMBER.test(cell))) return false;
  const meanings = cells.map(meaningOf);
  if (below.length === 0) return declared && cells.length > 1 && meanings.every(Boolean);
  if (cells.length === 1) return declared && meanings[0] === "word";
  if (row.some((cell, at) => cell !== "" && share(cellsOf(below, at), isNumber) > 0.8)) return true;
  if (meanings.every(Boolean) || (meanings.filter(Boolean).length > 1 && meanings.includes("word")))
    return true;
  if (cells.some((cell) => cell.split(" ").length > 3)) return false;
  if (declared && meanings.some((meaning) => meaning === "word" || meaning === "clue")) return true;
  const lower = (cell: string): boolean => /^\p{Ll}/u.test(cell);
  return (
    cells.every((cell) => /^\p{Lu}/u.test(cell)) &&
    declared &&
    below.every((other) => filled(other).some(lower))
  );
}

/** The header, if there is one, and the index at which the data starts, below any title rows. */
function layout(rows: readonly Row[], options: TableOptions): [header: Row, data: number] {
  if (options.header) return [options.header, 0];
  const sample = rows.slice(0, SAMPLE_ROWS);
  const widths = sample.map((row) => filled(row).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  // A row that does not look like data may be a title. The header is the last of them, or comes next.
  const unlikeData = (row: Row): boolean => {
    const cells = filled(row);
    return cells.length < usual || !cells.some(looksLikeWord);
  };
  const top = Math.min(
    Math.max(
      0,
      sample.findIndex((row) => !unlikeData(row)),
    ),
    HEADER_ROWS,
  );
  // A row such as "Teacher, Smith" can hide the header below it, so one that names the words is sought further.
  const named = sample
    .slice(0, HEADER_ROWS)
    .findIndex(
      (row, at) =>
        filled(row).length > 1 &&
        row.some((cell) => meaningOf(cell) === "word") &&
        filled(row).every((cell) => meaningOf(cell)) &&
        (options.declared || at <= top),
    );
  const candidates = named >= 0 ? [named] : Array.from({ length: top + 1 }, (_, i) => top - i);
  const header = candidates.find((at) => isHeader(sample[at] ?? [], sample.slice(at + 1), options));
  if (header !== undefined) return [sample[header] ?? [], header + 1];
  const isTitle = (row: Row): boolean => unlikeData(row) && /^\p{Lu}.*\s/u.test(filled(row)[0] ?? "");
  return [
    [],
    Math.max(
      0,
      sample.findIndex((row) => !isTitle(row)),
    ),
  ];
}

/** The columns that could be the words. Columns of a few repeated labels give way to the others. */
function wordColumns(columns: readonly Column[], rows: number, raw: boolean): Column[] {
  const named = columns.filter(({ meaning }) => meaning === "word");
  if (named.length > 0) return named;
  const wordy = columns.filter(({ cells }) => (raw ? cells.length > 0 : share(cells, looksLikeWord) >= 0.5));
  const narrowings: ((column: Column) => boolean)[] = [
    ({ meaning }) => meaning === undefined || meaning === "language",
    ({ cells }) => cells.length > rows / 4,
    ({ cells }) => new Set(cells).size > cells.length / 2,
  ];
  return narrowings.reduce((left, test) => (left.some(test) ? left.filter(test) : left), wordy);
}

/** Reads a table. Returns false, having read nothing, if it is only a list with several words to a line. */
export function readTable(allRows: readonly Row[], options: TableOptions, out: Collector): boolean {
  const rows = allRows.filter((row) => {
    const cells = filled(row);
    // A lone "#" heads a column of numbers.
    return (
      cells.length > 0 &&
      (out.options.raw || !isComment(cells[0] ?? "") || (cells[0] === "#" && cells.length > 1))
    );
  });
  const [header, data] = layout(rows, options);
  const sample = rows.slice(data, data + SAMPLE_ROWS);
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, ...sample.map((row) => row.length)));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const name = header[at] ?? "";
    const cells = cellsOf(sample, at);
    return { name, number: at + 1, example: cells[0] ?? "", meaning: meaningOf(name), cells };
  }).filter(({ cells }) => cells.length > 0);
  if (columns.length === 0) return true;

  const candidates =
    options.column === undefined
      ? wordColumns(columns, sample.length, out.options.raw)
      : [chosen(columns, options.column)];
  if (candidates.length > 1) {
    const grid = header.length === 0 && candidates.length === columns.length;
    const ragged = sample.some((row) => filled(row).length !== columns.length);
    if (grid && (sample.length === 1 || (columns.length > 2 && (ragged || !options.declared)))) return false;
    throw ambiguous("column", candidates, header.length === 0);
  }
  const words = candidates[0] ?? columns[0];
  if (!words) return true;

  const others = columns.filter((column) => column !== words);
  const find = (meaning: Meaning, looks: (cell: string) => boolean): Column | undefined =>
    others.find((column) => column.meaning === meaning) ??
    others.findLast((column) => !column.meaning && !column.name && share(column.cells, looks) > 0.5);
  const counts = find("count", isNumber);
  const clues = find("clue", (cell) => /\p{L}/u.test(cell) && /\s/.test(cell));
  const readCount = countReader(counts?.cells ?? []);
  const cell = (row: Row, column: Column | undefined): string => row[(column?.number ?? 0) - 1] ?? "";
  const body = rows.slice(data);
  const countOf = (row: Row): number => readCount(cell(row, counts)) ?? 0;
  const last = body.at(-1) ?? [];
  if (body.length > 2 && /^(grand )?total:?$/i.test(cell(last, words)) && countOf(last) > 0) {
    const sum = body.reduce((total, row) => total + countOf(row), 0);
    if (sum === 2 * countOf(last)) out.leftOut(cell(body.pop() ?? [], words), "sum");
  }
  for (const row of body) {
    // A long table may repeat its header on each page.
    if (header.length > 1 && row.every((text, at) => text === (header[at] ?? ""))) continue;
    out.add(cell(row, words), readCount(cell(row, counts)), cell(row, clues));
  }
  out.column = labelOf(words);
  if (words.name && !options.header && options.column === undefined && !header.some(meaningOf)) {
    out.leftOut(words.name, "header");
  }
  const title = filled(rows[0] ?? [])[0];
  if (title && data > (header.length > 0 ? 1 : 0)) out.leftOut(title, "title");
  return true;
}
