import { unlessSpent } from "./budget.js";
import { costsToGo } from "./cheapest.js";
import type { Guide, Walker } from "./walker.js";

/** The steps spent looking for a cheaper ladder, once one meets the request. */
export const POLISH_STEPS = 1_000_000;

export function comesAfter(ladder: readonly number[], other: readonly number[]): boolean {
  const i = ladder.findIndex((word, k) => word !== other[k]);
  return i >= 0 && ladder[i]! > other[i]!;
}

/**
 * Branch and bound from a known ladder to the cheapest one (the first by id among equals), of the same
 * length or of any. When the steps run out, the best so far is still a right answer, and is returned.
 */
export function cheapestWalk(
  walker: Walker,
  known: number[],
  cost: Float64Array,
  anyLength: boolean,
): number[] {
  const { legs, budget } = walker;
  const toGo = legs.map((leg) => costsToGo(walker.route.graph, leg.to, leg.blocked, cost));
  const legCosts = legs.map((leg, i) => toGo[i]![leg.from]!);
  const costAfter = legs.map((_, i) => legCosts.slice(i + 1).reduce((a, b) => a + b, 0));
  const total = (ladder: readonly number[]): number => ladder.reduce((sum, word) => sum + cost[word]!, 0);

  let best = known;
  let bestCost = total(known);
  const costUpTo = [cost[known[0]!]!];
  const guide: Guide = {
    // With moves to fill, heading straight for the end would only use up the words around it.
    rank: (word, leg) => cost[word]! + (anyLength ? toGo[leg]![word]! : 0),
    abandon(ladder, leg) {
      const k = ladder.length - 1;
      costUpTo[k] = costUpTo[k - 1]! + cost[ladder[k]!]!;
      const bound = costUpTo[k]! + toGo[leg]![ladder[k]!]! + costAfter[leg]!;
      return bound > bestCost || (bound === bestCost && comesAfter(ladder, best));
    },
  };
  const moves = known.length - 1;
  budget.renew(Math.min(POLISH_STEPS, budget.steps));
  unlessSpent(() => {
    for (const ladder of walker.ladders(anyLength ? 0 : moves, anyLength ? walker.mostMoves : moves, guide)) {
      best = ladder;
      bestCost = total(ladder);
    }
  });
  return best;
}
