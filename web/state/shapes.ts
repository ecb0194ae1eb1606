// What the page saves under each key, and how older versions are read. The engine checks games and puzzles again.

import * as v from "valibot";
import { READINGS } from "../../src/errors/index.js";
import { isRecord } from "../../src/expect.js";
import { type GameState, isDate } from "../../src/puzzle/index.js";
import type { SheetOptions } from "../../src/sheet/browser.js";
import type { Entry, ReadOptions } from "../../src/wordlist/index.js";
import type { ListSummary } from "../engine/lists.js";
import type { Shape } from "./saved-store.js";

export interface SavedGame extends GameState {
  /** The player's own dates of opening and of finishing it. */
  begun?: string;
  ended?: string;
}

/** How a daily puzzle ended. It outlasts its game. */
export interface DailyResult {
  date: string;
  solved: boolean;
  atPar: boolean;
}

export interface Progress {
  /** The latest first. */
  games: SavedGame[];
  /** The dates of the daily puzzles that count toward a streak. */
  won: string[];
  results: DailyResult[];
  rejected: string[];
  hideAnswer: boolean;
  /** The level of hint that each hidden word of one pair has had. */
  revealed?: { pair: string; levels: [word: string, level: number][] };
  knowsRules: boolean;
  /** How sheets are printed. */
  printing: SheetOptions;
  /** The graphemes ticked on the phonics chart, with commas. */
  taught?: string;
  theme?: "light" | "dark";
}

/** A list whose bytes are in the browser's database, under its id. */
export interface ListRef {
  id: string;
  name: string;
  options: ReadOptions;
}

export interface OwnList extends ListRef, ListSummary {
  /** Version 1 kept the words themselves here. */
  entries?: Entry[];
}

export interface Sheet {
  id: string;
  /** The link that made it. */
  fragment: string;
  /** Absent for the built-in words. */
  list?: ListRef;
  /** Present once the link alone no longer gives it: when it was edited, or opened from a file. */
  file?: unknown;
}

const texts = v.array(v.string());
const fields = v.custom<Record<string, unknown>>(isRecord);
const date = v.custom<string>(isDate);
const listRef = v.object({ id: v.string(), name: v.string(), options: fields });
const count = v.pipe(v.number(), v.integer());

const GAME = v.object({ start: v.string(), end: v.string(), words: texts, allow: texts });
const REVEALED = v.object({ levels: v.array(v.array(v.unknown())) });
const SHEET = v.object({
  id: v.string(),
  fragment: v.string(),
  list: v.optional(listRef),
  file: v.optional(fields),
});
const reading = v.picklist(Object.keys(READINGS));
const OWN_LIST = v.object({
  ...listRef.entries,
  ...{ format: v.string(), encoding: v.nullish(v.string()), column: v.nullish(v.string()) },
  ...{
    sample: texts,
    alphabet: texts,
    notes: texts,
    reading: v.optional(reading),
    readings: v.optional(v.array(v.object({ reading, options: fields, sample: texts }))),
    count,
    clues: count,
    entries: v.nullish(v.array(v.unknown())),
  },
});

/** The sound items of a list, each with all its fields. */
function itemsOf<T>(value: unknown, schema: v.GenericSchema, damaged: () => void): T[] {
  const items = Array.isArray(value) ? value.filter((item) => v.is(schema, item)) : [];
  if (value !== undefined && !(Array.isArray(value) && value.length === items.length)) damaged();
  return items as T[];
}

export const PROGRESS: Shape<Progress> = {
  key: "word-ladder",
  version: 1,
  read: (saved, damaged) => ({
    ...saved,
    games: itemsOf(saved.games, GAME, damaged),
    won: itemsOf(saved.won, date, damaged),
    results: itemsOf(saved.results, v.object({ date }), damaged),
    rejected: itemsOf(saved.rejected, v.pipe(v.string(), v.regex(/\S/)), damaged),
    hideAnswer: saved.hideAnswer === true,
    revealed: v.is(REVEALED, saved.revealed) ? (saved.revealed as Progress["revealed"]) : undefined,
    knowsRules: saved.knowsRules === true,
    printing: v.is(fields, saved.printing) ? saved.printing : {},
    taught: v.is(v.string(), saved.taught) ? saved.taught : undefined,
    theme: v.is(v.picklist(["light", "dark"]), saved.theme) ? saved.theme : undefined,
  }),
};

/** An id for what version 1 saved without one. It is the same on every reading, and differs between devices. */
function idOf(saved: unknown): string {
  let hash = 0;
  for (const char of JSON.stringify(saved)) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) | 0;
  return `v1-${(hash >>> 0).toString(36)}`;
}

export const SHEETS: Shape<{ sheets: Sheet[] }> = {
  key: "word-ladder:sheet",
  version: 2,
  read({ sheets, fragment, file }, damaged) {
    // Version 1 held one sheet.
    const first =
      fragment === undefined && file === undefined ? [] : [{ id: idOf([fragment, file]), fragment, file }];
    return { sheets: itemsOf(sheets ?? first, SHEET, damaged) };
  },
};

export const LIST: Shape<{ list?: OwnList }> = {
  key: "word-ladder:list",
  version: 2,
  read({ list: saved }, damaged) {
    const list =
      isRecord(saved) && Array.isArray(saved.entries)
        ? { id: idOf(saved.entries), options: saved.spelling, ...saved }
        : saved;
    return { list: itemsOf<OwnList>(list === undefined ? [] : [list], OWN_LIST, damaged)[0] };
  },
};
