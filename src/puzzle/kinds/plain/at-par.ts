// Puzzles whose solution is a shortest ladder among all the words, made of well-known ones.

import { cheapestLadder } from "../../../search/layers.js";
import { reblock } from "../../../search/route.js";
import { survey } from "../../../search/survey.js";
import { shortestLayers } from "../../../search/two-ended.js";
import { DIFFICULTIES, difficultyOf, type Measures, OBSCURE } from "../../difficulty.js";
import type { PuzzleWords } from "../../generate/puzzle-words.js";
import type { Request } from "../../generate/request.js";
import { MAX_MOVES } from "../../options.js";
import type { Difficulty } from "../../types.js";
import { type Alternatives, type Draft, type Ends, isUsualLength, Maker } from "./maker.js";

/** The steps that are counted against the budget for a draft that fails, and for looking at one end. */
const DRAFT_STEPS = 2000;
const END_STEPS = 8;

export class ParMaker extends Maker {
  /** What the surveys have met, whether or not it was asked for. */
  #longest = 0;
  readonly #difficulties = new Set<Difficulty>();

  constructor(readonly request: Request) {
    super();
  }

  endsFrom(words: PuzzleWords, start: number): Ends {
    const { moves: wanted, unique, difficulty } = this.request;
    const ends: Ends = { preferred: [], others: [] };
    const mostMoves = Math.min(wanted ?? MAX_MOVES, MAX_MOVES);
    const steps = survey(words.index.graph, start, words.weights, mostMoves, (end, moves, cost, single) => {
      this.spent += END_STEPS;
      if (unique && !single) return;
      this.#longest = Math.max(this.#longest, moves);
      if (wanted === undefined ? moves < 2 : moves !== wanted) return;
      const weight = cost + words.weightOf(start);
      if (difficulty) {
        const found = difficultyOf({ moves, single, weight, differing: words.differing(start, end) });
        this.#difficulties.add(found);
        if (found !== difficulty) return;
      }
      (weight < OBSCURE && (wanted || isUsualLength(moves)) ? ends.preferred : ends.others).push(end);
    });
    // With `resize` the graph is far larger, and a step takes about four times as long.
    this.spent += this.request.allow.includes("resize") ? 4 * steps : steps;
    return ends;
  }

  draft(words: PuzzleWords, start: number, end: number, cost: Float64Array): Draft | undefined {
    const { moves: wanted, unique, difficulty: asked } = this.request;
    const { graph } = words.index;
    const unfit =
      words.unfit[start] || words.unfit[end] ? reblock(words.unfit, [], [start, end]) : words.unfit;
    const layers = shortestLayers(graph, start, end, unfit);
    const moves = (layers?.length ?? 0) - 1;
    if (layers && moves === (wanted ?? moves) && moves <= MAX_MOVES && words.par(start, end) === moves) {
      const ids = cheapestLadder(graph, layers, cost);
      const measures: Measures = {
        moves,
        differing: words.differing(start, end),
        single: words.isSingle(start, end),
        weight: words.weightOfLadder(ids),
      };
      const difficulty = difficultyOf(measures);
      if ((measures.single || !unique) && difficulty === (asked ?? difficulty))
        return { words, ids, par: moves, difficulty };
    }
    this.spent += DRAFT_STEPS;
    return undefined;
  }

  alternatives(): Alternatives {
    return {
      longest: this.#longest,
      difficulties: DIFFICULTIES.filter((each) => this.#difficulties.has(each)),
    };
  }
}
