import { overLimit } from "../errors/arguments.js";
import { countLetters } from "../graph/letters.js";
import { MAX_LETTERS, MAX_WORDS } from "../limits.js";
import { printable, quote } from "../text.js";
import { type Entry, entryOf, mergeEntries } from "./entry.js";
import { isWord, type Speller } from "./spelling.js";

const EXAMPLES = 3;
const LONGEST_CLUE = 500;

/** Entries that were left out: how many, and the first few, made safe to print. */
export interface Skipped {
  count: number;
  examples: string[];
}

export interface CollectorOptions {
  print: (given: string) => string | undefined;
  raw: boolean;
  skipNames: boolean;
  letters: ReadonlySet<number> | undefined;
}

function tally(skipped: Skipped, text: string): void {
  if (skipped.count++ < EXAMPLES) skipped.examples.push(printable(text.slice(0, 40)));
}

/** Takes entries from a reader, applies the spelling rules, and keeps account of what it leaves out. */
export class Collector {
  readonly entries = new Map<string, Entry>();
  readonly skipped: Skipped = { count: 0, examples: [] };
  readonly names: Skipped = { count: 0, examples: [] };
  /** What a reader decided that a person should know. */
  readonly notes: string[] = [];
  /** The table column or the array that held the words. */
  column: string | undefined;
  #offered = 0;

  constructor(
    readonly spell: Speller,
    readonly options: CollectorOptions,
  ) {}

  /** Whether any entry was a word, of whatever length. */
  get foundWords(): boolean {
    return this.#offered > this.skipped.count + this.names.count;
  }

  /** Counts entries against the limit. Readers call it for words of other lengths that they pass over. */
  offer(entries: number): void {
    this.#offered += entries;
    if (this.#offered > MAX_WORDS) throw overLimit("words");
  }

  /** Tells the person of text that a reader took for something other than an entry. */
  leftOut(text: string, takenFor: "title" | "header" | "sum"): void {
    this.notes.push(`took ${quote(text)} for a ${takenFor}, and left it out`);
  }

  add(text: string, count?: number, clue?: string): void {
    // No letter of a real word has this many marks, and spelling so long a text would be slow.
    if (text.length > 32 * MAX_LETTERS) throw overLimit("letters");
    const word = this.spell(text);
    if (word === "") return;
    this.offer(1);
    if (!this.options.raw && !isWord(word)) {
      tally(this.skipped, text.trim());
    } else if (this.options.skipNames && /^\s*[\p{Lu}\p{Lt}].*\p{Ll}/u.test(text)) {
      tally(this.names, text.trim());
    } else {
      const letters = countLetters(word);
      if (letters > MAX_LETTERS) throw overLimit("letters");
      if (this.options.letters?.has(letters) === false) return;
      const entry = entryOf(
        word,
        count,
        clue
          ?.slice(0, LONGEST_CLUE)
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim(),
        this.options.print(text),
      );
      const known = this.entries.get(word);
      this.entries.set(word, known ? mergeEntries(known, entry) : entry);
    }
  }
}
