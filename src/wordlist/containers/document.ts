// What every container gives, and every reader of lists, pairs and answers starts from.

export const FORMATS = ["list", "csv", "tsv", "xlsx", "json", "source", "hunspell", "graphbase"] as const;

/** A shape of file. `list` is any words on lines; `json` includes JSON Lines. */
export type Format = (typeof FORMATS)[number];

export interface Row {
  /** Its number, from 1. */
  line: number;
  /** A paragraph is a row of one cell. A cell may have several lines. */
  cells: readonly string[];
  /** The file itself sets it apart: by its style, by a rule below it, or by merging all its cells. */
  heading?: boolean;
  /** It has a quotation mark that is never closed, so its cells were cut at every delimiter. */
  spoiled?: boolean;
}

export interface Table {
  format: Format;
  rows(): Iterable<Row>;
  /** The file says that it is a table. Otherwise its lines only have a delimiter in common. */
  declared: boolean;
  /** Paragraphs may stand between its rows, so a row of one cell is no part of it. */
  paragraphs?: boolean;
  /** The names of the columns, where they come from outside the rows. */
  names?: readonly string[];
}

/** A value of JSON or of source code, with the name that it has there. */
export type Branch = [name: string, value: unknown];

/** A file as paragraphs; and as a table or a tree too, if it is one. */
export interface Document {
  format: Format;
  /** A line for each paragraph or row, with tabs between cells. */
  text: string;
  table?: Table;
  tree?: Branch[];
  /** Absent for a workbook. */
  encoding?: string;
  /** The file's name, or that which it has in an archive. */
  name?: string;
  affixes?: Uint8Array;
  sheet?: { name: string; hidden: boolean };
}

export const filled = ({ cells }: Pick<Row, "cells">): string[] => cells.filter((cell) => cell !== "");

/** A long run of empty rows is cut to this, which shifts the numbers of the lines below it. */
const LONGEST_GAP = 100;

/** Rows as lines with the same numbers. A heading ends in a colon, as it would in plain text. */
export function textOf(rows: readonly Row[]): string {
  const lines = rows.map(({ line, cells, heading }, i) => {
    const gap = Math.max(i === 0 ? 0 : 1, Math.min(LONGEST_GAP, line - (rows[i - 1]?.line ?? 1)));
    const text = cells.join("\t").replace(/[\r\n]+/g, "\t");
    return "\n".repeat(gap) + (heading ? `${text.trim().replace(/:$/, "")}:` : text);
  });
  return lines.join("");
}

/** A header is sought among this many rows. */
export const HEADER_ROWS = 12;

/** Parts rows at their header, if they have one. Titles may stand above it, but no row that `isData`. */
export function underHeader(
  rows: readonly Row[],
  isHeader: (row: Row, at: number) => boolean,
  isData: (row: Row) => boolean,
): { titles: Row[]; header?: Row; body: Row[] } {
  const at = rows.slice(0, HEADER_ROWS).findIndex((row, i) => isHeader(row, i) || isData(row));
  const header = rows[at];
  if (!header || !isHeader(header, at)) return { titles: [], body: [...rows] };
  return { titles: rows.slice(0, at), header, body: rows.slice(at + 1) };
}
