import { overLimit } from "../errors/index.js";
import { countLetters } from "../graph/letters.js";
import { MAX_LETTERS, MAX_WORDS } from "../limits.js";
import { isWord, type Speller } from "../spelling/index.js";
import { printable } from "../text.js";
import { clueFor } from "./clue.js";
import { DistinctEntries } from "./distinct.js";
import { entryOf } from "./entry.js";

const EXAMPLES = 3;
const LONGEST_NAMED = 200;

/** Some text of a file, made safe to print, and where it stood: its line, its row, or its place in an array. */
export interface Placed {
  text: string;
  line: number;
  /** The definition or the sentence that came with a skipped entry. */
  clue?: string;
}

/** Entries that were left out: how many, the first few, and every one. */
export interface Skipped {
  count: number;
  examples: string[];
  entries: Placed[];
}

const exampleOf = ({ text }: Placed): string => text.slice(0, 40);

/** Up to three words, which may have apostrophes, full stops and hyphens. */
export const isPhrase = ({ text }: Placed): boolean =>
  /^\p{L}[\p{L}\p{M}'’.-]*(?: [\p{L}\p{M}'’.-]+){0,2}$/u.test(text);

export interface CollectorOptions {
  print: (given: string) => string | undefined;
  raw: boolean;
  skipNames: boolean;
  letters: ReadonlySet<number> | undefined;
}

/** Takes entries from a reader, applies the spelling rules, and keeps account of what it leaves out. */
export class Collector {
  readonly found = new DistinctEntries();
  readonly skipped: Skipped = { count: 0, examples: [], entries: [] };
  readonly names: Skipped = { count: 0, examples: [], entries: [] };
  /** Titles, labels, headers and sums. */
  readonly titles: Placed[] = [];
  readonly remarkable: Placed[] = [];
  /** What a reader decided that a person should know. */
  readonly notes: string[] = [];
  /** The table column or the array that held the words. */
  column: string | undefined;
  /** Where the reader stands. */
  line = 0;
  #offered = 0;

  constructor(
    readonly spell: Speller,
    readonly options: CollectorOptions,
  ) {}

  /** Whether any entry was a word, of whatever length. */
  get foundWords(): boolean {
    return this.#offered > this.skipped.count + this.names.count + this.titles.length;
  }

  /** Counts entries against the limit. Readers call it for words of other lengths that they pass over. */
  offer(entries: number): void {
    this.#offered += entries;
    if (this.#offered > MAX_WORDS) throw overLimit("words");
  }

  /** An `evident` one needs no note. */
  title(text: string, evident = false): void {
    const placed = this.#place(text);
    this.titles.push(placed);
    if (!evident) this.remarkable.push(placed);
  }

  skip(text: string, clue?: string, among = this.skipped): void {
    const placed = this.#place(text);
    if (clue) placed.clue = printable(clueFor(text.trim(), clue));
    among.entries.push(placed);
    if (among.count++ < EXAMPLES) among.examples.push(exampleOf(placed));
  }

  add(text: string, count?: number, clue?: string): void {
    // No letter of a real word has this many marks, and spelling so long a text would be slow.
    if (text.length > 32 * MAX_LETTERS) throw overLimit("letters");
    const word = this.spell(text);
    if (word === "") {
      if (clue?.trim()) this.skip(clue);
      return;
    }
    if (!this.options.raw && !isWord(word)) this.skip(text, clue);
    else if (this.options.skipNames && /^\s*[\p{Lu}\p{Lt}].*\p{Ll}/u.test(text))
      this.skip(text, clue, this.names);
    else {
      this.offer(1);
      const letters = countLetters(word);
      if (letters > MAX_LETTERS) throw overLimit("letters");
      if (this.options.letters?.has(letters) === false) return;
      this.found.add(entryOf(word, count, clue && clueFor(text.trim(), clue), this.options.print(text)));
    }
  }

  /** Takes the phrases among the skipped entries as entries after all. */
  keepPhrases(): void {
    const { entries: all } = this.skipped;
    for (const { text, clue } of all.filter(isPhrase)) this.found.add(entryOf(text, undefined, clue));
    const entries = all.filter((entry) => !isPhrase(entry));
    const examples = entries.slice(0, EXAMPLES).map(exampleOf);
    Object.assign(this.skipped, { count: entries.length, examples, entries });
  }

  #place(text: string): Placed {
    this.offer(1);
    return { text: printable(text.trim().slice(0, LONGEST_NAMED).replace(/\s+/g, " ")), line: this.line };
  }
}
