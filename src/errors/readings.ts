// The ways to read a list, as errors, notes and the page offer them.
import { printable, quote } from "../text.js";

/** Each reading, with what it takes a list to be. */
export const READINGS = {
  words: "a list of words",
  spaced: "words with spaces between",
  clues: "a word and its clue",
  labels: "a label and its words",
  counts: "a word and its count",
  "first-word": "each line's first word, and the rest as its clue",
  "next-line": "a word, and its clue on the next line",
  "every-word": "every word, leaving nothing out",
  column: "one column",
  columns: "all the columns or lists",
  keys: "an object whose keys are the words",
  hunspell: "the stems of a Hunspell dictionary",
  graphbase: "the words of the Stanford GraphBase",
};

/** A way to find the words in a file. The `format` option takes these names too. */
export type Reading = keyof typeof READINGS;

/** A reading that a person can choose. */
export interface ReadingChoice {
  reading: Reading;
  /** The options of `readWordList` that choose it. */
  options: { format?: Reading; column?: string };
  /** The first words that it gives. */
  sample: string[];
}

export function readingInWords(reading: Reading, column: string | undefined): string {
  return reading === "column" && column !== undefined ? `the column ${quote(column)}` : READINGS[reading];
}

/** Such as `a word and its clue (cat, dog)`. */
export function choiceInWords({ reading, options, sample }: ReadingChoice): string {
  return `${readingInWords(reading, options.column)} (${printable(sample.join(", "))})`;
}
