import type { Graph } from "../graph/graph.js";

/** Where a ladder must go: through distinct `stops` in order, from the first to the last. */
export interface Route {
  graph: Graph;
  /** 1 for the words that may not be used, and otherwise 0. No stop is blocked. */
  blocked: Uint8Array;
  stops: readonly number[];
}

/** The way from one stop to the next, on which the other stops are blocked. */
export interface Leg {
  from: number;
  to: number;
  blocked: Uint8Array;
}

/** A copy of a mask with more words blocked, and then some unblocked. */
export function reblock(
  blocked: Uint8Array,
  block: Iterable<number>,
  open: Iterable<number> = [],
): Uint8Array {
  const copy = blocked.slice();
  for (const id of block) copy[id] = 1;
  for (const id of open) copy[id] = 0;
  return copy;
}

export function legsOf({ blocked, stops }: Route): Leg[] {
  return stops.slice(1).map((to, i) => {
    const from = stops[i]!;
    return { from, to, blocked: stops.length > 2 ? reblock(blocked, stops, [from, to]) : blocked };
  });
}
