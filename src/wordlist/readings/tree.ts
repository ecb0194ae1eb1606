import { type Candidate, inputError } from "../../errors/index.js";
import { isRecord } from "../../expect.js";
import type { Collector } from "../collector.js";
import { checkJsonSize, jsonLines, parseJson } from "../containers/json.js";
import { share } from "../containers/lines.js";
import type { Row } from "../containers/xlsx.js";
import { isCount } from "../entry.js";
import { ambiguous, chosen } from "./choose.js";
import { meaningOf } from "./headings.js";
import { readCells, readTable } from "./table.js";

type Column = string | number | undefined;

function cellText(value: unknown): string {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === "string" ? first.trim() : typeof first === "number" ? String(first) : "";
}

function readArray(items: readonly unknown[], column: Column, out: Collector): void {
  const rowsOf = <T>(test: (item: unknown) => item is T, cells: (item: T) => string[]): Row[] =>
    items.flatMap((item, i) => (test(item) ? [{ line: i + 1, cells: cells(item) }] : []));
  const header = [...new Set(items.filter(isRecord).slice(0, 1000).flatMap(Object.keys))].slice(0, 50);
  const objects = rowsOf(isRecord, (item) =>
    header.map((key) => (Object.hasOwn(item, key) ? cellText(item[key]) : "")),
  );
  if (objects.length > 0) readTable(objects, { column, declared: true, header }, out);
  const arrays = rowsOf(Array.isArray, (item) => item.map(cellText));
  if (arrays.length > 0 && !readTable(arrays, { column, declared: false }, out)) readCells(arrays, out);
  for (const [i, item] of items.entries()) {
    out.line = i + 1;
    if (typeof item !== "object") out.add(String(item));
  }
}

function readKeyed(entries: readonly [string, unknown][], out: Collector): void {
  for (const [word, value] of entries) {
    out.line++;
    const field = (meaning: string): unknown =>
      isRecord(value) ? Object.entries(value).find(([key]) => meaningOf(key) === meaning)?.[1] : value;
    const count = field("count");
    const clue = cellText(field("clue"));
    out.add(word, isCount(count) ? count : undefined, /\p{L}/u.test(clue) ? clue : "");
  }
}

function readObject(object: Record<string, unknown>, column: Column, out: Collector): void {
  const entries = Object.entries(object);
  const holdsWords = (value: unknown): boolean =>
    Array.isArray(value) &&
    share(value.slice(0, 100), (item) => typeof item === "object" || !/\s/.test(String(item))) > 0.5;
  const lists = entries
    .filter(([, value]) => holdsWords(value))
    .map(([name, value], i): Candidate & { items: unknown[] } => {
      const items = value as unknown[];
      return { name, number: i + 1, example: cellText(items), items };
    });
  const inner = entries.filter(
    ([key, value]) => isRecord(value) && (meaningOf(key) === "word" || key === "data"),
  );
  const named = lists.filter(({ name }) => meaningOf(name) === "word");

  if (lists.length === 0) {
    // "words" among a few fields is a wrapper; among many keys it is just one of the words.
    const wrapper = inner.length === 1 && entries.filter(([, value]) => isRecord(value)).length === 1;
    if (wrapper) readObject(inner[0]?.[1] as Record<string, unknown>, column, out);
    else if (entries.every(([key]) => /^\d+$/.test(key)) && !out.options.raw)
      readArray(Object.values(object), column, out);
    else readKeyed(entries, out);
  } else if (lists.length === 1) {
    out.column = lists[0]?.name;
    readArray(lists[0]?.items ?? [], column === out.column ? undefined : column, out);
  } else if (column === undefined && lists.every(({ name }) => /^(\d+|\p{L})$/u.test(name))) {
    // Grouped by length or by first letter.
    for (const { items } of lists) readArray(items, undefined, out);
  } else if (column === undefined && lists.length > 10 && lists.length === entries.length) {
    readKeyed(
      entries.map(([word]) => [word, undefined]),
      out,
    );
  } else {
    const list = column === undefined ? named.length === 1 && named[0] : chosen(lists, column);
    if (!list) throw ambiguous("array", lists);
    out.column = list.name;
    readArray(list.items, undefined, out);
  }
}

function parseLines(text: string): unknown[] | undefined {
  const values = jsonLines(text).map(({ value }) => value);
  return values.includes(undefined) ? undefined : values;
}

/** Reads JSON or JSON Lines. Returns false, having read nothing, if the text is neither. */
export function readJson(text: string, column: Column, out: Collector): boolean {
  checkJsonSize(text);
  const value = parseJson(text) ?? parseLines(text);
  if (value === undefined) return false;
  if (Array.isArray(value)) readArray(value, column, out);
  // One line of JSON Lines is a record, not an object keyed by word.
  else if (isRecord(value) && typeof value.word === "string" && Object.keys(value).every(meaningOf))
    readArray([value], column, out);
  else if (isRecord(value)) readObject(value, column, out);
  else if (typeof value === "string") out.add(value);
  else throw inputError({ kind: "no-array" });
  return true;
}
