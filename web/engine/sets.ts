// Making a set, and what the form may offer.

import { english } from "../../src/entries/english.js";
import type { Grapheme } from "../../src/languages/index.js";
import {
  type AnyPuzzle,
  type AnySet,
  generateFromLists,
  graphemeName,
  type PuzzleOptions,
  replacePuzzle,
  type SpellingLists,
  type Words,
} from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { readPracticeList, readWordList } from "../../src/wordlist/index.js";
import { dictionaryOf, type ListId, spellingOf } from "./lists.js";

/** Its spelling list is text, as it was typed or pasted. */
export type SetRequest = Omit<PuzzleOptions, keyof SpellingLists> &
  Partial<Record<keyof SpellingLists, string>>;

const wordsOf = (list: ListId): Words => ({ dictionary: dictionaryOf(list), reference: english() });

export function offer(): { edition: number; themes: string[] } {
  return { edition: english().edition, themes: english().themes.map(({ name }) => name) };
}

export function chart(): (Grapheme & { name: string })[] {
  const { graphemes = [] } = english().sounds ?? {};
  return graphemes.map((each) => ({ ...each, name: graphemeName(each, graphemes) }));
}

/** The `notes` say what reading the spelling list left out. */
export async function makeSet(
  list: ListId,
  { include, practice, ...options }: SetRequest,
): Promise<{ file: AnySet; notes: string[] }> {
  const [text = "", reader] = practice ? [practice, readPracticeList] : [include, readWordList];
  const read = text.trim() ? [await reader(text, { name: "Spelling list", ...spellingOf(list) })] : undefined;
  const lists = practice ? { practice: read } : { include: read };
  const file = generateFromLists({ ...options, ...wordsOf(list) }, lists, USUAL_PUZZLES);
  const titles = read?.[0]?.titles.map(({ text }) => `“${text}”`) ?? [];
  return { file, notes: titles.length > 0 ? [`Taken for a title, and left out: ${titles.join(", ")}.`] : [] };
}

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

/** The first of these lists that has a set's words, by its place; -1 if none has. A practice list may add words of its own. */
export function whoseWords(lists: readonly ListId[], { puzzles, included = [] }: AnySet): number {
  const words = puzzles.slice(0, 50).flatMap(({ solution }) => solution.slice(1, -1));
  return lists.findIndex((list) =>
    words.every((word) => dictionaryOf(list).has(word) || included.includes(word)),
  );
}
