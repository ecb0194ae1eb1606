import { overLimit } from "../errors/index.js";
import { countLetters } from "../graph/letters.js";
import { MAX_LETTERS, MAX_WORDS } from "../limits.js";
import { isWord, type Speller } from "../spelling/index.js";
import { printable } from "../text.js";
import { blanked, clueIn } from "./clue.js";
import { DistinctEntries } from "./distinct.js";
import { entryOf } from "./entry.js";

const EXAMPLES = 3;
const LONGEST_NAMED = 200;
/** What stands beside the words is named for this many lines. Naming it all would double the memory of a large table. */
const MOST_ACCOUNTED = 10_000;
const RUNS = /[\p{L}\p{M}]+/gu;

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
  /** Text beside the words that is no clue: articles, notes in brackets, other columns. */
  readonly asides: Placed[] = [];
  /** Those that no header explains. */
  readonly oddAsides: Placed[] = [];
  /** Words that were made of another and an ending in brackets. */
  readonly joined: Placed[] = [];
  /** Columns or lists that hold text, and were not read. */
  readonly unread: string[] = [];
  /** What a reader decided that a person should know. */
  readonly notes: string[] = [];
  /** The first word with a clue that no header calls one. */
  guessedClue: [word: string, clue: string] | undefined;
  /** Where the reader stands. */
  line = 0;
  #offered = 0;
  /** The texts of that line, and whether what is left of them is evident; and the runs of letters that found a use. */
  #open: { texts: readonly string[]; evident: boolean; used: Set<string> } | undefined;
  #accounted = 0;
  readonly #everUsed = new Set<string>();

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

  /** Moves on to a line. Whatever of its `texts` becomes no entry, clue or title by the next call is an aside. */
  begin(line: number, texts?: readonly string[], evident = false): void {
    const open = this.#open;
    // A line may be begun again, as a paragraph between the rows of a table is.
    if (open && line === this.line && texts) return void Object.assign(open, { texts, evident });
    if (open) for (const text of open.texts) this.#setAside(text, open.used, open.evident);
    this.line = line;
    this.#open =
      texts && this.#accounted++ < MOST_ACCOUNTED ? { texts, evident, used: new Set() } : undefined;
  }

  /** Names what has found no use among texts that stand on no line, such as the keys of JSON. */
  accountFor(texts: Iterable<string>): void {
    this.begin(0);
    if (this.#accounted <= MOST_ACCOUNTED)
      for (const text of texts) this.#setAside(text, this.#everUsed, true);
  }

  /** An `evident` one needs no note. */
  title(text: string, evident = false): void {
    const placed = this.#place(text);
    this.titles.push(placed);
    if (!evident) this.remarkable.push(placed);
  }

  skip(text: string, clue?: string, among = this.skipped): void {
    const placed = this.#place(text);
    if (clue) placed.clue = printable(this.#clue(text, clue));
    among.entries.push(placed);
    if (among.count++ < EXAMPLES) among.examples.push(exampleOf(placed));
  }

  /** A clue is `stated` if the file calls it one. */
  add(text: string, count?: number, clue?: string, stated = false): void {
    // No letter of a real word has this many marks, and spelling so long a text would be slow.
    if (text.length > 32 * MAX_LETTERS) throw overLimit("letters");
    const word = this.spell(text);
    if (word === "") return;
    if (clue && !stated) this.guessedClue ??= [text, clue];
    if (!this.options.raw && !isWord(word)) this.skip(text, clue);
    else if (this.options.skipNames && /^\s*[\p{Lu}\p{Lt}].*\p{Ll}/u.test(text))
      this.skip(text, clue, this.names);
    else {
      this.offer(1);
      this.#use(text);
      const letters = countLetters(word);
      if (letters > MAX_LETTERS) throw overLimit("letters");
      if (this.options.letters?.has(letters) === false) this.#use(clue ?? "");
      else this.found.add(entryOf(word, count, clue && this.#clue(text, clue), this.options.print(text)));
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

  #clue(word: string, text: string): string {
    const clue = clueIn(text);
    this.#use(clue);
    return blanked(clue, word.trim());
  }

  #use(text: string): void {
    if (!this.#open) return;
    for (const run of text.match(RUNS) ?? [])
      for (const used of [this.#open.used, this.#everUsed]) used.add(run);
  }

  #setAside(text: string, used: Set<string>, evident: boolean): void {
    const left = (text.slice(0, 10 * LONGEST_NAMED).match(RUNS) ?? []).filter((run, at, runs) => {
      const joined =
        used.has(run) || used === this.#everUsed || !text.includes("(")
          ? undefined
          : runs.slice(Math.max(0, at - 9), at).find((stem) => used.has(stem) && used.has(stem + run));
      if (joined) this.joined.push({ text: joined + run, line: this.line });
      return !used.has(run) && !joined;
    });
    if (left.length === 0) return;
    for (const run of left) this.#everUsed.add(run);
    const placed = { text: left.join(" "), line: this.line };
    this.asides.push(placed);
    if (!evident) this.oddAsides.push(placed);
  }

  #place(text: string): Placed {
    const named = text.trim().slice(0, LONGEST_NAMED);
    this.offer(1);
    this.#use(named);
    return { text: printable(named.replace(/\s+/g, " ")), line: this.line };
  }
}
