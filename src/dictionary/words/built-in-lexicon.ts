// The built-in words of a language as a source of facts.

import { findWord } from "../../graph/letters.js";
import {
  type BuiltInData,
  type BuiltInLanguage,
  decodeGraph,
  decodeLabels,
  decodeSounds,
  decodeThemes,
  decodeWords,
} from "../../languages/decoder.js";
import { offensiveIn } from "../../languages/index.js";
import { CLUE_BREAK, VARIANT_BREAK } from "../../languages/lines.js";
import { meantAmong, unpackPrinting } from "../../languages/printings.js";
import { decodeSpellings } from "../../languages/spellings.js";
import {
  CLUED_IN_EDITION_1,
  DIALECT_BITS,
  NO_SINGULAR,
  OFFENSIVE,
  VOCABULARY_BITS,
} from "../../languages/tags.js";
import { spellerFor } from "../../spelling/index.js";
import { Dictionary } from "../dictionary.js";
import type { Level } from "../types.js";
import { type Lexicon, once, remembered, subset, tagOf, VOCABULARIES } from "./lexicon.js";

/** Only the common words, and of those the ones that the list means. Its `coté` is not `côte`, and lacks that level and clue. */
function seenBy(this: Lexicon, printed: Lexicon["printed"]): Lexicon {
  const shown = (word: string): string => printed(word) ?? word;
  const wordSet = remembered((letters: number) => {
    const all = this.wordSet(letters);
    return subset(all, (id) => {
      const word = all.words[id] as string;
      return (
        !((all.tags[id] ?? 0) & VOCABULARY_BITS) && this.printed(word, [shown(word)]) === this.printed(word)
      );
    });
  });
  return { ...this, wordSet, clue: (word) => this.clue(word, shown(word)) };
}

function builtInLexicon({ code, endings, chance, isSparse }: BuiltInLanguage, data: BuiltInData): Lexicon {
  const encoded = remembered((letters: number) => data.words(letters));
  const wordSet = remembered((letters: number) => {
    const set = decodeWords(letters, encoded(letters));
    return { ...set, graph: () => decodeGraph(set.words.length, data.groups?.(letters)) };
  });
  const labels = remembered((letters: number) => decodeLabels(wordSet(letters).words, encoded(letters)));
  const encodedSounds = once(() => data.sounds());
  const sounds = remembered((edition: number) => decodeSounds(encodedSounds(), edition));
  const spell = spellerFor({ language: code });
  /** For one part of the data, the function that gives a word's variants. */
  const variantsIn = (part: BuiltInData["printings"]): ((word: string) => string[]) => {
    const items = remembered((letters: number) => part?.(letters)?.split(CLUE_BREAK) ?? []);
    return (word) =>
      (part && items(word.length)[findWord(wordSet(word.length).words, word)]?.split(VARIANT_BREAK)) || [];
  };
  const packed = variantsIn(data.printings);
  const printings = (word: string): string[] => packed(word).map((each) => unpackPrinting(word, each, spell));
  const textIn = (part: BuiltInData["printings"]): Lexicon["clue"] => {
    const variants = variantsIn(part);
    return (word, printed) => {
      const all = printed && data.printings ? printings(word) : [];
      return (
        variants(word)[printed && all.length > 0 ? all.indexOf(meantAmong(all, word, [printed]) ?? "") : 0] ||
        undefined
      );
    };
  };
  const clue = textIn(data.clues);

  return {
    spell,
    forMoves: (word) => word,
    language: code,
    vocabularies: VOCABULARIES,
    screens: true,
    since: data.since,
    edition: data.edition,
    lengths: data.lengths,
    puzzleLetters: data.lengths.includes(4) ? 4 : data.lengths[0],
    isBuiltIn: true,
    endings,
    wordSet,
    clue,
    chance,
    offensiveIn,
    isSparse,
    gloss: data.glosses && textIn(data.glosses),
    printed: (word, wrote) => (wrote ? meantAmong(printings(word), word, wrote) : printings(word)[0]),
    printings,
    seenBy: data.printings && seenBy,
    themes: (edition = data.edition) => decodeThemes(data.themes(), edition),
    sounds: (edition = data.edition) => sounds(edition),
    spellings: once(() => decodeSpellings(data.spellings())),
    rate({ words, tags }, edition) {
      const has = (id: number, bit: number): boolean => ((tags[id] ?? 0) & bit) !== 0;
      const anyLabel = (id: number): Level | "listed" | undefined => {
        const word = words[id] ?? "";
        const found = labels(word.length).get(word);
        return found && found.edition <= edition ? found.level : undefined;
      };
      const label = (id: number): Level | undefined => {
        const found = anyLabel(id);
        return found === "listed" ? undefined : found;
      };
      const clued = (id: number): boolean => has(id, CLUED_IN_EDITION_1) || label(id) !== undefined;
      return {
        basis: "labels",
        screened: true,
        hasEditions: true,
        level: (id) => label(id) ?? "obscure",
        usable: (id, widened) => (widened ? clued(id) : label(id) !== undefined),
        offensive: (id) => has(id, OFFENSIVE),
        clued,
        childClue: (id) => (anyLabel(id) ? clue(words[id] ?? "") : undefined),
        dialect: (id) => (["us", "uk"] as const).find((dialect) => has(id, DIALECT_BITS[dialect])),
        clue: (id) => clue(words[id] ?? ""),
        isPlural(word) {
          const singular = endings.singularOf(word);
          if (singular === undefined) return false;
          const tag = tagOf({ wordSet }, word);
          return tag === undefined ? tagOf({ wordSet }, singular) !== undefined : (tag & NO_SINGULAR) === 0;
        },
      };
    },
  };
}

/** The function that gives the one Dictionary of this data. */
export function builtIn(language: BuiltInLanguage, data: BuiltInData): () => Dictionary {
  return once(() => Dictionary.over(builtInLexicon(language, data)));
}
