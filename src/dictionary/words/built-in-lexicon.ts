// The built-in English as a source of facts. It decodes what scripts/english/write.ts encodes.

import { Graph } from "../../graph/graph.js";
import { findWord } from "../../graph/letters.js";
import { decodeSounds, type EncodedSounds } from "../../languages/decoder.js";
import { spellerFor } from "../../spelling/index.js";
import { Dictionary } from "../dictionary.js";
import type { Level } from "../types.js";
import {
  type Lexicon,
  OFFENSIVE,
  remembered,
  singularOf,
  tagOf,
  VOCABULARIES,
  VOCABULARY_BITS,
  type WordSet,
} from "./lexicon.js";
import { offensiveIn } from "./offensive.js";

/** The words of one length. Each string but `tails` has a character for each word. */
export interface EncodedWords {
  tails: string;
  tags: string;
  rarities: string;
  /** For each edition, the puzzle words that it brought, by level, with spaces between. */
  editions: { easy: string; harder: string }[];
}

export interface EnglishData {
  edition: number;
  lengths: number[];
  words(letters: number): EncodedWords | undefined;
  /** The sizes of the groups and their members, a character each. Only the commonest lengths have them. */
  groups?(letters: number): string[] | undefined;
  /** A line for each word. */
  clues(letters: number): string | undefined;
  /** A name, a title and pairs such as `cold-warm`. */
  themes(): string[][];
  /** Absent in the entries of one length. */
  sounds(): EncodedSounds | undefined;
}

const ZERO = 48;
/** Further bits of a tag. The second marks a word such as `this`, so that one length can tell its plurals alone. */
const CLUED_IN_EDITION_1 = 8;
const NO_SINGULAR = 16;
const AMERICAN = 32;
const BRITISH = 64;
const NO_WORDS: EncodedWords = { tails: "", tags: "", rarities: "", editions: [] };

function decode(letters: number, { tails, tags, rarities }: EncodedWords): WordSet {
  const set = {
    words: [] as string[],
    counts: new Float64Array(tags.length),
    tags: new Uint8Array(tags.length),
  };
  // Each word is one character that says how many letters it shares with the word before, then the rest.
  for (let id = 0, at = 0, word = ""; at < tails.length; id++) {
    const shared = tails.charCodeAt(at++) - ZERO;
    word = word.slice(0, shared) + tails.slice(at, at + letters - shared);
    at += letters - shared;
    set.words.push(word);
    set.tags[id] = tags.charCodeAt(id) - ZERO;
    set.counts[id] = 2 ** ((ZERO - rarities.charCodeAt(id)) / 2);
  }
  return set;
}

function decodeGraph(size: number, [sizes, ids]: string[] = []): Graph | undefined {
  if (sizes === undefined || ids === undefined) return undefined;
  const memberStart = new Int32Array(sizes.length + 1);
  const members = new Int32Array(ids.length);
  for (let g = 0, m = 0; g < sizes.length; memberStart[++g] = m) {
    for (const end = m + sizes.charCodeAt(g) - ZERO; m < end; m++) members[m] = ids.charCodeAt(m) - ZERO;
  }
  return new Graph(size, memberStart, members);
}

/**
 * Games take nearly all common words, and the odds fall with rarity, which is in halvings. A rarity past 22 marks a
 * word that SCOWL lacks: only the largest lists have those. The figures fit ENABLE and Knuth's list.
 */
function chance(tag: number, count: number): number {
  const rarity = -Math.log2(count);
  return 1 / (1 + 2 ** (rarity / 5 - (tag & VOCABULARY_BITS ? 6 : 8) + (rarity > 22.2 ? 2.5 : 0)));
}

function englishLexicon(data: EnglishData): Lexicon {
  const encoded = remembered((letters: number) => data.words(letters) ?? NO_WORDS);
  const wordSet = remembered((letters: number) => ({
    ...decode(letters, encoded(letters)),
    graph: () => decodeGraph(encoded(letters).tags.length, data.groups?.(letters)),
  }));
  const clues = remembered((letters: number) => data.clues(letters)?.split("\n") ?? []);
  const labels = remembered((letters: number) => {
    const found = new Map<string, { level: Level; edition: number }>();
    for (const [i, brought] of encoded(letters).editions.entries()) {
      for (const level of ["easy", "harder"] as const) {
        for (const word of brought[level].split(" ")) found.set(word, { level, edition: i + 1 });
      }
    }
    return found;
  });
  const sounds = remembered((_: undefined) => decodeSounds(data.sounds()));
  const clue = (word: string): string | undefined => {
    const id = findWord(wordSet(word.length).words, word);
    return (id >= 0 && clues(word.length)[id]) || undefined;
  };

  return {
    spell: spellerFor({}),
    forMoves: (word) => word,
    language: "en",
    vocabularies: VOCABULARIES,
    screens: true,
    edition: data.edition,
    lengths: data.lengths,
    puzzleLetters: data.lengths.includes(4) ? 4 : data.lengths[0],
    wordSet,
    clue,
    chance,
    offensiveIn,
    printed: () => undefined,
    themes: () =>
      data.themes().map(([name = "", title = "", pairs = ""]) => ({
        name,
        title,
        pairs: pairs.split(" ").map((pair) => pair.split("-") as [string, string]),
      })),
    sounds: () => sounds(undefined),
    rate({ words, tags }, edition) {
      const label = (id: number): Level | undefined => {
        const word = words[id] ?? "";
        const found = labels(word.length).get(word);
        return found && found.edition <= edition ? found.level : undefined;
      };
      const clued = (id: number): boolean =>
        ((tags[id] ?? 0) & CLUED_IN_EDITION_1) !== 0 || label(id) !== undefined;
      return {
        basis: "labels",
        screened: true,
        hasEditions: true,
        level: (id) => label(id) ?? "obscure",
        usable: (id, widened) => (widened ? clued(id) : label(id) !== undefined),
        offensive: (id) => ((tags[id] ?? 0) & OFFENSIVE) !== 0,
        clued,
        childClue: (id) => (label(id) ? clue(words[id] ?? "") : undefined),
        dialect: (id) => ((tags[id] ?? 0) & AMERICAN ? "us" : (tags[id] ?? 0) & BRITISH ? "uk" : undefined),
        clue: (id) => clue(words[id] ?? ""),
        isPlural(word) {
          const singular = singularOf(word);
          if (singular === undefined) return false;
          const tag = tagOf({ wordSet }, word);
          return tag === undefined ? tagOf({ wordSet }, singular) !== undefined : (tag & NO_SINGULAR) === 0;
        },
      };
    },
  };
}

/** The function that gives the one Dictionary of this data. */
export function englishOf(data: EnglishData): () => Dictionary {
  let dictionary: Dictionary | undefined;
  return () => {
    dictionary ??= Dictionary.over(englishLexicon(data));
    return dictionary;
  };
}
