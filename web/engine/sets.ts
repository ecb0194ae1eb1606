// Making a set, and what the form may offer.

import { english } from "../../src/entries/english.js";
import type { ReadingChoice } from "../../src/errors/index.js";
import type { Grapheme, Programme, Sounds } from "../../src/languages/index.js";
import { capitalized } from "../../src/phrases/index.js";
import {
  type AnyPuzzle,
  type AnySet,
  generateFromLists,
  graphemeName,
  type Lesson,
  lessonsOf,
  type PuzzleOptions,
  readPuzzleFile,
  replacePuzzle,
  type SpellingLists,
  type Words,
  withLaddersOf,
} from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import type { WordList } from "../../src/wordlist/index.js";
import { builtInOf, dictionaryOf, spellingOf } from "./lists.js";
import type { ListId } from "./messages.js";
import { readUnasked } from "./reading.js";

/** Its spelling list is text, as it was typed or pasted. */
export type SetRequest = Omit<PuzzleOptions, keyof SpellingLists> &
  Partial<Record<keyof SpellingLists, string>>;

const wordsOf = (list: ListId): Words => ({
  dictionary: dictionaryOf(list),
  reference: builtInOf(dictionaryOf(list).language),
});

/** Each theme's heading, by its name. */
export function offer(): { edition: number; themes: Record<string, string> } {
  return {
    edition: english().edition,
    themes: Object.fromEntries(english().themes.map(({ name, title }) => [name, title])),
  };
}

export function chart(): (Grapheme & { name: string })[] {
  const { graphemes = [] } = english().sounds ?? {};
  return graphemes.map((each) => ({ ...each, name: graphemeName(each, graphemes) }));
}

/** Each with its lessons in words. */
export function programmes(): Programme[] {
  const { sounds } = english();
  const inWords = ({ label, focus }: Lesson): string =>
    [label, focus.map(({ name }) => name.replace(/:(.*)/, " ($1)")).join(", ")].filter(Boolean).join(": ");
  return (sounds?.programmes ?? []).map((each) => ({
    ...each,
    lessons: lessonsOf(each.lessons, sounds as Sounds).lessons.map(inWords),
  }));
}

type Way = ReadingChoice["options"];

async function spellingListOf(
  list: ListId,
  { include, practice }: SetRequest,
  way: Way,
): Promise<WordList | undefined> {
  const text = practice || include || "";
  const how = { name: "Spelling list", ...spellingOf(list), ...way };
  return text.trim() ? readUnasked(text, how, [], Boolean(practice)) : undefined;
}

export async function makeSet(list: ListId, request: SetRequest, way: Way = {}): Promise<AnySet> {
  const { include, practice, ...options } = request;
  const read = await spellingListOf(list, request, way);
  const lists = { [practice ? "practice" : "include"]: read && [read] };
  return generateFromLists({ ...options, ...wordsOf(list) }, lists, USUAL_PUZZLES);
}

/** How a request's spelling list is read, how else it can be, and the clues that it gives. */
export async function aboutSpelling(
  list: ListId,
  request: SetRequest,
  way: Way,
): Promise<{ notes: string[]; readings: ReadingChoice[]; clues: Map<string, string> }> {
  const read = await spellingListOf(list, request, way);
  if (!read) return { notes: [], readings: [], clues: new Map() };
  // The set itself names the entries that were skipped.
  const notes = read.notes.slice(0, read.skipped.count > 0 ? -1 : undefined);
  return {
    notes: notes.map((note) => `${capitalized(note)}.`),
    readings: read.notes.length > 0 || way.format || way.column ? read.readings : [],
    clues: new Map(
      read.entries.flatMap(({ word, clue }) => (clue ? [[dictionaryOf(list).spell(word), clue]] : [])),
    ),
  };
}

export const openPuzzles = (file: ArrayBuffer | string, name?: string): Promise<AnySet> =>
  readPuzzleFile<AnyPuzzle>(file, { name });

export function replace(
  list: ListId,
  file: AnySet,
  index: number,
  disliked: AnyPuzzle[],
  asked: SetRequest,
): AnySet {
  return replacePuzzle(file, index, disliked, {
    ...asked,
    ...wordsOf(list),
  });
}

export const keepLadders = (list: ListId, old: AnySet, fresh: AnySet): AnySet =>
  withLaddersOf(old, fresh, wordsOf(list));

/** The first of these lists that has a set's words, by its place; -1 if none has. A practice list may add words of its own. */
export function whoseWords(lists: readonly ListId[], { puzzles, included = [] }: AnySet): number {
  const words = puzzles.slice(0, 50).flatMap(({ solution }) => solution.slice(1, -1));
  return lists.findIndex((list) =>
    words.every((word) => dictionaryOf(list).has(word) || included.includes(word)),
  );
}
