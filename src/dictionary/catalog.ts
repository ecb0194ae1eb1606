import { expectList, expectOneOf, expectString, invalid } from "../expect.js";
import { countLetters, findWord } from "../graph/letters.js";
import { RULES, type Rule } from "../graph/moves.js";
import { MAX_LETTERS, overLimit } from "../limits.js";
import type { Speller } from "../wordlist/spelling.js";
import { type Lexicon, mergeShelves, type Shelf } from "./lexicon.js";
import type { Scope } from "./scope.js";
import { WordIndex } from "./word-index.js";

const NONE: readonly never[] = [];

/** The rules that an `allow` option names, each once and in a fixed order. */
export function expectRules(allow: unknown): readonly Rule[] {
  if (allow === undefined) return NONE;
  const named = expectList("allow", allow).map((rule) => expectOneOf("each rule in allow", rule, RULES));
  return RULES.filter((rule) => named.includes(rule));
}

/** The inside of a Dictionary: its words, its spelling, and each index once it has been needed. */
export class Catalog {
  readonly #shelves = new Map<number, Shelf>();
  readonly #indexes = new Map<number | string, WordIndex>();

  constructor(
    readonly lexicon: Lexicon,
    readonly spell: Speller,
  ) {}

  /** A word that a caller passed, checked and spelled as the list is. */
  word(name: string, value: unknown): string {
    const word = this.spell(expectString(name, value));
    if (word === "") throw invalid(name, "a word", value);
    if (word.length > MAX_LETTERS && countLetters(word) > MAX_LETTERS) throw overLimit("letters");
    return word;
  }

  words(name: string, values: unknown): readonly string[] {
    if (values === undefined) return NONE;
    return Array.from(expectList(name, values), (value, i) => this.word(`${name}[${i}]`, value));
  }

  shelf(letters: number): Shelf {
    const shelf = this.#shelves.get(letters) ?? this.lexicon.shelf(letters);
    this.#shelves.set(letters, shelf);
    return shelf;
  }

  /** Whether a spelled word is listed. This builds no index. */
  has(word: string, scope: Scope): boolean {
    const { words, grades } = this.shelf(countLetters(word));
    const grade = grades[findWord(words, word)];
    return grade !== undefined && scope.admits(grade);
  }

  /** The index that ladders from a word of this length need: all lengths up to `longest`, if words may be resized. */
  index(letters: number, rules: readonly Rule[], longest = MAX_LETTERS): WordIndex {
    const resize = rules.includes("resize");
    const key = rules.length === 0 ? letters : `${resize ? longest : letters}${rules}`;
    let index = this.#indexes.get(key);
    if (!index) {
      const shelves = (): Shelf[] =>
        this.lexicon.lengths.filter((n) => n <= longest).map((n) => this.shelf(n));
      const shelf = resize ? mergeShelves(shelves()) : this.shelf(letters);
      index = WordIndex.of(shelf, rules);
      this.#indexes.set(key, index);
    }
    return index;
  }
}
