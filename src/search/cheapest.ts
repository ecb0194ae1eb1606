// Dijkstra's search, where words rather than moves have a cost.
import FlatQueue from "flatqueue";
import type { Graph } from "../graph/graph.js";

/**
 * For each word, the least that the words after it can cost on a way to `end`; Infinity if there is no
 * way. With `until`, stops once that word is settled, and every word that could follow it.
 */
export function costsToGo(
  graph: Graph,
  end: number,
  blocked: Uint8Array,
  cost: Float64Array,
  until = -1,
): Float64Array {
  const toGo = new Float64Array(graph.size).fill(Infinity);
  const opened = new Uint8Array(graph.groupCount);
  const queue = new FlatQueue<number>();
  toGo[end] = 0;
  queue.push(end, cost[end]!);
  for (let word = queue.pop(); word !== undefined && word !== until; word = queue.pop()) {
    // Words leave the queue cheapest first, so the first offer that a word or a group gets is its best.
    const offer = toGo[word]! + cost[word]!;
    for (const group of graph.groupsOf(word)) {
      if (opened[group]) continue;
      opened[group] = 1;
      for (const next of graph.membersOf(group)) {
        if (toGo[next] !== Infinity || blocked[next]) continue;
        toGo[next] = offer;
        queue.push(next, offer + cost[next]!);
      }
    }
  }
  return toGo;
}

/** The cheapest ladder of any length; among equals, the first by id. One must exist; costs are above 0. */
export function cheapestPath(
  graph: Graph,
  start: number,
  end: number,
  blocked: Uint8Array,
  cost: Float64Array,
): number[] {
  const toGo = costsToGo(graph, end, blocked, cost, start);
  const ladder = [start];
  for (let word = start; word !== end; ladder.push(word)) {
    const left = toGo[word];
    word = graph.neighbors(word, (next) => toGo[next]! + cost[next]! === left)[0]!;
  }
  return ladder;
}
