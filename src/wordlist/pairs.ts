// Files of pairs: a start and an end on each line, in each row, or in each JSON value.
import { inFile, inputError, overLimit } from "../errors/index.js";
import { isRecord } from "../expect.js";
import { countLetters } from "../graph/letters.js";
import { MAX_WORDS } from "../limits.js";
import { quote } from "../text.js";
import { type Document, type Row, underHeader } from "./containers/document.js";
import { jsonRecords, looksLikeJson } from "./containers/json.js";
import { isComment } from "./containers/lines.js";
import { type Input, type OpenOptions, open } from "./containers/open.js";
import { rowsOf } from "./containers/structure.js";
import { isNumber } from "./readings/counts.js";
import { splitWords } from "./split.js";

/** A line of a file of pairs, counted from 1: its two words, or what is wrong with it. */
export type PairLine = { line: number; start: string; end: string } | { line: number; problem: string };

export interface PairOptions extends OpenOptions {
  /** Is told of each line above the header. */
  onTitle?(text: string): void;
}

const START = /^(start|from|source|begin|first|word ?1)( ?word)?$/;
const END = /^(end|to|target|goal|finish|last|second|word ?2)( ?word)?$/;
/** Room for two words at the limit of letters, with marks. */
const LONGEST_LINE = 100_000;

/** Where the start and the end stand among some names, if both do. */
export function endColumns(names: readonly string[]): [number, number] | undefined {
  const plain = names.map((name) => name.toLowerCase().replace(/[_-]/g, " "));
  const columns: [number, number] = [
    plain.findIndex((name) => START.test(name)),
    plain.findIndex((name) => END.test(name)),
  ];
  return columns.includes(-1) ? undefined : columns;
}

function pairOf({ line, cells }: Row, columns: [number, number] | undefined): PairLine {
  const chosen =
    columns && cells.length > Math.max(...columns) ? columns.map((at) => cells[at] ?? "") : cells;
  let words = chosen.every((cell) => /^[a-z]+$/i.test(cell))
    ? chosen
    : chosen.flatMap((cell) => splitWords(cell.slice(0, LONGEST_LINE)));
  // A number beside the two words numbers the row, or gives its answer.
  if (words.length > 2) words = words.filter((word) => !isNumber(word.replace(/\)$/, "")));
  const [start, end] = words;
  if (start !== undefined && end !== undefined && words.length === 2) return { line, start, end };
  return {
    line,
    problem: `expected two words, a start and an end, but got ${quote(cells.join(" ").trim())}.`,
  };
}

/** Two words of one length are a pair, even "from" and "last". Only the usual names of one length are a header. */
function couldBePair(row: Row): boolean {
  const pair = pairOf(row, undefined);
  if ("problem" in pair || /^(source target|word.?1 word.?2)$/i.test(`${pair.start} ${pair.end}`))
    return false;
  return countLetters(pair.start) === countLetters(pair.end);
}

/** Two words that are written alike are a pair, and no title. */
function isPair(row: Row): boolean {
  const [start = "", end = ""] = row.cells;
  const alike =
    /^\p{Lu}/u.test(start) === /^\p{Lu}/u.test(end) && /^\p{L}+$/u.test(start + end) && end !== "";
  return alike && (couldBePair(row) || !/\p{Lu}\p{Ll}/u.test(start));
}

async function pairsOfRows(document: Document, onTitle: PairOptions["onTitle"]): Promise<PairLine[]> {
  const rows: Row[] = [];
  for (const { line, cells } of await rowsOf(document)) {
    const first = cells.find(Boolean);
    if (first === undefined || isComment(first)) continue;
    const split = cells.length === 1 ? splitWords(first.slice(0, LONGEST_LINE)) : cells;
    if (rows.push({ line, cells: split }) > MAX_WORDS / 2) throw overLimit("words");
  }
  const { titles, header, body } = underHeader(
    rows,
    (row) => !!endColumns(row.cells) && !couldBePair(row),
    isPair,
  );
  for (const { cells } of titles) onTitle?.(cells.join(" "));
  const columns = header && endColumns(header.cells);
  return body.map((row) => pairOf(row, columns));
}

function pairOfValue({ line, value }: { line: number; value: unknown }): PairLine {
  if (value === undefined) return { line, problem: "this line is not valid JSON." };
  let ends: unknown[] = typeof value === "string" ? splitWords(value) : Array.isArray(value) ? value : [];
  if (isRecord(value)) ends = endColumns(Object.keys(value))?.map((at) => Object.values(value)[at]) ?? [];
  const [start, end] = ends.map((word) => typeof word === "string" && word.trim() !== "" && word);
  if (start && end && ends.length === 2) return { line, start, end };
  return {
    line,
    problem: `expected {"start": …, "end": …} or two words, but got ${quote(JSON.stringify(value))}.`,
  };
}

/** Reads pairs as people save them: CSV, tabs, spaces, arrows, JSON or a workbook, with or without a header. */
export function readPairs(bytes: Input, options: PairOptions = {}): Promise<PairLine[]> {
  return inFile(options.name, async () => {
    const document = await open(bytes, options);
    const records = looksLikeJson(document.text) ? jsonRecords(document.text) : undefined;
    const pairs = records?.map(pairOfValue) ?? (await pairsOfRows(document, options.onTitle));
    if (pairs.length === 0) throw inputError({ kind: "no-pairs" });
    return pairs;
  });
}
