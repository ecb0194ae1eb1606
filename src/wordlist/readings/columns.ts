// The readings of a table: one of its columns, or all that hold words.

import { type Candidate, inputError } from "../../errors/index.js";
import { filled, type Table } from "../containers/document.js";
import { narrowed, share } from "../containers/lines.js";
import { stemOf } from "./column-names.js";
import { hasMarker, isCapitalised, isLatin, isWordInAnyForm, LONG_LINE } from "./decoration.js";
import { hasArticle } from "./items.js";
import type { Layout } from "./layout.js";
import { LineReader } from "./lines.js";
import { CERTAIN, CHOSEN, FORCED, LIKELY, POSSIBLE, type Proposal, SURE, WEAK } from "./reading.js";
import { readRows } from "./rows.js";
import { type Column, type Survey, surveyOf, type TableOptions } from "./survey.js";
import { isText } from "./words.js";

/** A cell with this many words, on average, is a list of them rather than a meaning. */
const LIST_IN_CELL = 2.5;

/** Where a text fits no better than this as a table, its columns are not offered. */
const DOUBTFUL_TABLE = 0.7;

const holdsWords = ({ wordy, listed, meaning }: Column): boolean =>
  wordy >= 0.3 || listed >= LIST_IN_CELL || (meaning === "word" && listed > 0);
const isVaried = ({ cells }: Column): boolean => new Set(cells).size > cells.length / 2;

/** Of the columns that hold words: those that are named so, or else a first one that the others seem to translate. */
function likeliest(wordy: Column[], rows: number): Column[] {
  const narrowings: ((column: Column) => boolean)[] = [
    ({ meaning }) => meaning === "word",
    ({ meaning }) => meaning === undefined || meaning === "language",
    ({ cells }) => cells.length > rows / 4,
    isVaried,
  ];
  const [first, ...others] = narrowings.reduce(narrowed, wordy);
  if (!first) return [];
  const translates = ({ name, cells, wordy, listed }: Column): boolean =>
    share(first.cells, hasArticle) - share(cells, hasArticle) > 0.2 ||
    share(first.cells, isLatin) - share(cells, isLatin) > 0.5 ||
    (!name &&
      first.wordy - wordy > Math.max(0.2, 1 / cells.length) &&
      (listed < LIST_IN_CELL || !first.cells.every(isCapitalised)));
  return others.every(translates) ? [first] : [first, ...others];
}

/** Whether the words fill a grid, with nothing to tell its columns apart. They are then one list. */
function isGrid({ header, body, columns }: Survey, wordy: Column[], declared: boolean): boolean {
  if (wordy.length < 2) return false;
  if (header)
    return (
      new Set(wordy.slice(wordy.length > 2 && !wordy[1]?.name ? 1 : 0).map(({ name }) => stemOf(name)))
        .size === 1 && filled(header).length > 0
    );
  const isRagged = body.some((row) => filled(row).length !== columns.length);
  const isNumbered = wordy.every(({ cells }) => cells.every(hasMarker));
  return (
    wordy.length >= 0.8 * columns.length &&
    (body.length === 1 || isNumbered || (columns.length > 2 && (isRagged || !declared)))
  );
}

/** How well it fits to take the text for a table at all. */
function fitAsTable(
  { declared, paragraphs, format }: Table,
  { header, body, columns, top }: Survey,
  layout?: Layout,
): number {
  const strays = paragraphs
    ? top.filter(
        ({ cells, heading }) => cells.length === 1 && !(declared && (heading || isText(cells[0] ?? ""))),
      )
    : [];
  // In "bold - brave, daring", the comma divides no columns.
  const isCutLate =
    format === "csv" &&
    share(body, ({ cells }) => Boolean(layout?.lineOf(cells[0] ?? "", 0).parts?.tail)) > 0.5;
  const isOneLine = !declared && !header && (columns.length === 1 || top.length === 1);
  if (layout && (isCutLate || isOneLine || strays.length > top.length / 2)) return FORCED;
  if (header) return CERTAIN;
  // Nor need it in "bag, rag | bed", where there is nothing but words.
  const isAllWords = ({ cells }: Column): boolean => cells.every((cell) => layout?.items.only(cell));
  if (
    !declared &&
    format === "csv" &&
    columns.some(({ listed }) => listed > 1.5) &&
    columns.every(isAllWords)
  )
    return POSSIBLE;
  return columns.length === 1 ? SURE * (columns[0]?.wordy ?? 0) : declared ? CERTAIN : SURE;
}

