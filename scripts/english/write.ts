// Writes the built-in English into a folder of generated/. src/english/lexicon.ts reads it.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildGraph } from "../../src/graph/build.js";
import { WordTable } from "../../src/graph/word-table.js";
import { clueFinder, type OwnClue, ownClues } from "./clues.js";
import { dialectFinder } from "./dialect.js";
import { soundsData } from "./sounds.js";
import { dataLines } from "./sources.js";
import { type Sorted, sortWords } from "./vocabulary.js";

// The bits of a tag, above the two that hold the vocabulary.
const OFFENSIVE = 4;
const CLUED_IN_EDITION_1 = 8;
const NO_SINGULAR = 16;
const DIALECTS = { us: 32, uk: 64 };
/** Longer words get a clue only if an edition gives them one, which keeps the page small. */
const ALWAYS_CLUED = 7;
/** The lengths that also have an entry of their own. */
const SINGLE_LENGTHS = [3, 4, 5, 6, 7];

/** The lengths whose graph is built here. Building one takes a fresh process longer than all else in `solve`. */
const PREBUILT_LENGTHS = [3, 4, 5];

/** Words that edition 1 clued for hints alone. That made them common, though they became puzzle words later. */
const FIRST_HINTS =
  "am an as at be by do go he hi if in is it me my no of oh on or so to up us we via does fowl goes grey hers huge isle lily obey ouch ours shoo upon whom".split(
    " ",
  );

const digit = (value: number): string => String.fromCharCode(48 + value);

function tailsOf(words: readonly Sorted[]): string {
  let tails = "";
  let previous = "";
  for (const { word } of words) {
    let shared = 0;
    while (word[shared] === previous[shared]) shared++;
    tails += digit(shared) + word.slice(shared);
    previous = word;
  }
  return tails;
}

function cluedInEdition1(all: readonly Sorted[]): Set<string> {
  const clued = dataLines("edition-1-clued.tsv").flatMap((line) => {
    const [length, count, base64 = ""] = line.split("\t");
    const words = all.filter(({ word }) => word.length === Number(length));
    if (words.length !== Number(count))
      throw new Error(`the words of ${length} letters are not those of edition 1`);
    const bits = Buffer.from(base64, "base64");
    return words.filter((_, i) => (bits[i >> 3] ?? 0) & (1 << (i & 7)));
  });
  return new Set(clued.map(({ word }) => word));
}

function editionsOf(words: readonly Sorted[], own: ReadonlyMap<string, OwnClue>, newest: number): object[] {
  const brought = (edition: number, level: string): string =>
    words
      .map(({ word }) => word)
      .filter((word) => own.get(word)?.edition === edition && own.get(word)?.level === level)
      .join(" ");
  return Array.from({ length: newest }, (_, i) => ({
    easy: brought(i + 1, "easy"),
    harder: brought(i + 1, "harder"),
  }));
}

// CommonJS, because `require` is the one way to load a file both late and synchronously that Node
// and bundlers share.
function writeLoader(path: string, lengths: readonly number[], edition: number): void {
  const table = (name: string, which = lengths): string =>
    `(n) => ({\n${which.map((n) => `    ${n}: () => require("./${name}-${n}.json"),\n`).join("")}  })[n]?.()`;
  writeFileSync(
    `${path}.cjs`,
    `module.exports = {
  edition: ${edition},
  lengths: ${JSON.stringify(lengths)},
  words: ${table("words")},
  clues: ${table("clues")},
  groups: ${table("groups", lengths.length > 1 ? PREBUILT_LENGTHS : [])},
  themes: () => require("./themes.json"),
  sounds: () => ${lengths.length > 1 ? 'require("./sounds.json")' : "undefined"},
};
`,
  );
  writeFileSync(`${path}.d.cts`, LOADER_TYPES);
}

const LOADER_TYPES = `declare const data: {
  edition: number;
  lengths: number[];
  words(letters: number): { tails: string; tags: string; rarities: string; editions: { easy: string; harder: string }[] } | undefined;
  clues(letters: number): string | undefined;
  groups?(letters: number): string[] | undefined;
  themes(): string[][];
  sounds(): any;
};
export = data;
`;

export function writeEnglish(folder: string, own: ReadonlyMap<string, OwnClue> = ownClues()): void {
  mkdirSync(folder, { recursive: true });
  const save = (name: string, value: unknown): void =>
    writeFileSync(`${folder}/${name}.json`, JSON.stringify(value));
  const newest = Math.max(...[...own.values()].map(({ edition }) => edition));
  // Vocabularies decide what a released seed gives, so no later edition may move a word between them.
  const all = sortWords(
    new Set([...own.keys()].filter((word) => own.get(word)?.edition === 1 || FIRST_HINTS.includes(word))),
  );
  const listed = new Set(all.map(({ word }) => word));
  const clued = cluedInEdition1(all);
  const clueOf = clueFinder(own, new Set(all.filter((entry) => entry.offensive).map((entry) => entry.word)));
  const dialectOf = dialectFinder();
  const tagOf = ({ word, vocabulary, offensive }: Sorted): number =>
    vocabulary +
    (DIALECTS[dialectOf(word) as "us"] ?? 0) +
    (offensive ? OFFENSIVE : 0) +
    (clued.has(word) ? CLUED_IN_EDITION_1 : 0) +
    (/[^s]s$/.test(word) && !listed.has(word.slice(0, -1)) ? NO_SINGULAR : 0);
  const wantsClue = ({ word, offensive }: Sorted): boolean =>
    !offensive && (word.length <= ALWAYS_CLUED || clued.has(word) || own.has(word));

  const lengths = [...new Set(all.map((entry) => entry.word.length))].sort((a, b) => a - b);
  for (const length of lengths) {
    const words = all.filter((entry) => entry.word.length === length);
    save(`words-${length}`, {
      tails: tailsOf(words),
      tags: words.map((entry) => digit(tagOf(entry))).join(""),
      rarities: words.map((entry) => digit(Math.round(entry.rarity * 2))).join(""),
      editions: editionsOf(words, own, newest),
    });
    if (PREBUILT_LENGTHS.includes(length)) {
      const graph = buildGraph(new WordTable(words.map(({ word }) => word)), []);
      const sizes = Array.from({ length: graph.groupCount }, (_, group) => graph.membersOf(group).length);
      save(`groups-${length}`, [sizes.map(digit).join(""), Array.from(graph.members, digit).join("")]);
    }
    save(`clues-${length}`, words.map((entry) => (wantsClue(entry) ? clueOf(entry.word) : "")).join("\n"));
  }
  save(
    "themes",
    dataLines("themes.tsv").map((line) => line.split("\t")),
  );
  save("all", { edition: newest, lengths });
  save("sounds", soundsData(all.map(({ word }) => word)));
  writeLoader(`${folder}/all`, lengths, newest);
  for (const length of SINGLE_LENGTHS) writeLoader(`${folder}/${length}`, [length], newest);
}
