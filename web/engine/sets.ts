// Making a set, and what the form may offer.

import { english } from "../../src/entries/english.js";
import { generate } from "../../src/entries/puzzle.js";
import type { Grapheme } from "../../src/languages/index.js";
import { type AnyOptions, type AnyPuzzle, graphemeName, type PuzzleFile } from "../../src/puzzle/index.js";
import { readWordList, spellingsOf } from "../../src/wordlist/index.js";
import { dictionaryOf, type ListId, spellingOf } from "./lists.js";

export type SetRequest = Omit<AnyOptions, "dictionary">;

export function offer(): { edition: number; themes: string[] } {
  return { edition: english().edition, themes: english().themes.map(({ name }) => name) };
}

export function chart(): (Grapheme & { name: string })[] {
  const { graphemes = [] } = english().sounds ?? {};
  return graphemes.map((each) => ({ ...each, name: graphemeName(each, graphemes) }));
}

/** `typed` holds the text of a spelling list, as it was typed or pasted. What reading it left out comes back in `notes`. */
export async function makeSet(
  list: ListId,
  options: SetRequest,
  typed: { include?: string; practice?: string } = {},
): Promise<{ file: PuzzleFile<AnyPuzzle>; notes: string[] }> {
  const text = typed.practice ?? typed.include ?? "";
  const keepCase = typed.practice !== undefined;
  const read = text.trim()
    ? await readWordList(text, { name: "Spelling list", keepCase, ...spellingOf(list) })
    : undefined;
  const practice = read && keepCase ? spellingsOf(read) : undefined;
  const file = generate({
    ...options,
    ...(practice ? { practice } : { include: read }),
    dictionary: dictionaryOf(list),
  });
  const skipped =
    read?.skipped.entries
      .map(({ text }) => text)
      .filter((each) => !practice?.some(({ word }) => word === each)) ?? [];
  if (skipped.length > 0) file.unused = { noLadder: [], noRoom: [], ...file.unused, skipped };
  const titles = read?.titles.map(({ text }) => `“${text}”`) ?? [];
  return { file, notes: titles.length > 0 ? [`Taken for a title, and left out: ${titles.join(", ")}.`] : [] };
}

/** The first of these lists that has a set's words, by its place; -1 if none has. A practice list may add words of its own. */
export function whoseWords(
  lists: readonly ListId[],
  { puzzles, included = [] }: PuzzleFile<AnyPuzzle>,
): number {
  const words = puzzles.slice(0, 50).flatMap(({ solution }) => solution.slice(1, -1));
  return lists.findIndex((list) =>
    words.every((word) => dictionaryOf(list).has(word) || included.includes(word)),
  );
}
