// One breadth-first search that finds every puzzle from a word: the ends to which some shortest ladder,
// among all the words, uses only words of finite cost.
import type { Graph } from "../graph/graph.js";
import { scratchOf } from "./scratch.js";

/** `cost` is the least sum over the ladder after its start; `single` says that no other ladder is as short. */
export type Visit = (end: number, moves: number, cost: number, single: boolean) => void;

/** Visits each such end within `mostMoves`, nearest first. `visit` must not search. Returns the steps taken. */
export function survey(
  graph: Graph,
  start: number,
  cost: Float64Array,
  mostMoves: number,
  visit: Visit,
): number {
  const { groupStart, groups, memberStart, members } = graph;
  const scratch = scratchOf(graph);
  // Ladders are counted only as far as two, since all that matters is whether there is one.
  const { wordMark, groupMark, queue, wordCost, wordLink: ways, groupLink: cheapestIn } = scratch;
  const base = scratch.stamps(2 * mostMoves + 2);
  wordMark[start] = base;
  wordCost[start] = 0;
  ways[start] = 1;
  queue[0] = start;
  let steps = 0;
  for (let moves = 1, from = 0, tail = 1, alive = true; alive && moves <= mostMoves; moves++) {
    const oneWay = base + 2 * moves;
    const entered: number[] = [];
    for (; from < tail; from++) {
      const word = queue[from]!;
      for (let i = groupStart[word]!; i < groupStart[word + 1]!; i++) {
        const group = groups[i]!;
        if (groupMark[group]! < base) {
          groupMark[group] = oneWay + ways[word]! - 1;
          cheapestIn[group] = word;
          entered.push(group);
        } else if (groupMark[group]! >= oneWay) {
          groupMark[group] = oneWay + 1;
          if (wordCost[word]! < wordCost[cheapestIn[group]!]!) cheapestIn[group] = word;
        }
      }
    }
    for (const group of entered) {
      const before = wordCost[cheapestIn[group]!]!;
      steps += memberStart[group + 1]! - memberStart[group]!;
      for (let m = memberStart[group]!; m < memberStart[group + 1]!; m++) {
        const next = members[m]!;
        if (wordMark[next]! < base) {
          wordMark[next] = oneWay;
          ways[next] = groupMark[group]! - oneWay + 1;
          wordCost[next] = before + cost[next]!;
          queue[tail++] = next;
        } else if (wordMark[next] === oneWay) {
          ways[next] = 2;
          wordCost[next] = Math.min(wordCost[next]!, before + cost[next]!);
        }
      }
    }
    alive = false;
    for (let q = from; q < tail; q++) {
      const end = queue[q]!;
      if (wordCost[end] === Infinity) continue;
      alive = true;
      visit(end, moves, wordCost[end]!, ways[end] === 1);
    }
  }
  return steps;
}
