// The words that a child may be asked to write, with the clues that were written for children.

import { remembered } from "../../dictionary/index.js";
import { countLetters, findWord } from "../../graph/letters.js";
import type { Made } from "../file/write.js";
import type { Request } from "./request.js";
import { scrambled } from "./scramble.js";
import { type WordPool, wordPool } from "./word-pool.js";

export interface ChildWord {
  word: string;
  easy: boolean;
  clue: string | undefined;
  inflected: boolean;
  /** Higher is more familiar. */
  count: number;
}

export class ChildWords {
  readonly sources: Made["sources"] = [];
  readonly #pool = remembered((letters: number) => {
    const { dictionary, reference, allowOffensive, spelling = "both" } = this.request;
    const pool = wordPool(
      dictionary,
      letters,
      { allow: [], allowOffensive, spelling, edition: this.edition },
      reference,
    );
    if (pool.set.words.length > 0) this.sources.push(pool);
    return pool;
  });

  constructor(
    private readonly request: Request,
    private readonly edition: number,
  ) {}

  /** The clean, known words of one length, less those to be avoided. */
  ofLength(letters: number): ChildWord[] {
    const pool = this.#pool(letters);
    const { words, counts } = pool.set;
    return words.flatMap((word, id) =>
      pool.usable(id) && pool.level(id) !== "obscure" && !this.request.avoid.includes(word)
        ? [
            {
              word,
              easy: pool.level(id) === "easy",
              clue: pool.childClue(id),
              count: counts[id] ?? 0,
              inflected: pool.endings.isInflected(word),
            },
          ]
        : [],
    );
  }

  isOffensive(word: string): boolean {
    const [pool, id] = this.#find(word);
    return id >= 0 && !this.request.allowOffensive && pool.offensive(id);
  }

  /** The teacher's clue, or else ours, or else the letters mixed up. Never a dictionary's definition. */
  prompt(word: string, teachers?: string): string | null {
    const [pool, id] = this.#find(word);
    return (
      teachers ??
      (id >= 0 ? pool.childClue(id) : undefined) ??
      scrambled(word, this.request.dictionary.language)
    );
  }

  #find(word: string): [WordPool, number] {
    const pool = this.#pool(countLetters(word));
    return [pool, findWord(pool.set.words, word)];
  }
}
