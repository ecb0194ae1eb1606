// The long ladders of workbooks, where the clues fix a route that may wander past par.

import { Budget, unlessSpent } from "../../../search/budget.js";
import { flood } from "../../../search/flood.js";
import { reblock } from "../../../search/route.js";
import { distance } from "../../../search/two-ended.js";
import { type Guide, Walker } from "../../../search/walker.js";
import { EASY, guidedDifficulty, OBSCURE } from "../../difficulty.js";
import type { PuzzleWords } from "../../generate/puzzle-words.js";
import type { Random } from "../../generate/random.js";
import type { Request } from "../../generate/request.js";
import { MAX_MOVES } from "../../options.js";
import { type Alternatives, type Draft, type Ends, Maker, USE } from "./maker.js";

const USUAL_MOVES = 8;
const WALK_STEPS = 30_000;
/** A step of a walk takes about this many times as long as a step of a survey. */
const WALK_PRICE = 4;

export class GuidedMaker extends Maker {
  readonly #masks = new Map<PuzzleWords, Uint8Array>();
  #largestIsland = 0;

  constructor(
    readonly request: Request,
    readonly random: Random,
    /** The moves of a ladder, unless the request says. Between ends that the teacher chose, it takes the fewest. */
    private readonly usual: number | "fewest" = request.pairs.length > 0 ? "fewest" : USUAL_MOVES,
  ) {
    super();
  }

  endsFrom(words: PuzzleWords, start: number): Ends {
    const moves = this.request.moves ?? USUAL_MOVES;
    const { graph } = words.index;
    const ends: Ends = { preferred: [], others: [] };
    if (this.#blocked(words)[start] && !words.unfit[start]) return ends;
    const depth = new Int32Array(graph.size);
    const island = flood(graph, [start], this.#blocked(words), depth);
    this.spent += 30 * island.length + (graph.size >> 4);
    this.#largestIsland = Math.max(this.#largestIsland, island.length);
    if (island.length <= moves || moves > MAX_MOVES) return ends;
    for (const end of island.subarray(1)) {
      const away = depth[end] ?? 0;
      // An end is preferred if it looks unlike the start, and is not so near that most moves would be a detour.
      const far = words.differing(start, end) >= Math.min(3, moves, words.lettersOf(start).length);
      if (away <= moves) (far && away >= moves / 3 ? ends.preferred : ends.others).push(end);
    }
    return ends;
  }

  draft(words: PuzzleWords, start: number, end: number, cost: Float64Array): Draft | undefined {
    const { graph } = words.index;
    const blocked = reblock(this.#blocked(words), [], [start, end]);
    const fewest = distance(graph, start, end, blocked);
    const moves = this.request.moves ?? (this.usual === "fewest" ? fewest : this.usual);
    const budget = new Budget(WALK_STEPS);
    const possible = fewest > 0 && fewest <= moves && moves <= MAX_MOVES;
    const ids =
      possible && this.#walk(words, new Walker({ graph, blocked, stops: [start, end] }, budget), moves, cost);
    if (ids) {
      const difficulty = guidedDifficulty(moves, words.weightOfLadder(ids));
      if (difficulty === (this.request.difficulty ?? difficulty)) {
        return { words, ids, difficulty, par: words.par(start, end), guided: true };
      }
    }
    this.spent += WALK_PRICE * budget.spent + graph.size;
    return undefined;
  }

  alternatives(): Alternatives {
    const longest = Math.min(MAX_MOVES, Math.max(0, this.#largestIsland - 1));
    return longest < (this.request.moves ?? USUAL_MOVES) ? { longest } : {};
  }

  #walk(words: PuzzleWords, walker: Walker, moves: number, cost: Float64Array): number[] | undefined {
    const noise = this.random.noise();
    const wantsRare = this.request.difficulty === "hard";
    // Wanted words come first, and words that the set has used, or of the wrong level, last.
    const rank = (id: number): number =>
      noise(id) +
      Math.max(-2, ((cost[id] ?? 0) - words.weightOf(id)) / USE) +
      (wantsRare === (words.weightOf(id) === EASY) ? 0.5 : 0) +
      (words.weightOf(id) >= OBSCURE ? 2 : 0);
    // Changing the same letter three times running is a list of rhymes, not a ladder.
    const abandon = (ladder: readonly number[]): boolean =>
      walker.budget.spent < WALK_STEPS / 2 &&
      ladder.length > 3 &&
      words.differing(ladder.at(-1) as number, ladder.at(-4) as number) < 2;
    const first = (guide?: Guide): number[] | undefined =>
      walker.ladders(moves, moves, guide).next().value ?? undefined;
    return unlessSpent(() => first({ rank, abandon }) ?? first());
  }

  #blocked(words: PuzzleWords): Uint8Array {
    if (this.request.difficulty !== "easy") return words.unfit;
    const mask =
      this.#masks.get(words) ?? Uint8Array.from(words.weights, (weight) => Number(weight !== EASY));
    this.#masks.set(words, mask);
    return mask;
  }
}
