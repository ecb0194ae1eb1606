import { lettersOf, unitsAreLetters } from "./letters.js";
import { moveBetween, type Rule } from "./moves.js";

const FIRST_CLUSTER = 0x10000;
const UNKNOWN_CLUSTER = -1;

/** A hash of the even letters or of the odd ones. Its lowest bit says which. */
function halfOf(letters: ArrayLike<number>, half: number): number {
  let hash = 0;
  for (let i = half; i < letters.length; i += 2) hash = (hash * 131 + letters[i]!) & 0xfffffff;
  return 2 * hash + half;
}

/** Words as runs of integer letters. A word's id is its index in the array that was given. */
export class WordTable {
  readonly size: number;
  /** The letters of word `id` run from `start[id]` up to `start[id + 1]`. */
  readonly start: Int32Array;
  readonly letters: Int32Array;
  /** Codes for the letters that take more than one UTF-16 unit. */
  readonly #clusters = new Map<string, number>();

  #halves: Map<number, number[]> | undefined;
  #reads = 0;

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

  /** The ids one move from a word that is not in the table. */
  neighborsOf(word: string, rules: readonly Rule[]): number[] {
    const letters = lettersOf(word).map((letter) => this.#code(letter));
    const found: number[] = [];
    // For a few words, reading the whole table is quicker than sorting it by halves.
    if (rules.length > 0 || this.#reads++ < 4) {
      for (let id = 0; id < this.size; id++) {
        if (
          Math.abs(this.lengthOf(id) - letters.length) < 2 &&
          moveBetween(letters, this.lettersOf(id), rules)
        )
          found.push(id);
      }
      return found;
    }
    this.#halves ??= this.#byHalves();
    for (const half of [0, 1]) {
      for (const id of this.#halves.get(halfOf(letters, half)) ?? []) {
        let changes = this.lengthOf(id) === letters.length ? 0 : 2;
        for (let i = 0, at = this.start[id]!; i < letters.length; i++)
          changes += Number(letters[i] !== this.letters[at + i]);
        if (changes === 1) found.push(id);
      }
    }
    // Both halves find a word only where hashes collide.
    return [...new Set(found)];
  }

  /** A change leaves a word's even letters alone, or its odd ones. */
  #byHalves(): Map<number, number[]> {
    const halves = new Map<number, number[]>();
    for (let id = 0; id < this.size; id++) {
      for (const key of [0, 1].map((half) => halfOf(this.lettersOf(id), half))) {
        if (!halves.get(key)?.push(id)) halves.set(key, [id]);
      }
    }
    return halves;
  }

  #code(letter: string): number {
    return letter.length === 1 ? letter.charCodeAt(0) : (this.#clusters.get(letter) ?? UNKNOWN_CLUSTER);
  }
}
