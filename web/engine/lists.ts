// The dictionaries that the engine holds, by the id of their list.

import { Dictionary, splitLetters } from "../../src/dictionary/index.js";
import { english } from "../../src/entries/english.js";
import type { ReadOptions, WordList } from "../../src/wordlist/index.js";
import { type ListSource, readForPage, readUnasked } from "./reading.js";

/** Undefined stands for the built-in words. */
export type ListId = string | undefined;

/** A list that an earlier version saved has no readings until it is read again. */
export interface ListSummary
  extends Pick<WordList, "format" | "encoding" | "column" | "notes">,
    Partial<Pick<WordList, "reading" | "readings">> {
  count: number;
  clues: number;
  sample: string[];
  /** The commonest letters, for the keyboard. */
  alphabet: string[];
}

const SAMPLE = 120;
const KEYS = 40;
const held = new Map<string, { dictionary: Dictionary; options: ReadOptions }>();

export const dictionaryOf = (id: ListId): Dictionary => held.get(id ?? "")?.dictionary ?? english();

/** How words that go with a list are spelled. */
export function spellingOf(id: ListId): ReadOptions {
  const { language, ignoreAccents, raw } = held.get(id ?? "")?.options ?? {};
  return { language, ignoreAccents, raw };
}

export function alphabetOf(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (let i = 0; i < words.length; i += Math.ceil(words.length / 5000)) {
    for (const letter of splitLetters(words[i] ?? "")) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, KEYS);
  return commonest.map(([letter]) => letter).sort(new Intl.Collator().compare);
}

/** For a list that was saved, `known` is what is remembered of its words. */
export async function readList(
  id: string,
  source: ListSource,
  options: ReadOptions,
  known?: string[],
): Promise<ListSummary> {
  const list = await (known ? readUnasked(source, options, known) : readForPage(source, options));
  const { words, format, encoding, column, reading, readings, notes } = list;
  held.set(id, {
    dictionary: Dictionary.from(list, { ...options, reference: options.language && english() }),
    options,
  });
  let clues = 0;
  for (const { clue } of list) if (clue) clues++;
  return {
    ...{ format, encoding, column, reading, readings, notes },
    count: words.length,
    clues,
    sample: words.slice(0, SAMPLE),
    alphabet: alphabetOf(words),
  };
}

export function keepLists(ids: readonly string[]): void {
  for (const id of held.keys()) if (!ids.includes(id)) held.delete(id);
}

/** How people should see some words, for those where that differs. */
export type Printed = [word: string, printed: string][];

export function printedOf(dictionary: Dictionary, words: readonly string[]): Printed {
  return words
    .map((word): Printed[number] => [word, dictionary.printed(word)])
    .filter(([word, shown]) => word !== shown);
}
