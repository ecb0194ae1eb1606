import { expectList, expectString, invalid, isRecord } from "../expect.js";
import { countLetters, sortedWords } from "../graph/letters.js";
import { MAX_LETTERS, overLimit } from "../limits.js";
import { type Entry, entryOf, isCount, mergeEntries } from "../wordlist/entry.js";
import type { Speller } from "../wordlist/spelling.js";
import type { Vocabulary } from "./types.js";

export const VOCABULARIES: readonly Vocabulary[] = ["common", "extended", "full"];

/** Added to a word's grade, which is otherwise the index of the narrowest vocabulary that holds it. */
export const OFFENSIVE = 4;

/** Distinct words in code point order, with their counts (0 for unknown) and grades. */
export interface Shelf {
  words: readonly string[];
  counts: Float64Array;
  grades: Uint8Array;
}

/** Where a Dictionary gets its words, one length at a time. */
export interface Lexicon {
  /** Whether the words come in vocabularies. */
  readonly graded: boolean;
  /** The word lengths that it has, in order. */
  readonly lengths: readonly number[];
  shelf(letters: number): Shelf;
  clue(word: string): string | undefined;
}

function expectEntry(name: string, item: unknown, spell: Speller): Entry {
  if (!isRecord(item)) throw invalid(name, "a string or { word, count?, clue? }", item);
  const count = item.count ?? undefined;
  if (count !== undefined && !isCount(count)) {
    throw invalid(`${name}.count`, "a number of at least 0", count);
  }
  return entryOf(
    spell(expectString(`${name}.word`, item.word)),
    count,
    expectString(`${name}.clue`, item.clue ?? ""),
  );
}

/** The lexicon of a caller's list. It only sorts words by length until a length is asked for. */
export function listLexicon(items: unknown, spell: Speller): Lexicon {
  const byLength = new Map<number, string[]>();
  const details = new Map<string, Entry>();
  const list = expectList("words", items);
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    let word: string;
    if (typeof item === "string") word = spell(item);
    else {
      const entry = expectEntry(`words[${i}]`, item, spell);
      word = entry.word;
      if (entry.count !== undefined || entry.clue) {
        details.set(word, mergeEntries(details.get(word) ?? entry, entry));
      }
    }
    const letters = countLetters(word);
    if (letters > MAX_LETTERS) throw overLimit("letters");
    if (letters > 0 && byLength.get(letters)?.push(word) === undefined) byLength.set(letters, [word]);
  }
  return {
    graded: false,
    lengths: [...byLength.keys()].sort((a, b) => a - b),
    shelf(letters) {
      const words = sortedWords(byLength.get(letters) ?? []);
      const counts = new Float64Array(words.length);
      if (details.size > 0) counts.set(words.map((word) => details.get(word)?.count ?? 0));
      return { words, counts, grades: new Uint8Array(words.length) };
    },
    clue: (word) => details.get(word)?.clue,
  };
}

/** Shelves of different lengths as one, still in code point order. */
export function mergeShelves(shelves: readonly Shelf[]): Shelf {
  const words = sortedWords(shelves.flatMap((shelf) => shelf.words));
  const cursors = new Map(shelves.map((shelf) => [countLetters(shelf.words[0] ?? ""), { shelf, at: 0 }]));
  const counts = new Float64Array(words.length);
  const grades = new Uint8Array(words.length);
  for (const [id, word] of words.entries()) {
    const cursor = cursors.get(countLetters(word));
    if (!cursor) continue;
    counts[id] = cursor.shelf.counts[cursor.at] ?? 0;
    grades[id] = cursor.shelf.grades[cursor.at++] ?? 0;
  }
  return { words, counts, grades };
}
