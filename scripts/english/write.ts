// Writes the built-in English into generated/. src/english/lexicon.ts reads it.
import { writeFileSync } from "node:fs";
import { clueFinder, ownClues } from "./clues.js";
import { type Graded, gradeWords } from "./grade.js";

const OFFENSIVE = 4;
/** Longer words get a clue only if they are well known or have a neighbour, which keeps the page small. */
const ALWAYS_CLUED = 7;
const WELL_KNOWN_RARITY = 7;

const digit = (value: number): string => String.fromCharCode(48 + value);

function encode(shelf: readonly Graded[]): object {
  let tails = "";
  let previous = "";
  for (const { word } of shelf) {
    let shared = 0;
    while (word[shared] === previous[shared]) shared++;
    tails += digit(shared) + word.slice(shared);
    previous = word;
  }
  return {
    tails,
    grades: shelf.map((entry) => digit(entry.vocabulary + (entry.offensive ? OFFENSIVE : 0))).join(""),
    rarities: shelf.map((entry) => digit(Math.round(entry.rarity * 2))).join(""),
  };
}

function withNeighbor(shelf: readonly Graded[]): Set<string> {
  const found = new Set<string>();
  for (let i = 0; i < (shelf[0]?.word.length ?? 0); i++) {
    const seen = new Map<string, string>();
    for (const { word } of shelf) {
      const key = word.slice(0, i) + word.slice(i + 1);
      const other = seen.get(key);
      if (other) found.add(other).add(word);
      else seen.set(key, word);
    }
  }
  return found;
}

// CommonJS, because `require` is the one way to load a file both late and synchronously that Node
// and bundlers share.
function loader(lengths: readonly number[]): string {
  const table = (name: string): string =>
    `(n) => ({\n${lengths.map((n) => `    ${n}: () => require("./${name}-${n}.json"),\n`).join("")}  })[n]?.()`;
  return `module.exports = {
  lengths: ${JSON.stringify(lengths)},
  words: ${table("words")},
  clues: ${table("clues")},
  puzzleWords: () => require("./puzzle-words.json"),
};
`;
}

const LOADER_TYPES = `declare const data: {
  lengths: number[];
  words(letters: number): { tails: string; grades: string; rarities: string } | undefined;
  clues(letters: number): string | undefined;
  puzzleWords(): { easy: string[]; harder: string[] };
};
export = data;
`;

export function writeEnglish(folder: string): void {
  const save = (name: string, value: unknown): void =>
    writeFileSync(`${folder}/${name}.json`, JSON.stringify(value));
  const own = ownClues();
  const graded = gradeWords(new Set(own.keys()));
  const clueOf = clueFinder(
    own,
    new Set(graded.filter((entry) => entry.offensive).map((entry) => entry.word)),
  );
  const lengths = [...new Set(graded.map((entry) => entry.word.length))].sort((a, b) => a - b);
  for (const length of lengths) {
    const shelf = graded.filter((entry) => entry.word.length === length);
    const linked =
      length > ALWAYS_CLUED ? withNeighbor(shelf.filter((entry) => entry.vocabulary < 2)) : undefined;
    const wanted = (entry: Graded): boolean =>
      !entry.offensive && (!linked || linked.has(entry.word) || entry.rarity <= WELL_KNOWN_RARITY);
    save(`words-${length}`, encode(shelf));
    save(`clues-${length}`, shelf.map((entry) => (wanted(entry) ? clueOf(entry.word) : "")).join("\n"));
  }

  const pick = (level: string): string[] => [...own.keys()].filter((word) => own.get(word)?.level === level);
  save("puzzle-words", { easy: pick("easy"), harder: pick("harder") });
  writeFileSync(`${folder}/english.cjs`, loader(lengths));
  writeFileSync(`${folder}/english.d.cts`, LOADER_TYPES);
}
