// Finds the header of a table of words, below any titles.

import { filled, HEADER_ROWS, type Row, type Table, underHeader } from "../containers/document.js";
import { share } from "../containers/lines.js";
import { meaningOf } from "./column-names.js";
import { isNumber } from "./counts.js";
import { isCapitalised } from "./decoration.js";

/** What stands in a column of numbers where one is missing or oddly written. It is no heading. */
const FOR_A_NUMBER = /^(n\/a|nan|null|none|-|[+-]?inf(inity)?|#[A-Z/0]+[!?]?|\p{Nd}+)$/iu;

export const cellsAt = (rows: readonly Row[], at: number): string[] =>
  filled({ cells: rows.map(({ cells }) => cells[at] ?? "") });

/** A header names columns, or differs from all the rows below it. */
function isHeader(
  row: Row,
  below: readonly Row[],
  declared: boolean,
  isEntry: (cell: string) => boolean,
): boolean {
  const cells = filled(row);
  const meanings = cells.map(meaningOf);
  if (cells.length === 1) return declared && meanings[0] === "word" && below.length > 0 && !row.heading;
  if (row.heading) return true;
  if (cells.some((cell) => isNumber(cell) || FOR_A_NUMBER.test(cell))) return false;
  if (below.length === 0) return declared && meanings.every(Boolean);
  if (row.cells.some((cell, at) => cell !== "" && share(cellsAt(below, at), isNumber) > 0.8)) return true;
  if (meanings.every(Boolean) || (meanings.filter(Boolean).length > 1 && meanings.includes("word")))
    return true;
  if (declared && meanings.includes("language") && cells.every(isCapitalised)) return true;
  if (cells.some((cell) => cell.split(" ").length > 3)) return false;
  if (
    cells.every((cell) => /\p{L}/u.test(cell) && /[\d:]$/.test(cell)) &&
    !/[\d:]$/.test(below[0]?.cells.join("") ?? "")
  )
    return true;
  const under = below.slice(0, HEADER_ROWS).flatMap(filled);
  const isUnlike = (test: (cell: string) => boolean): boolean =>
    under.length > cells.length && cells.every(test) && !under.some(test);
  if (isUnlike((cell) => !isEntry(cell)) || isUnlike(isCapitalised))
    return filled(below[0] ?? row).length === cells.length;
  if (!declared) return false;
  if (meanings.includes("word") || meanings.includes("clue")) return true;
  return cells.every(isCapitalised) && below.every((other) => !filled(other).every(isCapitalised));
}

/** Parts the first rows of a table. A row that has the `wanted` name is its header. */
export function headerOf(
  rows: readonly Row[],
  { names, declared, paragraphs }: Table,
  isEntry: (cell: string) => boolean,
  wanted: string | undefined,
): ReturnType<typeof underHeader> {
  if (names) return { titles: [], header: { line: 0, cells: names }, body: [...rows] };
  const inTable = rows.filter(({ cells }) => !paragraphs || cells.length > 1);
  const usual = inTable.map((row) => filled(row).length).sort((a, b) => a - b)[inTable.length >> 1] ?? 0;
  const isData = (row: Row): boolean => filled(row).length >= usual && row.cells.some(isEntry);
  const isNamed = (row: Row): boolean =>
    row.cells.some((cell) => cell.toLowerCase() === wanted) ||
    (filled(row).length > 1 && filled(row).every(meaningOf) && row.cells.map(meaningOf).includes("word"));
  // A row such as "Teacher, Smith" can hide the header below it, so one that names the words is sought further.
  const parts = inTable.slice(0, HEADER_ROWS).some(isNamed)
    ? underHeader(inTable, isNamed, (row) => !declared && isData(row))
    : underHeader(inTable, (row, at) => isHeader(row, inTable.slice(at + 1), declared, isEntry), isData);
  if (parts.header) return parts;
  const isTitle = (row: Row): boolean => !isData(row) && /^\p{Lu}.*\s/u.test(filled(row)[0] ?? "");
  const data = Math.max(
    0,
    inTable.findIndex((row) => !isTitle(row)),
  );
  return { titles: inTable.slice(0, data), body: inTable.slice(data) };
}
