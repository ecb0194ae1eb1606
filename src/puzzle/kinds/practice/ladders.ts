// Clued ladders whose blanks are the words of a spelling list. Known words join them, and start each ladder.
import { remembered } from "../../../dictionary/words/lexicon.js";
import type { LeftOut } from "../../../errors/puzzles.js";
import { countLetters, lettersOf } from "../../../graph/letters.js";
import { isWord } from "../../../spelling/index.js";
import type { Made } from "../../file/write.js";
import { type ChildWord, ChildWords } from "../../generate/child-words.js";
import type { Random } from "../../generate/random.js";
import type { Request, SpellingList } from "../../generate/request.js";
import type { PracticePuzzle } from "../../types.js";
import { plainRun } from "../runs.js";

/** In words. A ladder is padded toward the second, and never shorter than the first. */
const [FEWEST, USUAL, MOST] = [4, 5, 10];
/** How many other words of the list are tried for a link through known words. */
const PARTNERS = 24;
/** A link that costs more than this would be a detour. */
const DEAREST_LINK = 13;
const LONGEST_WORD = 16;
const MOST_HELPERS = 50_000;

/** The smallest change is best, and one that keeps most of the word. Infinity if it is no move. */
function moveCost(from: readonly string[], to: readonly string[]): number {
  const run = plainRun(from, to);
  if (!run) return Infinity;
  const size = Math.max(run.dropped, run.added);
  const uneven = run.dropped > 0 && run.added > 0 && run.dropped !== run.added;
  const faint = size > 1 && 2 * size >= Math.max(from.length, to.length);
  return 1.3 * size - 0.3 + (uneven ? 1 : 0) + (faint ? 2.5 : 0);
}

/** The letters that the list is about, such as "igh": the longest run that a third of its words share. */
function patternOf(words: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const word of words) {
    const runs = [2, 3, 4].flatMap((size) =>
      Array.from({ length: word.length - size + 1 }, (_, i) => word.slice(i, i + size)),
    );
    for (const run of new Set(runs)) counts.set(run, (counts.get(run) ?? 0) + 1);
  }
  const shared = [...counts].filter(([, count]) => count >= Math.max(2, words.length / 3));
  return shared.sort(([a, m], [b, n]) => n * (b.length + 2) - m * (a.length + 2))[0]?.[0] ?? "";
}

/** A way on from a word: known words to pass through, and the word that it reaches. */
interface Link {
  words: string[];
  cost: number;
}

class Ladders {
  readonly left: Set<string>;
  readonly #letters = remembered(lettersOf);
  readonly #helpers: Map<string, number>;
  readonly #near = remembered((word: string) =>
    [...this.#helpers.keys()].filter((other) => this.#move(word, other) < Infinity),
  );

