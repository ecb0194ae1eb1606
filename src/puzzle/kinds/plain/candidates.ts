// Pairs of ends that are known to have a ladder, to draw from, so that no time goes on guessing until one fits.

import { countLetters } from "../../../graph/letters.js";
import { OBSCURE } from "../../difficulty.js";
import type { PuzzleWords, WordsByLength } from "../../generate/puzzle-words.js";
import type { Random } from "../../generate/random.js";
import type { Request } from "../../generate/request.js";
import { puzzleLengths } from "../../generate/word-pool.js";
import type { Draft, Ends, Maker } from "./maker.js";

/** What candidates are found with. */
export interface Search {
  request: Request;
  wordsOf: WordsByLength;
  maker: Maker;
  random: Random;
  /** The puzzle between two words, unless the set has the pair or the pair has no puzzle. */
  draft(words: PuzzleWords, start: number, end: number): Draft | undefined;
}

interface Offer extends Ends {
  words: PuzzleWords;
  start: number;
}

function remove<T>(items: T[], at: number): void {
  items[at] = items.at(-1) as T;
  items.pop();
}

export class Candidates {
  /** How many were added. A pair counts twice if both its words were added as starts. */
  pairs = 0;
  /** The starts that have a preferred end. */
  goodStarts = 0;
  readonly #offers: Offer[] = [];

  constructor(private readonly search: Search) {}

  add(words: PuzzleWords, start: number, ends = this.search.maker.endsFrom(words, start)): this {
    const count = ends.preferred.length + ends.others.length;
    this.pairs += count;
    if (ends.preferred.length > 0) this.goodStarts++;
    if (count > 0) this.#offers.push({ words, start, ...ends });
    return this;
  }

  /** Random drafts, for as long as any pair has one. A pair that has none is dropped. */
  *drafts(): Generator<Draft, void> {
    const { maker, request, random, draft: draftOf } = this.search;
    // A guided walk may fail slowly, pair after pair, so it stops once the budget is spent.
    for (
      let failures = 0;
      this.#offers.length > 0 && !(request.guided && maker.exhausted && failures > 20);
    ) {
      const at = random.below(this.#offers.length);
      const { words, start, preferred, others } = this.#offers[at] as Offer;
      const ends = preferred.length > 0 ? preferred : others;
      const pick = random.below(ends.length);
      const draft = draftOf(words, start, ends[pick] as number);
      if (draft) yield draft;
      else {
        failures++;
        remove(ends, pick);
        if (preferred.length + others.length === 0) remove(this.#offers, at);
      }
    }
  }
}

/** Surveys random starts, length by length, until there is plenty from which to choose `count` puzzles. */
function anyEnds(search: Search, count: number): Candidates {
  const { request, maker, random } = search;
  const found = new Candidates(search);
  const needed = 2 * (count + request.pairs.length + request.exclude.length);
  const plentyOfStarts = Math.min(3 * count + 10, 300);
  for (const letters of request.letters ? [request.letters] : puzzleLengths(request.dictionary)) {
    if ((found.pairs >= needed && found.goodStarts > 0) || maker.exhausted) break;
    const words = search.wordsOf(letters);
    const starts = random.shuffled(words.ids.filter((id) => words.index.lengthOf(id) === letters));
    const obscure = (id: number): number => Number(words.weightOf(id) >= OBSCURE);
    for (const start of starts.sort((a, b) => obscure(a) - obscure(b))) {
      if (maker.exhausted || (found.goodStarts >= plentyOfStarts && found.pairs >= 10 * needed)) break;
      found.add(words, start);
    }
  }
  return found;
}

/** Every start that leads to one end. A ladder works backwards too, so one survey from the end finds them all. */
function toOneEnd(search: Search, word: string, count: number): Candidates {
  const { letters } = search.request;
  const words = search.wordsOf(countLetters(word)).including([word]);
  const end = words.index.idOf(word);
  const starts = search.maker.endsFrom(words, end);
  const found = new Candidates(search);
  for (const tier of [starts.preferred, starts.others]) {
    if (found.pairs >= count + search.request.exclude.length) break;
    for (const start of tier) {
      if (words.index.lengthOf(start) === (letters ?? words.index.lengthOf(start)))
        found.add(words, start, { preferred: [end], others: [] });
    }
  }
  return found;
}

/** Plenty from which to choose `count` puzzles, if the words have them. */
export const candidatesFor = (search: Search, count: number): Candidates =>
  search.request.end === undefined ? anyEnds(search, count) : toOneEnd(search, search.request.end, count);

/** Up to `tries` puzzles between ends that the teacher chose. */
export function forPair(search: Search, start: string, end: string, tries: number): Draft[] {
  const { allow, letters = countLetters(start) } = search.request;
  if (countLetters(start) !== letters) return [];
  const longer = allow.includes("resize") ? countLetters(end) : 0;
  const words = search.wordsOf(Math.max(letters, longer)).including([start, end]);
  const [from, to] = [words.index.idOf(start), words.index.idOf(end)];
  return Array.from({ length: tries }, () => search.draft(words, from, to)).filter(
    (draft) => draft !== undefined,
  );
}
