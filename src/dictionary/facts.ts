// What is known about words: about one, for callers, and about a whole index, for puzzles.
import { countLetters, findWord } from "../graph/letters.js";
import type { Rule } from "../graph/moves.js";
import { indexFor } from "./indexes.js";
import { type Lexicon, type Rating, VOCABULARIES, VOCABULARY_BITS, type WordSet } from "./lexicon.js";
import { type Scope, scopesFor } from "./scope.js";
import type { Dialect, WordFacts, WordOptions } from "./types.js";
import type { WordIndex } from "./word-index.js";

export function factsOf(
  lexicon: Lexicon,
  word: string,
  ratingOf: (letters: number) => Rating,
): WordFacts | undefined {
  const letters = countLetters(word);
  const { words, tags } = lexicon.wordSet(letters);
  const id = findWord(words, word);
  if (id < 0) return undefined;
  const rating = ratingOf(letters);
  const clue = rating.clue(id);
  return {
    word,
    printed: lexicon.printed(word) ?? word,
    ...(lexicon.vocabularies.length > 0 && { vocabulary: VOCABULARIES[(tags[id] ?? 0) & VOCABULARY_BITS] }),
    ...(rating.basis !== "none" && { level: rating.level(id) }),
    ...(rating.screened && { offensive: rating.offensive(id) }),
    ...(clue !== undefined && { clue }),
    ...(rating.dialect(id) && { dialect: rating.dialect(id) }),
  };
}

/** Which words a puzzle asks about. */
export interface RatingOptions extends WordOptions {
  rules: readonly Rule[];
  edition: number;
  /** Keeps to one dialect, or to the words that `both` have. */
  spelling?: Dialect | "both";
}

/** An index, with the facts about its words. */
export interface RatedIndex extends Omit<Rating, "usable"> {
  set: WordSet;
  /** It is built when it is first asked for. */
  index(): WordIndex;
  /** Whether a solution may use the word, in the vocabulary that was asked for. */
  usable(id: number): boolean;
}

/** Where words may be resized, they grow by one letter at most. */
export function ratedIndex(
  lexicon: Lexicon,
  letters: number,
  options: RatingOptions,
  lent?: Lexicon,
): RatedIndex {
  const { rules, spelling, edition } = options;
  const index = (): WordIndex => indexFor(lexicon, letters, rules, letters + 1);
  const set = rules.includes("resize") ? index().set : lexicon.wordSet(letters);
  const rating = lexicon.rate(set, edition, lent);
  // The first edition mixed the dialects. Later ones do not, unless the words are the caller's own.
  const wanted = spelling ?? (edition > 1 && lexicon.puzzleLetters ? "both" : undefined);
  const scope = scopesFor(lexicon, { vocabulary: options.vocabulary, allowOffensive: true })[0] as Scope;
  const widened = scope.vocabulary !== "common";
  return {
    ...rating,
    set,
    index,
    usable: (id) =>
      scope.admits(set.tags[id] ?? 0) &&
      (!wanted || (rating.dialect(id) ?? wanted) === wanted) &&
      rating.usable(id, widened) &&
      (options.allowOffensive === true || !rating.offensive(id)),
  };
}
