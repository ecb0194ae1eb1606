// Breadth-first search from both ends, always growing the smaller frontier.
// A word's mark is `base + 2 * depth + side`, where side 0 is the start's and side 1 the end's.
import type { Graph } from "../graph/graph.js";
import { type Scratch, scratchOf } from "./scratch.js";

/** `layers[k]` holds the words that stand `k` moves into some shortest ladder, in no set order. */
export type Layers = number[][];

/** The fewest moves between two words without entering a blocked one, or -1. */
export function distance(graph: Graph, start: number, end: number, blocked: Uint8Array): number {
  if (start === end) return 0;
  const scratch = scratchOf(graph);
  return meet(graph, scratch, scratch.stamps(2 * graph.size + 4), start, end, blocked, undefined);
}

/** Every word on a shortest ladder, and no other: what is built on this never meets a dead end. */
export function shortestLayers(
  graph: Graph,
  start: number,
  end: number,
  blocked: Uint8Array,
): Layers | undefined {
  if (start === end) return [[start]];
  const scratch = scratchOf(graph);
  const base = scratch.stamps(2 * graph.size + 4);
  const middle: number[] = [];
  const moves = meet(graph, scratch, base, start, end, blocked, middle);
  if (moves < 0) return undefined;

  const mark = scratch.wordMark[middle[0]!]! - base;
  const at = mark & 1 ? moves - (mark >> 1) : mark >> 1;
  const layers: Layers = new Array(moves + 1);
  layers[at] = middle;
  for (let k = at - 1; k >= 0; k--) {
    layers[k] = markedNeighbors(graph, scratch, layers[k + 1]!, base + 2 * k, base + 1);
  }
  for (let k = at + 1; k <= moves; k++) {
    layers[k] = markedNeighbors(graph, scratch, layers[k - 1]!, base + 2 * (moves - k) + 1, base + 2);
  }
  return layers;
}

/** Returns the distance or -1. Given `middle`, finishes the last level and lists where the sides met. */
function meet(
  graph: Graph,
  scratch: Scratch,
  base: number,
  start: number,
  end: number,
  blocked: Uint8Array,
  middle: number[] | undefined,
): number {
  const { groupStart, groups, memberStart, members } = graph;
  const { wordMark, groupMark, queue } = scratch;
  wordMark[start] = base;
  wordMark[end] = base + 1;
  queue[0] = start;
  queue[1] = end;
  // Each frontier is a run of the one queue.
  let from = 0;
  let size = 1;
  let mark = base;
  let otherFrom = 1;
  let otherSize = 1;
  let otherMark = base + 1;
  let tail = 2;

  for (let moves = 1; size > 0; moves++) {
    if (size > otherSize) {
      const [nextFrom, nextSize, nextMark] = [otherFrom, otherSize, otherMark];
      otherFrom = from;
      otherSize = size;
      otherMark = mark;
      from = nextFrom;
      size = nextSize;
      mark = nextMark;
    }
    mark += 2;
    const levelStart = tail;
    for (let q = from, last = from + size; q < last; q++) {
      const word = queue[q]!;
      for (let i = groupStart[word]!, iEnd = groupStart[word + 1]!; i < iEnd; i++) {
        const group = groups[i]!;
        if (groupMark[group] === base) continue;
        groupMark[group] = base;
        for (let m = memberStart[group]!, mEnd = memberStart[group + 1]!; m < mEnd; m++) {
          const next = members[m]!;
          const seen = wordMark[next]!;
          // Whether a word is new is a coin toss to the processor, so arithmetic keeps it, not a branch.
          const isNew = ((seen - base) >>> 31) & ~blocked[next]!;
          wordMark[next] = seen + ((mark - seen) & -isNew);
          queue[tail] = next;
          tail += isNew;
          if (seen !== otherMark) continue;
          if (!middle) return moves;
          // Two higher is a depth that the other side never reached; it keeps `middle` distinct.
          wordMark[next] = otherMark + 2;
          middle.push(next);
        }
      }
    }
    if (middle && middle.length > 0) {
      wordMark[middle[0]!] = otherMark;
      return moves;
    }
    from = levelStart;
    size = tail - levelStart;
  }
  return -1;
}

/** The neighbours of a layer that carry `mark`. A group spans two depths at most, so one visit does. */
function markedNeighbors(
  graph: Graph,
  scratch: Scratch,
  layer: readonly number[],
  mark: number,
  visited: number,
): number[] {
  const { groupStart, groups, memberStart, members } = graph;
  const { wordMark, groupMark } = scratch;
  const found: number[] = [];
  for (const word of layer) {
    for (let i = groupStart[word]!, iEnd = groupStart[word + 1]!; i < iEnd; i++) {
      const group = groups[i]!;
      if (groupMark[group] === visited) continue;
      groupMark[group] = visited;
      for (let m = memberStart[group]!, mEnd = memberStart[group + 1]!; m < mEnd; m++) {
        const next = members[m]!;
        if (wordMark[next] !== mark) continue;
        wordMark[next] = 0;
        found.push(next);
      }
    }
  }
  return found;
}
