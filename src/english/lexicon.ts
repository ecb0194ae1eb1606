// Decodes what scripts/english/write.ts encodes.
import data from "../../generated/english.cjs";
import type { Lexicon, Shelf } from "../dictionary/lexicon.js";
import { findWord } from "../graph/letters.js";

const ZERO = 48;
const shelves = new Map<number, Shelf>();
const clues = new Map<number, string[]>();

function decode(letters: number): Shelf {
  const { tails, grades, rarities } = data.words(letters) ?? { tails: "", grades: "", rarities: "" };
  const shelf = {
    words: [] as string[],
    counts: new Float64Array(grades.length),
    grades: new Uint8Array(grades.length),
  };
  // Each word is one character that says how many letters it shares with the word before, then the rest.
  for (let id = 0, at = 0, word = ""; at < tails.length; id++) {
    const shared = tails.charCodeAt(at++) - ZERO;
    word = word.slice(0, shared) + tails.slice(at, at + letters - shared);
    at += letters - shared;
    shelf.words.push(word);
    shelf.grades[id] = grades.charCodeAt(id) - ZERO;
    shelf.counts[id] = 2 ** ((ZERO - rarities.charCodeAt(id)) / 2);
  }
  return shelf;
}

function shelf(letters: number): Shelf {
  const found = shelves.get(letters) ?? decode(letters);
  shelves.set(letters, found);
  return found;
}

function clue(word: string): string | undefined {
  const id = findWord(shelf(word.length).words, word);
  if (id < 0) return undefined;
  const lines = clues.get(word.length) ?? data.clues(word.length)?.split("\n") ?? [];
  clues.set(word.length, lines);
  return lines[id] || undefined;
}

export const englishLexicon: Lexicon = { graded: true, lengths: data.lengths, shelf, clue };

/** The well-known words that puzzles are made of; a child of eight knows the `easy` ones. */
export function puzzleWords(): { easy: string[]; harder: string[] } {
  return data.puzzleWords();
}
