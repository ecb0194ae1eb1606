// Cuts JSON, or the literals of source code, into lists of items.
import { isRecord } from "../../expect.js";
import type { Branch } from "../containers/document.js";
import { share } from "../containers/lines.js";
import { isCount } from "../entry.js";
import { meaningOf, stemOf } from "./column-names.js";

/** Items that stood together. Lists of one `group` are parts of a whole, as weeks are. */
export interface List {
  name: string;
  group: string;
  items: unknown[];
  /** The items were the keys of an object, with their values. */
  keyed?: boolean;
}

/** An object with more keys than this is no mere wrapper. */
export const FEW_KEYS = 10;

export const isScalar = (value: unknown): boolean => typeof value !== "object" || value === null;
const fieldOf = (value: unknown, meaning: string): unknown =>
  isRecord(value) ? Object.entries(value).find(([key]) => meaningOf(key) === meaning)?.[1] : undefined;
const holdsRecords = (value: unknown): boolean =>
  isRecord(value) || (Array.isArray(value) && value.some(holdsRecords));

/** How many texts without a space there are in a value. */
export const wordCount = (value: unknown): number =>
  isScalar(value)
    ? Number(typeof value === "string" && !/\s/.test(value))
    : Object.values(value as object).reduce((sum: number, item) => sum + wordCount(item), 0);

/** Whether an object's keys are the words, and its values only facts about them. */
function isKeyed(entries: readonly Branch[]): boolean {
  const sample = entries.slice(0, 1000);
  const values = sample.map(([, value]) => value);
  const hasWords = (value: unknown): boolean =>
    isRecord(value) && Object.keys(value).some((key) => /^words?$/i.test(key));
  if (share(sample, ([key]) => /\d|^\p{L}$/u.test(key)) > 0.5 && !values.every(isScalar)) return false;
  if (sample.every(([key]) => /\d/.test(key)) || values.some(hasWords)) return false;
  const isFact = (value: unknown): boolean =>
    Array.isArray(value)
      ? wordCount(value) <= value.length / 2 && !holdsRecords(value)
      : isScalar(value) ||
        (entries.length > 1 && (wordCount(value) === 0 || Object.values(value as object).some(isScalar)));
  return (
    entries.length > FEW_KEYS || (values.every(isFact) && !(values.some(isScalar) && values.some(isRecord)))
  );
}

/** A key and its value as a record: a number is the word's count, and a text its clue. */
function recordOf([word, value]: Branch): object {
  const fact = (meaning: string): unknown => (isRecord(value) ? fieldOf(value, meaning) : value);
  const [count, clue] = [fact("count"), [fact("clue") ?? fieldOf(value, "sentence")].flat()[0]];
  const isClue =
    typeof clue === "string" && /\p{L}/u.test(clue) && !(Array.isArray(value) && wordCount(clue) > 0);
  return { word, count: isCount(count) ? count : "", clue: isClue ? clue : "" };
}

/** Records that have no words of their own, but more records, give way to those. */
function listsInArray(name: string, items: unknown[]): List[] {
  const records = items.slice(0, 1000).filter(isRecord);
  if (records.length === 0 && items.some(holdsRecords)) return listsInArray(name, items.flat());
  const keys = [...new Set(records.flatMap(Object.keys))];
  const deeper = keys.filter((key) => records.some((each) => holdsRecords(each[key])));
  const hasWords = keys.some((key) => meaningOf(key) === "word" && !deeper.includes(key));
  const under = (key: string): unknown[] => items.filter(isRecord).flatMap((each) => each[key] ?? []);
  const inner = hasWords ? [] : deeper.flatMap((key) => listsInArray(key, under(key)));
  return inner.some((list) => wordCount(list.items) > 0) ? inner : [{ name, group: stemOf(name), items }];
}

/** `keyed` says whether the keys of the outermost object are the words, where that is not to be judged. */
export function listsIn([name, value]: Branch, keyed?: boolean): List[] {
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
  // The keys may be weeks, lengths or first letters.
  const stems = new Set(entries.map(([key]) => (key.length === 1 ? "" : stemOf(key))));
  const isWhole =
    values.length > 1 && stems.size === 1 && !lists.some((list) => meaningOf(list.name) === "word");
  return isWhole ? lists.map((list) => ({ ...list, group: [...stems].join() })) : lists;
}
