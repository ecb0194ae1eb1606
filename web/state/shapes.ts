// What the page saves: version 1 of each key. The engine checks games and puzzles again when it uses them.

import type { Entry, SpellingOptions } from "../../src/index.js";
import { type GameState, isDate } from "../../src/puzzle/index.js";
import type { ListSummary } from "../engine/api.js";
import { isRecord } from "./json.js";
import type { Shape } from "./saved-store.js";

export interface Progress {
  /** The latest first. */
  games: GameState[];
  /** The dates of the daily puzzles that were solved on their day. */
  won: string[];
  rejected: string[];
  hideAnswer: boolean;
  theme?: "light" | "dark";
}

/** The set on the Make view, with its edits, and the fragment that it belongs to. */
export interface SheetDraft {
  fragment?: string;
  file?: unknown;
}

export interface OwnList extends ListSummary {
  name: string;
  spelling: SpellingOptions;
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

function isGame(game: unknown): game is GameState {
  return (
    isRecord(game) && isText(game.start) && isText(game.end) && isTexts(game.words) && isTexts(game.allow)
  );
}

function isOwnList(list: unknown): list is OwnList & { entries: Entry[] } {
  if (!isRecord(list) || !isRecord(list.spelling) || !Array.isArray(list.entries)) return false;
  const texts = [list.name, list.format, list.encoding ?? "", list.column ?? ""];
  return (
    texts.every(isText) &&
    [list.sample, list.alphabet, list.notes].every(isTexts) &&
    [list.count, list.clues].every(Number.isInteger)
  );
}

function itemsOf<T>(value: unknown, isItem: (item: unknown) => item is T, damaged: () => void): T[] {
  const items = Array.isArray(value) ? value.filter(isItem) : [];
  if (value !== undefined && !(Array.isArray(value) && value.length === items.length)) damaged();
  return items;
}

export const PROGRESS: Shape<Progress> = {
  key: "word-ladder",
  read: (fields, damaged) => ({
    ...fields,
    games: itemsOf(fields.games, isGame, damaged),
    won: itemsOf(fields.won, isDate, damaged),
    rejected: itemsOf(fields.rejected, (word): word is string => isText(word) && word.trim() !== "", damaged),
    hideAnswer: fields.hideAnswer === true,
    theme: fields.theme === "light" || fields.theme === "dark" ? fields.theme : undefined,
  }),
};

export const SHEET: Shape<SheetDraft> = {
  key: "word-ladder:sheet",
  read({ fragment, file }, damaged) {
    if (isText(fragment) && isRecord(file)) return { fragment, file };
    if (fragment !== undefined || file !== undefined) damaged();
    return {};
  },
};

export const LIST: Shape<{ list?: OwnList }> = {
  key: "word-ladder:list",
  read({ list }, damaged) {
    if (isOwnList(list)) return { list };
    if (list !== undefined) damaged();
    return {};
  },
};
