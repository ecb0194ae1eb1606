// Gathers all that is known of the built-in English words, for the encoder.

import { ENGLISH_ENDINGS } from "../../src/languages/english/endings.js";
import {
  CLUED_IN_EDITION_1,
  DIALECT_BITS,
  NO_SINGULAR,
  NOT_IN_ENABLE,
  OFFENSIVE,
} from "../../src/languages/tags.js";
import { writeWords } from "../encoder.js";
import { dataLines } from "../files.js";
import { clueFinder, type OwnClue, ownClues } from "./clues.js";
import { dialectFinder } from "./dialect.js";
import { enable } from "./packages.js";
import { soundsData } from "./sounds.js";
import { spellingsData } from "./spellings.js";
import { type Sorted, sortWords } from "./vocabulary.js";

/** Longer words get a clue only if an edition gives them one, which keeps the page small. */
const ALWAYS_CLUED = 7;

/** Spelling ladders depend on what is known of these words, so a later edition needs facts of its own. */
const SPELLINGS_EDITION = 3;

/** Words that edition 1 clued for hints alone. That made them common, though they became puzzle words later. */
const FIRST_HINTS =
  "am an as at be by do go he hi if in is it me my no of oh on or so to up us we via does fowl goes grey hers huge isle lily obey ouch ours shoo upon whom".split(
    " ",
  );

function cluedInEdition1(all: readonly Sorted[]): Set<string> {
  const clued = dataLines("english/edition-1-clued.tsv").flatMap((line) => {
    const [length, count, base64 = ""] = line.split("\t");
    const words = all.filter(({ word }) => word.length === Number(length));
    if (words.length !== Number(count))
      throw new Error(`the words of ${length} letters are not those of edition 1`);
    const bits = Buffer.from(base64, "base64");
    return words.filter((_, i) => (bits[i >> 3] ?? 0) & (1 << (i & 7)));
  });
  return new Set(clued.map(({ word }) => word));
}

/** A theme that is marked as cheerful gets the words to avoid in place of that mark. */
function themeRows(): string[][] {
  const sombre = dataLines("english/sombre.txt").flatMap((line) => line.split(" "));
  return dataLines("english/themes.tsv").map((line) => {
    const row = line.split("\t");
    const ends = row[3]?.split(/[ -]/) ?? [];
    return row[5] === "cheerful" ? row.with(5, sombre.filter((word) => !ends.includes(word)).join(" ")) : row;
  });
}

export function writeEnglish(folder: string, own: ReadonlyMap<string, OwnClue> = ownClues()): void {
  // Vocabularies decide what a released seed gives, so no later edition may move a word between them.
  const all = sortWords(
    new Set([...own.keys()].filter((word) => own.get(word)?.edition === 1 || FIRST_HINTS.includes(word))),
  );
  const listed = new Set(all.map(({ word }) => word));
  const clued = cluedInEdition1(all);
  const offensive = new Set(all.filter((entry) => entry.offensive).map((entry) => entry.word));
  const clueOf = clueFinder(own, offensive);
  const dialectOf = dialectFinder();
  const inEnable = enable();
  const tagOf = ({ word, vocabulary, offensive }: Sorted): number =>
    vocabulary +
    (DIALECT_BITS[dialectOf(word) as "us"] ?? 0) +
    (offensive ? OFFENSIVE : 0) +
    (clued.has(word) ? CLUED_IN_EDITION_1 : 0) +
    (inEnable.has(word) ? 0 : NOT_IN_ENABLE) +
    (listed.has(ENGLISH_ENDINGS.singularOf(word) ?? word) ? 0 : NO_SINGULAR);
  const wantsClue = ({ word, offensive }: Sorted): boolean =>
    !offensive && (word.length <= ALWAYS_CLUED || clued.has(word) || own.has(word));

  const words = all.map((entry) => ({
    ...entry,
    tag: tagOf(entry),
    clues: [wantsClue(entry) ? clueOf(entry.word) : ""],
    label: own.get(entry.word),
  }));
  writeWords(folder, words, {
    singleLengths: [3, 4, 5, 6, 7],
    themes: themeRows(),
    sounds: soundsData([...listed]),
    spellings: spellingsData(
      new Set([...own.keys()].filter((word) => (own.get(word)?.edition ?? 1) <= SPELLINGS_EDITION)),
      offensive,
    ),
  });
}