  constructor(words: readonly string[], helpers: readonly ChildWord[], random: Random) {
    this.left = new Set(words);
    const pattern = patternOf(words);
    const price = ({ word, easy, inflected }: ChildWord): number =>
      1.2 +
      (easy ? 0 : 2.5) +
      (word.includes(pattern) ? 0 : 1) +
      (inflected ? 0.8 : 0) +
      random.below(60) / 100;
    this.#helpers = new Map(
      helpers.filter(({ word }) => !this.left.has(word)).map((helper) => [helper.word, price(helper)]),
    );
  }

  neighborsOf(word: string): number {
    return this.#near(word).length;
  }

  /** A ladder with this word as a blank, and as many others as join it well. It takes them off the list. */
  around(word: string): string[] | undefined {
    const grown = [[word]];
    for (let next = this.#grown([word]); next; next = this.#grown(next)) grown.push(next);
    for (const chain of grown.reverse()) {
      const ladder = this.#finished(chain);
      if (!ladder) continue;
      for (const each of ladder) {
        this.left.delete(each);
        // A known word may serve again, but another is better.
        if (this.#helpers.has(each)) this.#helpers.set(each, (this.#helpers.get(each) ?? 0) + 3);
      }
      return ladder;
    }
    return undefined;
  }

  #move(from: string, to: string): number {
    return moveCost(this.#letters(from), this.#letters(to));
  }

  /** Each step from a word to a known one that the ladder does not have, the best first. */
  #steps(from: string, ladder: readonly string[]): Link[] {
    return this.#near(from)
      .filter((word) => !ladder.includes(word))
      .map((word) => ({ words: [word], cost: this.#move(from, word) + (this.#helpers.get(word) ?? 0) }))
      .sort((a, b) => a.cost - b.cost);
  }

  /** The best way from the last word of a chain to another of the list, through at most two known words. */
  #link(chain: readonly string[]): Link | undefined {
    const from = chain.at(-1) as string;
    const room = MOST - 1 - chain.length;
    const partners = [...this.left].filter((word) => !chain.includes(word));
    const steps = this.#steps(from, chain).slice(0, 30);
    let best: Link | undefined;
    const offer = (words: string[], cost: number): void => {
      if (words.length <= room && cost < (best?.cost ?? DEAREST_LINK)) best = { words, cost };
    };
    for (const to of partners) offer([to], this.#move(from, to));
    for (const to of partners.slice(0, PARTNERS)) {
      const lasts = this.#steps(to, chain).slice(0, 30);
      for (const {
        words: [first = ""],
        cost,
      } of steps) {
        offer([first, to], cost + this.#move(first, to));
        for (const {
          words: [last = ""],
          cost: more,
        } of lasts)
          offer([first, last, to], cost + this.#move(first, last) + more);
      }
    }
    return best;
  }

  #grown(chain: readonly string[]): string[] | undefined {
    const ways = [chain, chain.toReversed()].flatMap((way) => {
      const link = this.#link(way);
      return link ? [{ words: [...way, ...link.words], cost: link.cost }] : [];
    });
    return ways.sort((a, b) => a.cost - b.cost)[0]?.words;
  }

  /** The best run of so many known words that leads away from the first word of a ladder. */
  #lead(ladder: readonly string[], count: number): Link | undefined {
    if (count === 0) return { words: [...ladder], cost: 0 };
    const ways = this.#steps(ladder[0] as string, ladder)
      .slice(0, 3)
      .flatMap(({ words, cost }) => {
        const rest = this.#lead([...words, ...ladder], count - 1);
        return rest ? [{ words: rest.words, cost: cost + rest.cost }] : [];
      });
    return ways.sort((a, b) => a.cost - b.cost)[0];
  }

  /** A chain with a known word to start from, and more at either end if it is short. */
  #finished(chain: readonly string[]): string[] | undefined {
    for (const length of [USUAL, FEWEST]) {
      const wanted = Math.max(1, length - chain.length);
      const ways = [chain, chain.toReversed()].flatMap((way) =>
        Array.from({ length: wanted }, (_, after) => {
          const tail = this.#lead(way.toReversed(), after);
          const whole = tail && this.#lead(tail.words.toReversed(), wanted - after);
          return whole && { words: whole.words, cost: whole.cost + (tail?.cost ?? 0) };
        }),
      );
      const [best] = ways.filter((way) => way !== undefined).sort((a, b) => a.cost - b.cost);
      if (best) return best.words;
    }
    return undefined;
  }
}

/** Known words near the list's in length. They need a clue, unless the dictionary has none to give. */
function helpersFor(known: ChildWords, words: readonly string[]): ChildWord[] {
  const longest = Math.max(...words.map(countLetters)) + 3;
  const all = Array.from({ length: Math.max(0, longest - 1) }, (_, i) => known.ofLength(i + 2)).flat();
  const clued = all.filter(({ clue }) => clue);
  return (clued.length > 0 ? clued : all).sort((a, b) => b.count - a.count).slice(0, MOST_HELPERS);
}

export function practice(request: Request, edition: number, random: Random): Made {
  const list = request.practice as SpellingList;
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
  const prompt = (word: string): string | null => known.prompt(word, list.get(word));
  const puzzles: PracticePuzzle[] = [];
  const noRoom: string[] = [];
  // The word with the fewest neighbours has the first choice of them.
  for (const word of words.toSorted((a, b) => ladders.neighborsOf(a) - ladders.neighborsOf(b))) {
    if (!ladders.left.has(word)) continue;
    if (puzzles.length === request.puzzles) noRoom.push(word);
    const solution = puzzles.length === request.puzzles ? undefined : ladders.around(word);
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
}
