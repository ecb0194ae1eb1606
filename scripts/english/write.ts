// Writes the built-in English into generated/. src/english/lexicon.ts reads it.
import { writeFileSync } from "node:fs";
import { clueFinder, ownClues } from "./clues.js";
import { type Graded, gradeWords } from "./grade.js";
import { inflect } from "./inflect.js";

const OFFENSIVE = 4;
/** Longer words get a clue only if they are well known or have a neighbour, which keeps the page small. */
const ALWAYS_CLUED = 7;
/** Puzzles of six letters and more draw on words that are at most this rare. */
const WELL_KNOWN_RARITY = 7;
const UNFIT_FOR_CHILDREN =
  /kill|murder|death|dead|\bdie|drug|alcohol|liquor|beer|wine|weapon|gun|bomb|tortur|corpse|stupid|naked|gambl|tobacco|drunk|slave|urin|feces|shoot|wound|violen|punish|lover/;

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

  const plurals = new Set(
    graded.flatMap((entry) => (entry.vocabulary === 0 ? inflect(entry.word, "s") : [])),
  );
  const longer = graded.filter(({ word, vocabulary, rarity, offensive }) => {
    if (word.length < 6 || vocabulary > 0 || offensive || rarity > WELL_KNOWN_RARITY || plurals.has(word))
      return false;
    const clue = clueOf(word);
    return clue !== "" && !/…|___/.test(clue) && !UNFIT_FOR_CHILDREN.test(`${word} ${clue}`);
  });
  const levels = [
    ...[...own].flatMap(([word, { level }]) => (level === "hint" ? [] : [{ word, easy: level === "easy" }])),
    ...longer.map(({ word, level, rarity }) => ({ word, easy: level <= 20 && rarity <= 3 })),
  ];
  const pick = (easy: boolean): string[] =>
    levels.filter((entry) => entry.easy === easy).map((entry) => entry.word);
  save("puzzle-words", { easy: pick(true), harder: pick(false) });
  writeFileSync(`${folder}/english.cjs`, loader(lengths));
  writeFileSync(`${folder}/english.d.cts`, LOADER_TYPES);
}
