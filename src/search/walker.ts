// Depth-first search for ladders that are not simply the shortest: of a set length, or through stops
// whose shortest legs would cross. It is exponential at worst, so every step is paid from a budget.
import type { Budget } from "./budget.js";
import { flood } from "./flood.js";
import { type Leg, legsOf, type Route, reblock } from "./route.js";
import { distance } from "./two-ended.js";

/** Steps spent below a word before it is worth asking whether the ladder has walled itself in. */
const PATIENCE = 2000;
/** The steps that asking costs, for each leg. */
const CHECK_STEPS = 500;

/** Steers a walk. `leg` is the one that `word` is on, or ends. */
export interface Guide {
  /** Lower ranks are tried first; ids settle ties. */
  rank(word: number, leg: number): number;
  /** Whether to abandon a ladder that has just grown by its last word. */
  abandon(ladder: readonly number[], leg: number): boolean;
}

interface Frame {
  untried: number[];
  leg: number;
  checkAt: number;
}

export class Walker {
  readonly legs: Leg[];
  /** No ladder has more moves than this. */
  readonly mostMoves: number;
  /** For each leg, every word's distance to the leg's end (-1 for none), and the moves after that. */
  readonly #toStop: Int32Array[];
  readonly #movesAfter: number[];

  constructor(
    readonly route: Route,
    readonly budget: Budget,
  ) {
    const { graph, blocked, stops } = route;
    this.legs = legsOf(route);
    this.mostMoves = flood(graph, [stops[0]!], blocked).length - 1;
    this.#toStop = this.legs.map((leg) => {
      const depth = new Int32Array(graph.size).fill(-1);
      flood(graph, [leg.to], leg.blocked, depth);
      return depth;
    });
    const lengths = this.legs.map((leg, i) => this.#toStop[i]![leg.from]!);
    this.#movesAfter = lengths.map((_, i) => lengths.slice(i + 1).reduce((a, b) => a + b, 0));
  }

  /** Each ladder of `fewest` to `most` moves, in order of id unless a guide says otherwise. */
  *ladders(fewest: number, most: number, guide?: Guide): Generator<number[], void> {
    const { blocked, stops } = this.route;
    const used = reblock(blocked, stops);
    const ladder = [stops[0]!];
    const frames = [this.#frame(ladder, 0, used, most, guide)];
    while (frames.length > 0) {
      const frame = frames.at(-1)!;
      if (this.budget.spent > frame.checkAt) {
        frame.checkAt = Infinity;
        if (!this.#canFinish(ladder, frame.leg, used, most)) frame.untried = [];
      }
      const word = frame.untried.pop();
      if (word === undefined) {
        frames.pop();
        const left = ladder.pop()!;
        if (left !== stops[frame.leg]) used[left] = 0;
        continue;
      }
      ladder.push(word);
      const leg = word === stops[frame.leg + 1] ? frame.leg + 1 : frame.leg;
      if (guide?.abandon(ladder, frame.leg)) ladder.pop();
      else if (leg < this.legs.length) {
        used[word] = 1;
        frames.push(this.#frame(ladder, leg, used, most, guide));
      } else {
        if (ladder.length > fewest) yield ladder.slice();
        ladder.pop();
      }
    }
  }

  #frame(ladder: readonly number[], leg: number, used: Uint8Array, most: number, guide?: Guide): Frame {
    const { graph, stops } = this.route;
    const word = ladder.at(-1)!;
    const toStop = this.#toStop[leg]!;
    const spare = most - ladder.length - this.#movesAfter[leg]!;
    this.budget.spend(graph.degree(word) + 1);
    const untried = graph.neighbors(
      word,
      (next) => (!used[next] || next === stops[leg + 1]) && toStop[next]! >= 0 && toStop[next]! <= spare,
    );
    if (guide) untried.sort((a, b) => guide.rank(a, leg) - guide.rank(b, leg));
    return { untried: untried.reverse(), leg, checkAt: this.budget.spent + PATIENCE };
  }

  /** The distances worked out at the start ignore the words used since. This asks again, without them. */
  #canFinish(ladder: readonly number[], leg: number, used: Uint8Array, most: number): boolean {
    let moves = ladder.length - 1;
    for (let i = leg; i < this.legs.length; i++) {
      this.budget.spend(CHECK_STEPS);
      const { from, to } = this.legs[i]!;
      const more = distance(this.route.graph, i === leg ? ladder.at(-1)! : from, to, used);
      if (more < 0) return false;
      moves += more;
    }
    return moves <= most;
  }
}
