// A sample of a table: its header, and what each column holds.

import type { Candidate } from "../../errors/index.js";
import { isPronunciation } from "../clue.js";
import { filled, type Row, type Table } from "../containers/document.js";
import { isComment, share, withoutHtml } from "../containers/lines.js";
import { type Meaning, meaningOf } from "./column-names.js";
import { isWordInAnyForm, LONG_LINE } from "./decoration.js";
import { cellsAt, headerOf } from "./header.js";
import { Items } from "./items.js";
import { RULE } from "./layout.js";
import { spacedWords } from "./words.js";

const SAMPLE_ROWS = 500;
const MOST_COLUMNS = 2000;

export interface TableOptions {
  column: string | number | undefined;
  language: string | undefined;
  raw: boolean;
}

export interface Column extends Candidate {
  meaning: Meaning | undefined;
  /** Those of the sample that are filled. */
  cells: string[];
  /** The share of them that are one word, and how many words they list on average. */
  wordy: number;
  listed: number;
  entriesIn(cell: string): string[];
}

export interface Survey extends ReturnType<typeof headerOf> {
  columns: Column[];
  /** The whole sample, with any paragraphs between the rows. */
  top: Row[];
}

/** A lone "#" heads a column of numbers. */
export const isRemark = ({ cells }: Row): boolean =>
  isComment(cells.find(Boolean) ?? "") && cells.find(Boolean) !== "#";

/** The rows that hold something, without the markup of a flash card. */
export function* plainRows(table: Table): Generator<Row, void> {
  for (const row of table.rows()) {
    const hasMarkup = row.cells.some((cell) => /[<&[]|--/.test(cell));
    const cells = hasMarkup ? row.cells.map((cell) => withoutHtml(cell, "\n").trim()) : row.cells;
    if (!hasMarkup ? cells.some(Boolean) : cells.some(Boolean) && !RULE.test(cells.join("")))
      yield hasMarkup ? { ...row, cells } : row;
  }
}

function columnOf(name: string, number: number, cells: string[], { language, raw }: TableOptions): Column {
  const [items, meaning] = [new Items(cells, language), meaningOf(name)];
  // Under "Words", though not under "Word", spaces may be all that parts them.
  const spaced =
    meaning === "word" &&
    /s$/i.test(name) &&
    share(cells, (cell) => /^[^,;.]+$/.test(cell) && cell.split(" ").length > 2) > 0.5;
  const entriesIn = (cell: string): string[] => {
    const entries = raw ? [] : spaced ? spacedWords(cell, items) : items.in(cell);
    return entries.length === 1 || share(entries, isWordInAnyForm) >= 0.5 ? entries : [cell];
  };
  const entries = cells.map((cell) =>
    isPronunciation(cell.slice(0, 200)) ? [] : entriesIn(cell.slice(0, LONG_LINE)),
  );
  // "eight/eighth" is one entry with two forms.
  const isOne = (cell: string, at: number): boolean =>
    raw ||
    (share(entries[at] ?? [], isWordInAnyForm) === 1 && (entries[at]?.length === 1 || !/[,;\s]/.test(cell)));
  const wordy = cells.filter(isOne).length / cells.length;
  const listed = entries.flat().filter(isWordInAnyForm).length / cells.length;
  return { name, number, example: cells[0] ?? "", meaning, cells, wordy, listed, entriesIn };
}

export function surveyOf(table: Table, options: TableOptions): Survey {
  const top: Row[] = [];
  for (const row of plainRows(table))
    if ((options.raw || !isRemark(row)) && top.push(row) === SAMPLE_ROWS) break;
  const items = new Items(top.flatMap(filled).slice(0, SAMPLE_ROWS), options.language);
  const isEntry = (cell: string): boolean => items.only(cell.slice(0, 200)) !== undefined;
  const parts = headerOf(
    top,
    table,
    isEntry,
    /^(?:\d+|all|undefined)$/.test(String(options.column)) ? undefined : String(options.column),
  );
  const body = parts.body.filter((row) => !row.heading);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) => cellsAt(body, at)).flatMap((cells, at) =>
    cells.length > 0 ? columnOf(parts.header?.cells[at] ?? "", at + 1, cells, options) : [],
  );
  return { ...parts, body, columns, top };
}
