// Clued ladders whose blanks are the words of a spelling list.

import type { LeftOut } from "../../../errors/index.js";
import { invalid } from "../../../expect.js";
import { countLetters } from "../../../graph/letters.js";
import { isWord } from "../../../spelling/index.js";
import { type ChildWord, ChildWords } from "../../generate/child-words.js";
import type { SpellingList } from "../../generate/values.js";
import type { PracticePuzzle } from "../../types.js";
import type { Recipe } from "../recipes.js";
import { LONGEST_RUN } from "../runs.js";
import { Ladders } from "./ladders.js";

const LONGEST_WORD = 16;
const MOST_HELPERS = 50_000;

/** Known words near the list's in length. They need a clue, unless the dictionary has none to give. */
function helpersFor(known: ChildWords, words: readonly string[]): ChildWord[] {
  const longest = Math.max(...words.map(countLetters)) + LONGEST_RUN;
  const all = Array.from({ length: Math.max(0, longest - 1) }, (_, i) => known.ofLength(i + 2)).flat();
  const clued = all.filter(({ clue }) => clue);
  return (clued.length > 0 ? clued : all).sort((a, b) => b.count - a.count).slice(0, MOST_HELPERS);
}

const make: Recipe["make"] = (request, edition, random) => {
  const list = request.practice as SpellingList;
  if (list.size === 0) throw invalid("practice", "at least one word", "");
  const known = new ChildWords(request, edition);
  const all = [...list.keys()];
  const barred = all.flatMap((word): LeftOut[] =>
    request.avoid.includes(word)
      ? [{ word, why: "avoided" }]
      : known.isOffensive(word)
        ? [{ word, why: "offensive" }]
        : [],
  );
  const wanted = all.filter((word) => !barred.some((each) => each.word === word));
  const words = random.shuffled(wanted.filter((word) => isWord(word) && countLetters(word) <= LONGEST_WORD));
  const ladders = new Ladders(words, helpersFor(known, words), random);
  const prompt = (word: string): string | null => known.prompt(word, list.get(word)?.clue);
  const puzzles: PracticePuzzle[] = [];
  const noRoom: string[] = [];
  // The word with the fewest neighbours has the first choice of them.
  for (const word of words.toSorted((a, b) => ladders.neighborsOf(a) - ladders.neighborsOf(b))) {
    if (!ladders.left.has(word)) continue;
    if (puzzles.length === request.puzzles) noRoom.push(word);
    const solution = puzzles.length === request.puzzles ? undefined : ladders.ladderWith(word);
    if (!solution) continue;
    const end = solution.at(-1) as string;
    puzzles.push({
      kind: "practice",
      start: solution[0] as string,
      end,
      solution,
      clues: solution.slice(1, -1).map(prompt),
      ...(list.has(end) && { endClue: prompt(end) }),
    });
  }
  const widthOf = ({ solution }: PracticePuzzle): number => Math.max(...solution.map(countLetters));
  const rest = wanted.filter((word) => !puzzles.some(({ solution }) => solution.includes(word)));
  const skipped = rest.filter((word) => !isWord(word));
  return {
    // Short words come first, as the easier.
    puzzles: puzzles.sort((a, b) => widthOf(a) - widthOf(b)),
    sources: known.sources.map((source) => ({ ...source, basis: "labels" })),
    leftOut: barred,
    exercise: rest.map((word) => ({ word, clue: prompt(word) })),
    unused: {
      noLadder: [
        ...rest.filter((word) => isWord(word) && !noRoom.includes(word)),
        ...barred.map(({ word }) => word),
      ],
      noRoom: noRoom.sort(),
      ...(skipped.length > 0 && { skipped }),
    },
  };
};

export const practiceRecipe: Recipe<PracticePuzzle> = {
  make,
  // The same words, with each of the old helpers avoided in turn.
  requestsLike({ solution }, { kept = [], asked: { avoid = [] } }) {
    const helpers = solution.filter((word) => !kept.some((entry) => entry.word === word));
    return [...helpers.map((word) => ({ practice: kept, avoid: [...avoid, word] })), { practice: kept }];
  },
};
