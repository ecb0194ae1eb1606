import { argumentError } from "../../errors/index.js";
import { expectFlag, expectOneOf } from "../../expect.js";
import { OFFENSIVE, VOCABULARY_BITS } from "../../languages/tags.js";
import type { Vocabulary, WordOptions } from "../types.js";
import { type Lexicon, tagOf, VOCABULARIES } from "./lexicon.js";

/** Which words a search may use, by their tags. There is one object for each, so they serve as keys. */
export interface Scope {
  /** Undefined for a list that has no vocabularies. */
  readonly vocabulary: Vocabulary | undefined;
  /** Whether it leaves out offensive words. */
  readonly clean: boolean;
  admits(tag: number): boolean;
}

/** Entry `n` holds the scopes to try, narrowest first, in a lexicon that has `n` vocabularies. */
function scopesByCount(banned: number): (readonly Scope[])[] {
  const [common, extended, full] = VOCABULARIES.map((vocabulary, widest) => ({
    vocabulary,
    clean: banned !== 0,
    admits: (tag: number) => (tag & banned) === 0 && (tag & VOCABULARY_BITS) <= widest,
  })) as Scope[] as [Scope, Scope, Scope];
  return [[{ ...full, vocabulary: undefined }], [], [common, full], [common, extended, full]];
}

const CLEAN = scopesByCount(OFFENSIVE);
const UNFILTERED = scopesByCount(0);
export const EVERY_WORD = UNFILTERED[0]?.[0] as Scope;

/** The scopes to try under these options, narrowest first. */
export function scopesFor(lexicon: Lexicon, options: WordOptions): readonly Scope[] {
  const allowed =
    options.allowOffensive === undefined
      ? !lexicon.screens
      : expectFlag("allowOffensive", options.allowOffensive);
  const scopes = allowed ? UNFILTERED : CLEAN;
  if (options.vocabulary === undefined) return scopes[lexicon.vocabularies.length] as Scope[];
  const vocabulary = expectOneOf("vocabulary", options.vocabulary, VOCABULARIES);
  if (lexicon.vocabularies.length === 0) throw argumentError({ kind: "no-vocabularies" });
  return (scopes.at(-1) as Scope[]).filter((scope) => scope.vocabulary === vocabulary);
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

export function isListed(lexicon: Lexicon, word: string, scope: Scope = EVERY_WORD): boolean {
  const tag = tagOf(lexicon, word);
  return tag !== undefined && scope.admits(tag);
}
