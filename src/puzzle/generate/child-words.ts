// The words that a child may be asked to write, with the clues that were written for children.

import { remembered } from "../../dictionary/words/lexicon.js";
import { countLetters, findWord } from "../../graph/letters.js";
import type { Made } from "../file/write.js";
import type { Request } from "./request.js";
import { scrambled } from "./scramble.js";
import { type RatedIndex, ratedIndex } from "./word-pool.js";

export interface ChildWord {
  word: string;
  easy: boolean;
  clue: string | undefined;
  /** Higher is more familiar. */
  count: number;
}

export class ChildWords {
  readonly sources: Made["sources"] = [];
  readonly #rated = remembered((letters: number) => {
    const { dictionary, reference, allowOffensive, spelling = "both" } = this.request;
    const rated = ratedIndex(
      dictionary,
      letters,
      { rules: [], allowOffensive, spelling, edition: this.edition },
      reference,
    );
    if (rated.set.words.length > 0) this.sources.push(rated);
    return rated;
  });

  constructor(
    private readonly request: Request,
    private readonly edition: number,
  ) {}

  /** The clean, known words of one length, less those to be avoided. */
  ofLength(letters: number): ChildWord[] {
    const rated = this.#rated(letters);
    const { words, counts } = rated.set;
    return words.flatMap((word, id) =>
      rated.usable(id) && rated.level(id) !== "obscure" && !this.request.avoid.includes(word)
        ? [{ word, easy: rated.level(id) === "easy", clue: rated.childClue(id), count: counts[id] ?? 0 }]
        : [],
    );
  }

  isOffensive(word: string): boolean {
    const [rated, id] = this.#find(word);
    return id >= 0 && !this.request.allowOffensive && rated.offensive(id);
  }

  /** The teacher's clue, or else ours, or else the letters mixed up. Never a dictionary's definition. */
  prompt(word: string, teachers?: string): string | null {
    const [rated, id] = this.#find(word);
    return (
      teachers ??
      (id >= 0 ? rated.childClue(id) : undefined) ??
      scrambled(word, this.request.dictionary.language)
    );
  }

  #find(word: string): [RatedIndex, number] {
    const rated = this.#rated(countLetters(word));
    return [rated, findWord(rated.set.words, word)];
  }
}
