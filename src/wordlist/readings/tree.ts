// The readings of JSON and of source code. A tree is cut into lists, and each list is read as a table.
import { type Candidate, inputError, labelOf } from "../../errors/index.js";
import { isRecord } from "../../expect.js";
import type { Collector } from "../collector.js";
import type { Branch, Format, Row, Table } from "../containers/document.js";
import { narrowed, share } from "../containers/lines.js";
import { isCount } from "../entry.js";
import { meaningOf, stemOf } from "./column-names.js";
import { chosen, plain, proposeColumns } from "./columns.js";
import type { Proposal } from "./reading.js";
import type { TableOptions } from "./survey.js";

/** Items of one kind that stood together. Lists of one `group` are parts of a whole, as weeks are. */
interface List {
  name: string;
  group: string;
  items: unknown[];
  /** The items were the keys of an object, with their values. */
  keyed?: boolean;
}

/** An object with more keys than this is no mere wrapper. */
const FEW_KEYS = 10;
/** This many lists side by side, with nothing else, are topics. Fewer may be a game's answers and its guesses. */
const TOPICS = 4;

const isScalar = (value: unknown): boolean => typeof value !== "object" || value === null;
const textOf = (value: unknown): string =>
  Array.isArray(value) ? value.map(textOf).join("\n") : isScalar(value) ? String(value ?? "").trim() : "";
const fieldOf = (value: unknown, meaning: string): unknown =>
  isRecord(value) ? Object.entries(value).find(([key]) => meaningOf(key) === meaning)?.[1] : undefined;
const holdsRecords = (value: unknown): boolean =>
  isRecord(value) || (Array.isArray(value) && value.some(holdsRecords));
const wordCount = (value: unknown): number =>
  isScalar(value)
    ? Number(typeof value === "string" && !/\s/.test(value))
    : Object.values(value as object).reduce((sum: number, item) => sum + wordCount(item), 0);

function listsInArray(name: string, items: unknown[]): List[] {
  const records = items.slice(0, 1000).filter(isRecord);
  if (records.length === 0 && items.some(holdsRecords)) return listsInArray(name, items.flat());
  const keys = [...new Set(records.flatMap(Object.keys))];
  if (
    keys.length > records.length / 2 &&
    records.length > 2 &&
    records.every((each) => Object.keys(each).length === 1)
  )
    return listsIn([name, Object.fromEntries(items.filter(isRecord).flatMap(Object.entries))]);
  const deeper = keys.filter((key) => records.some((each) => holdsRecords(each[key])));
  const hasWords = keys.some((key) => meaningOf(key) === "word" && !deeper.includes(key));
  const inner = hasWords
    ? []
    : deeper.flatMap((key) =>
        listsInArray(
          key,
          items.filter(isRecord).flatMap((each) => each[key] ?? []),
        ),
      );
  return inner.some((list) => wordCount(list.items) > 0) ? inner : [{ name, group: stemOf(name), items }];
}

/** Whether an object's keys are the words, and its values only facts about them. */
function isKeyed(entries: readonly Branch[]): boolean {
  const sample = entries.slice(0, 1000);
  const values = sample.map(([, value]) => value);
  if (
    share(sample, ([key]) => /\d/.test(key)) > 0.5 ||
    values.some((value) => fieldOf(value, "word") !== undefined)
  )
    return false;
  if (entries.length > FEW_KEYS)
    return entries.length > 200 || share(values, (value) => wordCount(value) < 5) > 0.5;
  const isFact = (value: unknown): boolean =>
    Array.isArray(value)
      ? wordCount(value) <= value.length / 2 && !holdsRecords(value)
      : isScalar(value) || (entries.length > 1 && Object.values(value as object).some(isScalar));
  return values.every(isFact) && !(values.some(isScalar) && values.some(isRecord));
}

function listsIn([name, value]: Branch, keyed?: boolean): List[] {
  if (Array.isArray(value)) return listsInArray(name, value);
  if (!isRecord(value)) return [];
  const entries = Object.entries(value);
  // One line of JSON Lines is a record, not an object keyed by word.
  if (!keyed && typeof value.word === "string" && entries.every(([key]) => meaningOf(key)))
    return listsInArray(name, [value]);
  if (keyed ?? isKeyed(entries))
    return [{ name, group: stemOf(name), items: entries.map(recordOf), keyed: true }];
  const values = Object.values(value);
  if (values.every((each) => isScalar(each) || typeof fieldOf(each, "word") === "string"))
    return listsInArray(name, values);
  const lists = entries.flatMap((entry) => listsIn(entry));
  const areNumbered = values.length > 1 && new Set(Object.keys(value).map(stemOf)).size === 1;
  const areTopics = new Set(lists.map(({ group }) => group)).size >= TOPICS && !values.some(isScalar);
  const isWhole = (areNumbered || areTopics) && !lists.some((list) => meaningOf(list.name) === "word");
  return isWhole
    ? lists.map((list) => ({ ...list, group: stemOf(areNumbered ? (entries[0]?.[0] ?? "") : name) }))
    : lists;
}

