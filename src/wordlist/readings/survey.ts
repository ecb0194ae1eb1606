// A sample of a table: its header, and what each column holds.

import type { Candidate } from "../../errors/index.js";
import { isPronunciation } from "../clue.js";
import { filled, type Row, type Table } from "../containers/document.js";
import { isComment, share, withoutHtml } from "../containers/lines.js";
import { type Meaning, meaningOf } from "./column-names.js";
import { isWordInAnyForm, LONG_LINE } from "./decoration.js";
import { cellsAt, headerOf } from "./header.js";
import { hasArticle, Items } from "./items.js";
import { RULE } from "./layout.js";
import { spacedWords } from "./words.js";

const SAMPLE_ROWS = 500;
const MOST_COLUMNS = 200;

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
    if (cells.some(Boolean) && !(hasMarkup && RULE.test(cells.join(""))))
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
  // After the first column, "not warm" is a meaning however often "not" recurs.
  const isGloss = (cell: string): boolean => number > 1 && /^\p{L}+ \p{L}/u.test(cell) && !hasArticle(cell);
  // "eight/eighth" is one entry with two forms.
  const isOne = (cell: string, at: number): boolean =>
    raw ||
    (share(entries[at] ?? [], isWordInAnyForm) === 1 &&
      (entries[at]?.length === 1 || !/[,;\s]/.test(cell)) &&
      !isGloss(cell));
  const wordy = cells.filter(isOne).length / (cells.length || 1);
  const listed = entries.flat().filter(isWordInAnyForm).length / (cells.length || 1);
  return { name, number, example: cells[0] ?? "", meaning, cells, wordy, listed, entriesIn };
}

export function surveyOf(table: Table, options: TableOptions): Survey {
  const top: Row[] = [];
  for (const row of plainRows(table))
    if ((options.raw || !isRemark(row)) && top.push(row) === SAMPLE_ROWS) break;
  const items = new Items(top.flatMap(filled).slice(0, SAMPLE_ROWS), options.language);
  const isEntry = (cell: string): boolean => items.only(cell.slice(0, 200)) !== undefined;
  const { column } = options;
  const wanted =
    typeof column === "string" && !/^(?:\d+|all)$/.test(column) ? column.toLowerCase() : undefined;
  const parts = headerOf(top, table, isEntry, wanted);
  const body = parts.body.filter((row) => !row.heading);
  const names = parts.header?.cells ?? [];
  const width = Math.min(MOST_COLUMNS, Math.max(names.length, ...body.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, at) =>
    columnOf(names[at] ?? "", at + 1, cellsAt(body, at), options),
  );
  return {
    ...parts,
    body,
    top,
    columns: columns.filter(({ name, cells }) => cells.length > 0 || name.toLowerCase() === wanted),
  };
}