/** The column or the list that the `column` option names or numbers. */
export function chosen<T extends Candidate>(all: readonly T[], column: string | number): T | undefined {
  const wanted = String(column).trim().toLowerCase();
  return (
    all.find(({ name }) => typeof column === "string" && name.toLowerCase() === wanted) ??
    all.find(({ number }) => String(number) === wanted)
  );
}

export const plain = ({ name, number, example }: Candidate): Candidate => ({ name, number, example });

/** `layout` is that of the text that the table stands in, if it does. */
export function proposeColumns(table: Table, options: TableOptions, layout?: Layout): Proposal[] {
  const survey = surveyOf(table, options);
  const { columns, body } = survey;
  const asTable = fitAsTable(table, survey, layout);
  const propose = (words: Column[], fit: number): Proposal => {
    const wordsIn = (cells: readonly string[]): string[] =>
      words
        .flatMap(({ number, entriesIn }) => entriesIn(cells[number - 1]?.slice(0, LONG_LINE) ?? ""))
        .filter(isWordInAnyForm);
    const [only] = words.length === 1 ? words : [];
    const paragraphs = (): LineReader | undefined =>
      table.paragraphs && layout ? new LineReader(layout, "clues") : undefined;
    return {
      ...{ reading: only ? "column" : "columns", format: table.format, column: only && plain(only), fit },
      farFetched:
        asTable <= DOUBTFUL_TABLE || (grid && !table.declared && !survey.header && layout !== undefined),
      found: new Map(body.map(({ line, cells }) => [line, wordsIn(cells)])),
      read: (out) => readRows(table, survey, words, paragraphs(), out),
    };
  };
  const wordy = columns.some(holdsWords)
    ? columns.filter(holdsWords)
    : narrowed(columns, ({ listed }) => listed > 0).slice(0, 1);
  const all = narrowed(wordy, (column) => column.meaning !== "other" || isVaried(column));
  const grid = isGrid(
    survey,
    narrowed(wordy, ({ meaning }) => meaning !== "other"),
    table.declared,
  );
  const likely = grid ? [] : likeliest(wordy, body.length);
  const fitOf = (column: Column): number => {
    // The header of a grid may be that of its first column alone.
    if (grid) return survey.header && column === wordy[0] ? SURE : FORCED;
    if (!likely.includes(column)) return FORCED;
    if (!holdsWords(column)) return Math.min(WEAK, asTable);
    // In bare lines, two columns of words fit no better than a list does, unless one translates the other.
    const isBare = !table.declared && !survey.header && asTable > LIKELY && wordy.length > 1;
    return !isBare ? asTable : likely.length > 1 ? LIKELY : CERTAIN;
  };
  const proposals = wordy.map((column) => propose([column], fitOf(column)));
  // A grid in a text, with no header, is left to the readings of lines.
  const isWhole = all.length === 0 || (grid && (survey.header || !layout));
  if (all.length !== 1) proposals.push(propose(all, isWhole ? asTable : grid ? WEAK : FORCED));
  const isIdle = columns.length === 0 || (options.column === "all" && asTable === FORCED);
  if (options.column === undefined || isIdle) return proposals;
  const picked = options.column === "all" ? all : [chosen(columns, options.column) ?? []].flat();
  if (picked.length > 0) return [propose(picked, CHOSEN), ...proposals];
  throw inputError({
    kind: "no-such-column",
    column: String(options.column),
    candidates: columns.map(plain),
  });
}
