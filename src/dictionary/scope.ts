import { conflict, expectFlag, expectOneOf } from "../expect.js";
import { type Lexicon, OFFENSIVE, VOCABULARIES } from "./lexicon.js";
import type { Vocabulary, WordOptions } from "./types.js";

/** Which grades of word a search may use. There is one object for each, so they serve as keys. */
export interface Scope {
  /** Undefined for a list that has no vocabularies. */
  readonly vocabulary: Vocabulary | undefined;
  admits(grade: number): boolean;
}

const graded = (offensive: boolean): Scope[] =>
  VOCABULARIES.map((vocabulary, widest) => ({
    vocabulary,
    admits: (grade) => (offensive ? grade & ~OFFENSIVE : grade) <= widest,
  }));

const CLEAN = graded(false);
const UNFILTERED = graded(true);
export const EVERY_WORD: Scope = { vocabulary: undefined, admits: () => true };
const WHOLE_LIST = [EVERY_WORD];

/** The scopes to try under these options, narrowest first. */
export function scopesFor(lexicon: Lexicon, options: WordOptions): readonly Scope[] {
  const scopes = expectFlag("allowOffensive", options.allowOffensive) ? UNFILTERED : CLEAN;
  if (options.vocabulary === undefined) return lexicon.graded ? scopes : WHOLE_LIST;
  const vocabulary = expectOneOf("vocabulary", options.vocabulary, VOCABULARIES);
  if (!lexicon.graded) {
    throw conflict(
      "only the built-in English has vocabularies; your own list is used whole. Leave vocabulary out.",
    );
  }
  return scopes.filter((scope) => scope.vocabulary === vocabulary);
}

export function widest(scopes: readonly Scope[]): Scope {
  return scopes.at(-1) ?? EVERY_WORD;
}

/** What a player's own words are held to: everything, offensive or not, unless a vocabulary is fixed. */
export function acceptedScope(lexicon: Lexicon, options: WordOptions): Scope {
  return widest(scopesFor(lexicon, { vocabulary: options.vocabulary, allowOffensive: true }));
}

/** The options under which a search uses every word of {@link acceptedScope}. */
export function acceptedOptions(lexicon: Lexicon, options: WordOptions): WordOptions {
  return { vocabulary: acceptedScope(lexicon, options).vocabulary, allowOffensive: true };
}
