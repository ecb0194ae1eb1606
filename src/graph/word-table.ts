import { lettersOf, unitsAreLetters } from "./letters.js";
import { moveBetween, type Rule } from "./moves.js";

const FIRST_CLUSTER = 0x10000;
const UNKNOWN_CLUSTER = -1;

/** Words as runs of integer letters. A word's id is its index in the array that was given. */
export class WordTable {
  readonly size: number;
  /** The letters of word `id` run from `start[id]` up to `start[id + 1]`. */
  readonly start: Int32Array;
  readonly letters: Int32Array;
  /** Codes for the letters that take more than one UTF-16 unit. */
  readonly #clusters = new Map<string, number>();

  constructor(words: readonly string[]) {
    this.size = words.length;
    this.start = new Int32Array(words.length + 1);
    const letters = new Int32Array(words.reduce((units, word) => units + word.length, 0));
    let at = 0;
    for (let id = 0; id < words.length; id++) {
      const word = words[id]!;
      if (unitsAreLetters(word)) {
        for (let i = 0; i < word.length; i++) letters[at++] = word.charCodeAt(i);
      } else {
        for (const letter of lettersOf(word)) {
          if (this.#code(letter) === UNKNOWN_CLUSTER) {
            this.#clusters.set(letter, FIRST_CLUSTER + this.#clusters.size);
          }
          letters[at++] = this.#code(letter);
        }
      }
      this.start[id + 1] = at;
    }
    this.letters = letters;
  }

  lengthOf(id: number): number {
    return this.start[id + 1]! - this.start[id]!;
  }

  lettersOf(id: number): Int32Array {
    return this.letters.subarray(this.start[id], this.start[id + 1]);
  }

  /** The ids one move from a word that is not in the table, by reading the whole table. */
  neighborsOf(word: string, rules: readonly Rule[]): number[] {
    const letters = Int32Array.from(lettersOf(word), (letter) => this.#code(letter));
    const last = letters.length - 1;
    const found: number[] = [];
    for (let id = 0; id < this.size; id++) {
      if (Math.abs(this.lengthOf(id) - letters.length) > 1) continue;
      // A change leaves the first letter or the last in place, which rules out most words at once.
      const sharesEnd =
        this.letters[this.start[id]!] === letters[0] ||
        this.letters[this.start[id + 1]! - 1] === letters[last];
      if (rules.length === 0 && last > 0 && !sharesEnd) continue;
      if (moveBetween(letters, this.lettersOf(id), rules)) found.push(id);
    }
    return found;
  }

  #code(letter: string): number {
    return letter.length === 1 ? letter.charCodeAt(0) : (this.#clusters.get(letter) ?? UNKNOWN_CLUSTER);
  }
}
