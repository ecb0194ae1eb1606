// A lexicon is a source of facts about words. There are three: the built-in words of a language, a caller's list, and
// either of those with words added or removed.

import type { Graph } from "../../graph/graph.js";
import { countLetters, findWord, sortedWords } from "../../graph/letters.js";
import type { Endings } from "../../languages/decoder.js";
import type { Sounds, Theme } from "../../languages/sounds.js";
import type { Spellings } from "../../languages/spellings.js";
import type { LanguageCode, Speller } from "../../spelling/index.js";
import type { Dialect, Level, Vocabulary } from "../types.js";

/** The sizes of a dictionary, narrowest first. */
export const VOCABULARIES: readonly Vocabulary[] = ["common", "extended", "full"];

/** Distinct words in code point order, with their counts (0 for unknown) and tags. */
export interface WordSet {
  words: readonly string[];
  counts: Float64Array;
  tags: Uint8Array;
  /** Their graph under no further rule, if it was built beforehand. */
  graph?(): Graph | undefined;
}

/** What a puzzle needs to know about the words of one set, by id. */
export interface Rating {
  /** Where the levels come from. With `none`, every word is called easy. */
  basis: "labels" | "counts" | "none";
  /** Whether it knows which words are offensive. */
  screened: boolean;
  /** Whether another edition could rate the words otherwise. */
  hasEditions: boolean;
  level(id: number): Level;
  /** Whether a solution may use the word, if it is in the vocabulary. `widened` is for any but the narrowest. */
  usable(id: number, widened: boolean): boolean;
  offensive(id: number): boolean;
  /** Whether the word had a clue in this edition. */
  clued(id: number): boolean;
  clue(id: number): string | undefined;
  /** Only a clue that was written for children, or that came with the list. */
  childClue(id: number): string | undefined;
  /** For a word that only one dialect has. */
  dialect(id: number): Dialect | undefined;
  isPlural(word: string): boolean;
}

export interface Lexicon {
  readonly spell: Speller;
  /** A spelled word as moves see it. */
  readonly forMoves: (word: string) => string;
  readonly language: LanguageCode | undefined;
  /** Empty for a single list. */
  readonly vocabularies: readonly Vocabulary[];
  /** Whether offensive words are kept out of answers unless they are allowed. A plain list is used whole. */
  readonly screens: boolean;
  /** The newest edition of its levels, or 0 if they have none. */
  readonly edition: number;
  /** The edition that brought these built-in words. No earlier one has them, or borrows from them. */
  readonly since?: number;
  /** The word lengths that it has, in order. */
  readonly lengths: readonly number[];
  /** The one length that its puzzles have unless another is asked for. Without it, any length may serve. */
  readonly puzzleLetters?: number;
  /** Whether these are our own words, perhaps edited, and not a caller's list. */
  readonly isBuiltIn: boolean;
  readonly endings: Endings;
  /** The same object each time. */
  wordSet(letters: number): WordSet;
  /** The built-in words of a list's language, if they are its reference. */
  readonly lender?: Lexicon;
  /** Whether even the puzzles of an earlier edition keep clear of all that is flagged today. */
  readonly hasLatestFlags?: boolean;
  /** Whether so few of its pairs make a puzzle that a calendar has to seek them out. */
  readonly isSparse?: boolean;
  /** A clue belongs to one way of printing a word. By default that is its usual one. */
  clue(word: string, printed?: string): string | undefined;
  /** The same in English, for the words of another language. */
  gloss?(word: string, printed?: string): string | undefined;
  /** How a word is usually printed; or, given ways that someone `wrote` it, the right one that she meant, if any is. */
  printed(word: string, wrote?: readonly string[]): string | undefined;
  /** Every way to print a built-in word, the usual first. */
  printings?(word: string): string[];
  /** These words as a list sees them. It may print another word with the same letters. */
  seenBy?(printed: Lexicon["printed"]): Lexicon;
  /** The chance that some game's list has a word. */
  chance?(tag: number, count: number): number;
  /** The test for another language's offensive words, to lend. */
  offensiveIn?(language: LanguageCode, spell: Speller): ((word: string) => boolean) | undefined;
  /** As they stood in an edition; by default the newest. */
  themes?(edition?: number): Theme[];
  /** By default, those of the newest edition. */
  sounds?(edition?: number): Sounds | undefined;
  spellings?(): Spellings | undefined;
  /** `lent` stands in for a list's own reference, if it has none. */
  rate(set: WordSet, edition: number, lent?: Lexicon): Rating;
}

/** A function that works out each answer once. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const found = new Map<Key, Value>();
  return (key) => {
    if (!found.has(key)) found.set(key, find(key));
    return found.get(key) as Value;
  };
}

export const once = <Value>(find: () => Value): (() => Value) => remembered<void, Value>(find);

/** The tag of a spelled word, or undefined if it is not listed. This builds no index. */
export function tagOf(lexicon: Pick<Lexicon, "wordSet">, word: string): number | undefined {
  const { words, tags } = lexicon.wordSet(countLetters(word));
  return tags[findWord(words, word)];
}

export function subset({ words, counts, tags }: WordSet, keep: (id: number) => boolean): WordSet {
  const kept = (_: unknown, id: number): boolean => keep(id);
  return { words: words.filter(kept), counts: counts.filter(kept), tags: tags.filter(kept) };
}

/** Sets of different lengths as one, still in code point order. */
export function mergeSets(sets: readonly WordSet[]): WordSet {
  const words = sortedWords(sets.flatMap((set) => set.words));
  const cursors = new Map(sets.map((set) => [countLetters(set.words[0] ?? ""), { set, at: 0 }]));
  const counts = new Float64Array(words.length);
  const tags = new Uint8Array(words.length);
  for (const [id, word] of words.entries()) {
    const cursor = cursors.get(countLetters(word));
    if (!cursor) continue;
    counts[id] = cursor.set.counts[cursor.at] ?? 0;
    tags[id] = cursor.set.tags[cursor.at++] ?? 0;
  }
  return { words, counts, tags };
}