/** A key and its value as a record: a number is the word's count, and a text its clue. */
function recordOf([word, value]: Branch): object {
  const fact = (meaning: string): unknown => (isRecord(value) ? fieldOf(value, meaning) : value);
  const [count, clue] = [fact("count"), [fact("clue") ?? fieldOf(value, "sentence")].flat()[0]];
  const isClue =
    typeof clue === "string" && /\p{L}/u.test(clue) && !(Array.isArray(value) && wordCount(clue) > 0);
  return { word, count: isCount(count) ? count : "", clue: isClue ? clue : "" };
}

function tableOf(items: readonly unknown[], format: Format): Table {
  const keys = [...new Set(items.filter(isRecord).slice(0, 1000).flatMap(Object.keys))].slice(0, 50);
  const names = keys.length > 0 ? keys : items.some(Array.isArray) ? undefined : ["word"];
  const before = Array<string>(Math.max(0, keys.map(meaningOf).indexOf("word"))).fill("");
  const cellsOf = (item: unknown): string[] => {
    if (isRecord(item)) return keys.map((key) => (Object.hasOwn(item, key) ? textOf(item[key]) : ""));
    return Array.isArray(item) && !names ? item.map(textOf) : [...before, textOf(item)];
  };
  function* rows(): Generator<Row, void> {
    for (const [i, item] of items.entries()) yield { line: i + 1, cells: cellsOf(item) };
  }
  return { format, rows, declared: names !== undefined, names };
}

/** Every key and text in a tree. */
function* textsIn(value: unknown): Generator<string, void> {
  if (typeof value === "string") yield value;
  else if (!isScalar(value))
    for (const item of Array.isArray(value) ? value : Object.entries(value as object)) yield* textsIn(item);
}

export function proposeTree(
  tree: readonly Branch[],
  format: Format,
  options: TableOptions,
  keyed?: true,
): Proposal[] {
  const all = tree
    .flatMap(([name, value]) => listsIn([name, isScalar(value) ? [value] : value], keyed))
    .map((list, i): List & Candidate => ({
      ...list,
      number: i + 1,
      example: textOf(list.items[0]).split("\n")[0] ?? "",
    }));
  if (all.length === 0 || typeof tree[0]?.[1] === "number") throw inputError({ kind: "no-array" });
  const wordy = narrowed(all, ({ items }) => wordCount(items.slice(0, 100)) > 0);
  // Code has small arrays of its own, such as a few colours. They do not rival a list.
  const longest = wordy.reduce((most, { items }) => Math.max(most, items.length), 0);
  const named = narrowed(wordy, ({ name }) => meaningOf(name) === "word");
  const rivals = narrowed(named, ({ items }) => items.length >= 20 || items.length * 10 > longest);
  const { column } = options;
  const pick =
    column === undefined || (all.length === 1 && all[0]?.name !== column) ? undefined : chosen(all, column);
  const hasFields = (list: List): boolean => !list.keyed && !list.items.every(isScalar);
  if (column !== undefined && column !== "all" && !pick && all.length > 1 && !all.some(hasFields))
    throw inputError({ kind: "no-such-column", column: String(column), candidates: all.map(plain) });

  let lists = wordy.filter(({ group }) => rivals.some((rival) => rival.group === group));
  const isSettled = new Set(lists.map(({ group }) => group)).size === 1;
  if (pick) lists = all.filter((list) => list === pick || (list.name === column && !isSettled));
  else if (column === "all") lists = wordy;
  else if (column === undefined && !isSettled)
    throw inputError({ kind: "ambiguous-column", of: "array", candidates: lists.map(plain), grid: true });

  const table = tableOf(
    lists.length === 1 ? (lists[0]?.items ?? []) : lists.flatMap(({ items }) => items),
    format,
  );
  const isUsedUp =
    pick || (column === "all" && lists.length > 1 && table.names?.some((name) => meaningOf(name) === "word"));
  const [first] = lists as [List & Candidate];
  return proposeColumns(table, { ...options, column: isUsedUp ? undefined : column }).map((proposal) => ({
    ...proposal,
    ...(!lists.some(hasFields) && {
      reading: first.keyed ? "keys" : lists.length === 1 && first.name ? "column" : "columns",
      column: lists.length === 1 && !first.keyed && first.name ? plain(first) : undefined,
    }),
    read(out: Collector) {
      proposal.read(out);
      out.unread.push(...wordy.filter((list) => !lists.includes(list)).map(labelOf));
      out.accountFor(textsIn(tree));
    },
  }));
}
