// Puzzles whose solution is a shortest ladder among all the words, made of well-known ones.
import { cheapestLadder } from "../search/layers.js";
import { reblock } from "../search/route.js";
import { survey } from "../search/survey.js";
import { shortestLayers } from "../search/two-ended.js";
import { plural, series } from "../text.js";
import { DIFFICULTIES, grade, type Measures, OBSCURE } from "./grade.js";
import { type Draft, type Ends, Maker } from "./maker.js";
import type { Pool } from "./pool.js";
import { MAX_MOVES, type Request } from "./request.js";
import type { Difficulty } from "./types.js";

/** What a draft, and looking at one end, are charged. */
const DRAFT_STEPS = 2000;
const END_STEPS = 8;

const BUILT_IN_LENGTHS =
  "Well-known words make ladders of 3 to 7 letters. For others, add --vocabulary full or --dict.";
const NO_NEIGHBORS = "No two such words of the list are a move apart. Try other --letters, or a larger list.";

export const isUsualLength = (moves: number): boolean => moves >= 3 && moves <= 6;

export class ParMaker extends Maker {
  /** What the surveys have met, whether or not it was asked for. */
  #longest = 0;
  readonly #difficulties = new Set<Difficulty>();

  constructor(readonly request: Request) {
    super();
  }

  endsFrom(pool: Pool, start: number): Ends {
    const { moves: wanted, unique, difficulty } = this.request;
    const ends: Ends = { preferred: [], others: [] };
    const mostMoves = Math.min(wanted ?? MAX_MOVES, MAX_MOVES);
    const steps = survey(pool.index.graph, start, pool.weights, mostMoves, (end, moves, cost, single) => {
      this.spent += END_STEPS;
      if (unique && !single) return;
      this.#longest = Math.max(this.#longest, moves);
      if (wanted === undefined ? moves < 2 : moves !== wanted) return;
      const weight = cost + pool.weightOf(start);
      if (difficulty) {
        const graded = grade({ moves, single, weight, differing: pool.differing(start, end) });
        this.#difficulties.add(graded);
        if (graded !== difficulty) return;
      }
      (weight < OBSCURE && (wanted || isUsualLength(moves)) ? ends.preferred : ends.others).push(end);
    });
    // Resizing makes a far larger graph, of groups of two, where a step takes longer.
    this.spent += this.request.rules.includes("resize") ? 4 * steps : steps;
    return ends;
  }

  draft(pool: Pool, start: number, end: number, cost: Float64Array): Draft | undefined {
    const { moves: wanted, unique, difficulty: asked } = this.request;
    const { graph } = pool.index;
    const unfit = pool.unfit[start] || pool.unfit[end] ? reblock(pool.unfit, [], [start, end]) : pool.unfit;
    const layers = shortestLayers(graph, start, end, unfit);
    const moves = (layers?.length ?? 0) - 1;
    const truth = layers && moves === (wanted ?? moves) && moves <= MAX_MOVES && pool.measure(start, end);
    if (layers && truth && truth.par === moves) {
      const ids = cheapestLadder(graph, layers, cost);
      const measures: Measures = {
        moves,
        differing: pool.differing(start, end),
        single: truth.single,
        weight: pool.weightOfLadder(ids),
      };
      const difficulty = grade(measures);
      if ((measures.single || !unique) && difficulty === (asked ?? difficulty))
        return { pool, ids, par: moves, difficulty };
    }
    this.spent += DRAFT_STEPS;
    return undefined;
  }

  alternative(kind: string): string {
    const found = DIFFICULTIES.filter((difficulty) => this.#difficulties.has(difficulty));
    if (found.length > 0) return `The rest of the request can be met at difficulty ${series(found, "or")}.`;
    if (this.#longest === 0)
      return this.request.dictionary.catalog.lexicon.graded ? BUILT_IN_LENGTHS : NO_NEIGHBORS;
    const guided = this.request.moves === undefined ? "" : " For longer ladders, use --guided.";
    return `The longest ${kind}${this.exhausted ? " found" : ""} has ${plural(this.#longest, "move")}.${guided}`;
  }
}
