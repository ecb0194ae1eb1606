// Joins the words of a spelling list into ladders. Known words link them, and start each ladder.
import { remembered } from "../../../dictionary/index.js";
import { lettersOf } from "../../../graph/letters.js";
import type { ChildWord } from "../../generate/child-words.js";
import type { Random } from "../../generate/random.js";
import { plainRun } from "../runs.js";

/** The words of a ladder. One with fewer than `usual` is padded, if known words allow. */
const WORDS = { fewest: 4, usual: 5, most: 10 };
/** How many are tried: other words of the list to link to, first steps of such a link, and steps of padding. */
const TRIED = { partners: 24, steps: 30, padding: 3 };

/** What a move costs. The smallest change is best, and one that keeps most of the word. */
const MOVE_COST = { eachLetter: 1.3, discount: 0.3, changesLength: 1, losesHalfTheWord: 2.5 };
/** What a helper costs: a known word that is not on the list. */
const HELPER_COST = { any: 1.2, harder: 2.5, offPattern: 1, inflected: 0.8, eachUse: 3 };
/** Chance adds less than so many hundredths to that, so that seeds differ. */
const HUNDREDTHS_BY_CHANCE = 60;
/** A link that costs more than this would be a detour. */
const DEAREST_LINK = 13;

/** Infinity if it is no move. */
function moveCost(from: readonly string[], to: readonly string[]): number {
  const run = plainRun(from, to);
  if (!run) return Infinity;
  const { eachLetter, discount, changesLength, losesHalfTheWord } = MOVE_COST;
  const size = Math.max(run.dropped, run.added);
  const uneven = run.dropped > 0 && run.added > 0 && run.dropped !== run.added;
  const faint = size > 1 && 2 * size >= Math.max(from.length, to.length);
  return eachLetter * size - discount + (uneven ? changesLength : 0) + (faint ? losesHalfTheWord : 0);
}

/** The letters that the list is about, such as "igh": of the runs that a third of its words share, a long and common one. */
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

export class Ladders {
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
      HELPER_COST.any +
      (easy ? 0 : HELPER_COST.harder) +
      (word.includes(pattern) ? 0 : HELPER_COST.offPattern) +
      (inflected ? HELPER_COST.inflected : 0) +
      random.below(HUNDREDTHS_BY_CHANCE) / 100;
    this.#helpers = new Map(
      helpers.filter(({ word }) => !this.left.has(word)).map((helper) => [helper.word, price(helper)]),
    );
  }

  neighborsOf(word: string): number {
    return this.#near(word).length;
  }

  /** A ladder with this word as a blank, and as many others as join it well. It takes them off the list. */
  ladderWith(word: string): string[] | undefined {
    const grown = [[word]];
    for (let next = this.#grown([word]); next; next = this.#grown(next)) grown.push(next);
    for (const chain of grown.reverse()) {
      const ladder = this.#finished(chain);
      if (!ladder) continue;
      for (const each of ladder) {
        this.left.delete(each);
        // A known word may serve again, but another is better.
        if (this.#helpers.has(each))
          this.#helpers.set(each, (this.#helpers.get(each) ?? 0) + HELPER_COST.eachUse);
      }
      return ladder;
    }
    return undefined;
  }

  #move(from: string, to: string): number {
    return moveCost(this.#letters(from), this.#letters(to));
  }

  /** Each step from a word to a known one that the ladder does not have, the best first. */
  #steps(from: string, ladder: readonly string[]): { word: string; cost: number }[] {
    return this.#near(from)
      .filter((word) => !ladder.includes(word))
      .map((word) => ({ word, cost: this.#move(from, word) + (this.#helpers.get(word) ?? 0) }))
      .sort((a, b) => a.cost - b.cost);
  }

  /** The best way from the last word of a chain to another of the list, through at most two known words. */
  #link(chain: readonly string[]): Link | undefined {
    const from = chain.at(-1) as string;
    const room = WORDS.most - 1 - chain.length;
    const partners = [...this.left].filter((word) => !chain.includes(word));
    const steps = this.#steps(from, chain).slice(0, TRIED.steps);
    let best: Link | undefined;
    const offer = (words: string[], cost: number): void => {
      if (words.length <= room && cost < (best?.cost ?? DEAREST_LINK)) best = { words, cost };
    };
    for (const to of partners) offer([to], this.#move(from, to));
    for (const to of partners.slice(0, TRIED.partners)) {
      const lasts = this.#steps(to, chain).slice(0, TRIED.steps);
      for (const first of steps) {
        offer([first.word, to], first.cost + this.#move(first.word, to));
        for (const last of lasts)
          offer([first.word, last.word, to], first.cost + this.#move(first.word, last.word) + last.cost);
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
      .slice(0, TRIED.padding)
      .flatMap(({ word, cost }) => {
        const rest = this.#lead([word, ...ladder], count - 1);
        return rest ? [{ words: rest.words, cost: cost + rest.cost }] : [];
      });
    return ways.sort((a, b) => a.cost - b.cost)[0];
  }

  /** A chain with a known word to start from, and more at either end if it is short. */
  #finished(chain: readonly string[]): string[] | undefined {
    for (const length of [WORDS.usual, WORDS.fewest]) {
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
