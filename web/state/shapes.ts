// What the page saves under each key, and how older versions are read. The engine checks games and puzzles again.

import { type GameState, isDate } from "../../src/puzzle/index.js";
import type { SheetOptions } from "../../src/sheet/browser.js";
import type { Entry, ReadOptions } from "../../src/wordlist/index.js";
import type { ListSummary } from "../engine/lists.js";
import { isRecord } from "./json.js";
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

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
const isListRef = (list: unknown): list is ListRef & Record<string, unknown> =>
  isRecord(list) && isText(list.id) && isText(list.name) && isRecord(list.options);

function isGame(game: unknown): game is SavedGame {
  return (
    isRecord(game) && isText(game.start) && isText(game.end) && isTexts(game.words) && isTexts(game.allow)
  );
}

function isOwnList(list: unknown): list is OwnList {
  return (
    isListRef(list) &&
    Array.isArray(list.entries ?? []) &&
    [list.format, list.encoding ?? "", list.column ?? ""].every(isText) &&
    [list.sample, list.alphabet, list.notes].every(isTexts) &&
    [list.count, list.clues].every(Number.isInteger)
  );
}

function isSheet(sheet: unknown): sheet is Sheet {
  if (!isRecord(sheet) || !isText(sheet.id) || !isText(sheet.fragment)) return false;
  return (
    (sheet.list === undefined || isListRef(sheet.list)) && (sheet.file === undefined || isRecord(sheet.file))
  );
}

function isRevealed(value: unknown): value is Progress["revealed"] {
  return (
    isRecord(value) && Array.isArray(value.levels) && value.levels.every((level) => Array.isArray(level))
  );
}

function itemsOf<T>(value: unknown, isItem: (item: unknown) => item is T, damaged: () => void): T[] {
  const items = Array.isArray(value) ? value.filter(isItem) : [];
  if (value !== undefined && !(Array.isArray(value) && value.length === items.length)) damaged();
  return items;
}

export const PROGRESS: Shape<Progress> = {
  key: "word-ladder",
  version: 1,
  read: (fields, damaged) => ({
    ...fields,
    games: itemsOf(fields.games, isGame, damaged),
    won: itemsOf(fields.won, isDate, damaged),
    results: itemsOf(
      fields.results,
      (result): result is DailyResult => isRecord(result) && isDate(result.date),
      damaged,
    ),
    rejected: itemsOf(fields.rejected, (word): word is string => isText(word) && word.trim() !== "", damaged),
    hideAnswer: fields.hideAnswer === true,
    revealed: isRevealed(fields.revealed) ? fields.revealed : undefined,
    knowsRules: fields.knowsRules === true,
    printing: isRecord(fields.printing) ? fields.printing : {},
    taught: isText(fields.taught) ? fields.taught : undefined,
    theme: fields.theme === "light" || fields.theme === "dark" ? fields.theme : undefined,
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
    return { sheets: itemsOf(sheets ?? first, isSheet, damaged) };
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
    if (isOwnList(list)) return { list };
    if (list !== undefined) damaged();
    return {};
  },
};
