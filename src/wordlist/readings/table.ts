// Rows of cells, from CSV, a workbook or JSON: finds the header and the columns that matter.

import { type Candidate, labelOf } from "../../errors/index.js";
import { quote, series } from "../../text.js";
import { isPronunciation } from "../clue.js";
import type { Collector } from "../collector.js";
import { isComment, share } from "../containers/lines.js";
import type { Row } from "../containers/xlsx.js";
import { ambiguous, chosen } from "./choose.js";
import { countReader, isNumber } from "./counts.js";
import { type Meaning, meaningOf } from "./headings.js";
import { hasArticle, hasMarker, Items, isWordItem } from "./items.js";
import { readList } from "./list.js";

type Cells = readonly string[];

export interface TableOptions {
  column: string | number | undefined;
  /** Where several columns could be the words, all are. */
  everyColumn?: boolean;
  /** The file says that it is a table, so a lone heading is a heading and a grid of words is not one list. */
  declared: boolean;
  /** The names of the columns, where they come from outside the rows. */
  header?: Cells;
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

const filled = (row: Cells): string[] => row.filter((cell) => cell !== "");
const cellsOf = (rows: readonly Cells[], at: number): string[] => filled(rows.map((row) => row[at] ?? ""));
const looksLikeWord = (cell: string): boolean =>
  !isPronunciation(cell) &&
  (isWordItem(cell.slice(0, 200)) || hasArticle(cell.slice(0, 200).replace(/,.*/s, "")));

function isHeader(row: Cells, below: readonly Cells[], { column, declared }: TableOptions): boolean {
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
function layout(rows: readonly Cells[], options: TableOptions): [header: Cells, data: number] {
  if (options.header) return [options.header, 0];
  const sample = rows.slice(0, SAMPLE_ROWS);
  const widths = sample.map((row) => filled(row).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  // A row that does not look like data may be a title. The header is the last of them, or comes next.
  const unlikeData = (row: Cells): boolean => {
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
  const isTitle = (row: Cells): boolean => unlikeData(row) && /^\p{Lu}.*\s/u.test(filled(row)[0] ?? "");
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

function isData({ cells }: Row, raw: boolean): boolean {
  const first = cells.find((cell) => cell !== "");
  // A lone "#" heads a column of numbers. A Markdown table has a row of dashes.
  if (first === undefined || (first.includes("---") && !raw && /^:?-+:?$/.test(first))) return false;
  return raw || !isComment(first) || (first === "#" && filled(cells).length > 1);
}

/** Reads every cell as an entry, for a table that is only a list with several words to a line. */
export function readCells(rows: readonly Row[], out: Collector): void {
  const text = rows.map(({ cells }) =>
    filled(cells)
      .join("\t")
      .replace(/[\r\n]+/g, "\t"),
  );
  if (out.options.raw) for (const { cells } of rows) for (const cell of cells) out.add(cell);
  else
    readList(
      text
        .map((line, i) => "\n".repeat(Math.min(100, (rows[i]?.line ?? 0) - (rows[i - 1]?.line ?? 1))) + line)
        .join(""),
      out,
    );
}

/** Reads the rows below the header, once the columns are known. */
function readBody(
  rows: Iterable<Row>,
  header: Cells,
  words: Column,
  others: readonly Column[],
  out: Collector,
): void {
  const find = (meaning: Meaning, looks: (cell: string) => boolean): Column | undefined =>
    others.find((column) => column.meaning === meaning) ??
    others.findLast((column) => !column.meaning && !column.name && share(column.cells, looks) > 0.5);
  const counts = find("count", isNumber);
  const clues = find("clue", (cell) => /\p{L}/u.test(cell) && /\s/.test(cell));
  const sentences = others.find(({ meaning }) => meaning === "sentence");
  const unread = others.filter(
    (column) => !column.meaning && column !== clues && column.cells.some((text) => /\p{L}/u.test(text)),
  );
  if (unread.length > 0)
    out.notes.push(
      `read the column ${quote(labelOf(words))}, not ${series(
        unread.map((column) => quote(labelOf(column))),
        "or",
        8,
      )}`,
    );
  const readCount = countReader(counts?.cells ?? []);
  const items = new Items(words.cells);
  const cell = (cells: Cells, column: Column | undefined): string =>
    (column && cells[column.number - 1]) || "";
  let [sum, counted] = [0, 0];
  for (const { line, cells } of rows) {
    out.line = line;
    const [word, count] = [cell(cells, words), counts && readCount(cell(cells, counts))];
    // A long table may repeat its header on each page.
    const isHeader = header.length > 1 && cells.every((text, at) => text === (header[at] ?? ""));
    const isSum = count === sum && counted > 1 && sum > 0 && /^(grand )?total:?$/i.test(word);
    if (isHeader || isSum) out.title(filled(cells).join(" "));
    else if (word !== "")
      out.add(
        out.options.raw ? word : items.wordIn(word),
        count,
        cell(cells, clues) || cell(cells, sentences),
      );
    else if (cells.some((text) => /\p{L}/u.test(text))) out.skip(filled(cells).join(" "));
    sum += count ?? 0;
    counted++;
  }
}

/** Reads a table. Returns false, having read nothing, if it is only a list with several words to a line. */
export function readTable(allRows: Iterable<Row>, options: TableOptions, out: Collector): boolean {
  const rows = (function* () {
    for (const row of allRows) if (isData(row, out.options.raw)) yield row;
  })();
  const top: Row[] = [];
  for (let next = rows.next(); !next.done && top.push(next.value) < SAMPLE_ROWS; ) next = rows.next();
  const [header, data] = layout(
    top.map(({ cells }) => cells),
    options,
  );
  const sample = top.slice(data).map(({ cells }) => cells);
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, ...sample.map((row) => row.length)));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const name = header[at] ?? "";
    const cells = cellsOf(sample, at);
    return { name, number: at + 1, example: cells[0] ?? "", meaning: meaningOf(name), cells };
  }).filter(({ cells }) => cells.length > 0);

  const candidates =
    options.column === undefined || columns.length === 0
      ? wordColumns(columns, sample.length, out.options.raw)
      : [chosen(columns, options.column)];
  if (candidates.length > 1) {
    const grid = header.length === 0 && candidates.length === columns.length;
    const ragged = sample.some((row) => filled(row).length !== columns.length);
    const numbered = candidates.every(({ cells }) => cells.every(hasMarker));
    if (grid && (sample.length === 1 || numbered || (columns.length > 2 && (ragged || !options.declared))))
      return false;
    if (!options.everyColumn) throw ambiguous("column", candidates, true);
  }
  for (const { line, cells } of top.slice(0, data)) {
    out.line = line;
    // A header that says what its columns hold needs no remark.
    out.title(
      filled(cells).join(" "),
      cells === header && (header.some(meaningOf) || options.column !== undefined),
    );
  }
  const words = candidates[0] ?? columns[0];
  const body = (function* () {
    yield* top.slice(data);
    yield* rows;
  })();
  if (candidates.length > 1) {
    const items = new Items(candidates.flatMap(({ cells }) => cells));
    for (const { line, cells } of body) {
      out.line = line;
      for (const { number } of candidates) out.add(items.wordIn(cells[number - 1] ?? ""));
    }
  } else if (words) {
    readBody(
      body,
      header,
      words,
      columns.filter((column) => column !== words),
      out,
    );
    out.column = labelOf(words);
  }
  return true;
}
