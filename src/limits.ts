import { WordLadderError } from "./errors.js";

export const MAX_BYTES = 256 * 1024 * 1024;
export const MAX_WORDS = 10_000_000;
export const MAX_LETTERS = 1000;
export const MAX_DEPTH = 64;
export const MAX_CELLS = 30_000_000;
export const MAX_LADDERS = 1_000_000;

const MESSAGES = {
  bytes:
    "the input is over the limit of 256 MiB (after unpacking). Split it, or keep only the words you need.",
  words: "the list is over the limit of 10 million words. Split it, or keep only the word lengths you need.",
  letters: "a word is over the limit of 1,000 letters. Check that spaces or line breaks separate the words.",
  depth: "the JSON is nested past the limit of 64 levels. Save the words as a flat array.",
  cells: "the table is over the limit of 30 million cells. Save only the columns you need.",
  ladders:
    "there are more shortest ladders than the limit of 1 million. Dictionary.ladders yields them one at a time.",
};

export function overLimit(limit: keyof typeof MESSAGES): WordLadderError {
  return new WordLadderError("limit-exceeded", MESSAGES[limit]);
}
