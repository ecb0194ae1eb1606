// Questions about all the shortest ladders at once, answered on their layers.
import type { Graph } from "../graph/graph.js";
import { scratchOf } from "./scratch.js";
import type { Layers } from "./two-ended.js";

/**
 * For each word of the layers, the next word of its cheapest way on (the lowest id among equals) and
 * that way's cost, its own included. Both arrays are scratch: read them before the next search.
 */
function cheapestLinks(graph: Graph, layers: Layers, cost: Float64Array): [Int32Array, Float64Array] {
  const { groupStart, groups } = graph;
  const scratch = scratchOf(graph);
  const { groupMark, groupLink, wordLink, wordCost } = scratch;
  const base = scratch.stamps(layers.length);
  const better = (a: number, b: number): boolean =>
    wordCost[a]! < wordCost[b]! || (wordCost[a] === wordCost[b] && a < b);

  wordCost[layers.at(-1)![0]!] = 0;
  for (let k = layers.length - 2; k >= 0; k--) {
    for (const word of layers[k + 1]!) {
      for (let i = groupStart[word]!; i < groupStart[word + 1]!; i++) {
        const group = groups[i]!;
        if (groupMark[group] !== base + k || better(word, groupLink[group]!)) groupLink[group] = word;
        groupMark[group] = base + k;
      }
    }
    for (const word of layers[k]!) {
      let best = -1;
      for (let i = groupStart[word]!; i < groupStart[word + 1]!; i++) {
        const group = groups[i]!;
        if (groupMark[group] === base + k && (best < 0 || better(groupLink[group]!, best))) {
          best = groupLink[group]!;
        }
      }
      wordLink[word] = best;
      wordCost[word] = cost[word]! + wordCost[best]!;
    }
  }
  return [wordLink, wordCost];
}

function follow(links: Int32Array, word: number, moves: number): number[] {
  const ladder = [word];
  for (let k = 0; k < moves; k++) ladder.push(links[ladder[k]!]!);
  return ladder;
}

/** The ladder whose words cost least in all; among equals, the first by id, word by word. */
export function cheapestLadder(graph: Graph, layers: Layers, cost: Float64Array): number[] {
  return follow(cheapestLinks(graph, layers, cost)[0], layers[0]![0]!, layers.length - 1);
}

/** The words of the cheapest ladders, as many whole ladders as fit in `width` words a layer. */
export function narrowLayers(graph: Graph, layers: Layers, cost: Float64Array, width: number): Layers {
  const moves = layers.length - 1;
  const [onward, onwardCost] = cheapestLinks(graph, layers, cost).map((array) => array.slice());
  const [back, backCost] = cheapestLinks(graph, layers.toReversed(), cost);
  const through = (word: number): number => onwardCost![word]! + backCost[word]! - cost[word]!;
  const kept = layers.map(() => new Set<number>());
  const keep = (ladder: readonly number[]): void => {
    if (!ladder.every((word, k) => kept[k]!.has(word) || kept[k]!.size < width)) return;
    for (const [k, word] of ladder.entries()) kept[k]!.add(word);
  };
  keep(follow(onward as Int32Array, layers[0]![0]!, moves));
  const inner = layers.slice(1, -1).flatMap((layer, k) => layer.map((word) => ({ word, k: k + 1 })));
  for (const { word, k } of inner.sort((a, b) => through(a.word) - through(b.word) || a.word - b.word)) {
    if (kept[k]!.has(word) || kept[k]!.size >= width) continue;
    keep([...follow(back, word, k).reverse(), ...follow(onward as Int32Array, word, moves - k).slice(1)]);
  }
  return kept.map((layer) => [...layer].sort((a, b) => a - b));
}

/** How many ladders there are, without listing them. */
export function countLadders(graph: Graph, layers: Layers): bigint {
  let ways = [1n];
  for (let k = 1; k < layers.length; k++) {
    const groupWays = new Map<number, bigint>();
    for (const [i, word] of layers[k - 1]!.entries()) {
      for (const group of graph.groupsOf(word)) groupWays.set(group, (groupWays.get(group) ?? 0n) + ways[i]!);
    }
    ways = layers[k]!.map((word) =>
      graph.groupsOf(word).reduce((sum, group) => sum + (groupWays.get(group) ?? 0n), 0n),
    );
  }
  return ways[0]!;
}

/** Each ladder in turn, in order of id. Memory grows with the layers, not with the ladders. */
export function* eachLadder(graph: Graph, layers: Layers): Generator<number[], void> {
  // For each layer, its words by group: a step then reads only words that it can use.
  const byGroup = layers.map((layer) => {
    const words = new Map<number, number[]>();
    for (const word of layer) {
      for (const group of graph.groupsOf(word)) {
        if (words.get(group)?.push(word) === undefined) words.set(group, [word]);
      }
    }
    return words;
  });
  const ladder: number[] = [];
  const untried = [[layers[0]![0]!]];
  while (untried.length > 0) {
    const k = untried.length - 1;
    const word = untried[k]!.pop();
    if (word === undefined) {
      untried.pop();
      continue;
    }
    ladder[k] = word;
    if (k === layers.length - 1) {
      yield ladder.slice();
      continue;
    }
    const choices: number[] = [];
    for (let i = graph.groupStart[word]!; i < graph.groupStart[word + 1]!; i++) {
      for (const next of byGroup[k + 1]!.get(graph.groups[i]!) ?? []) choices.push(next);
    }
    untried.push(choices.sort((a, b) => b - a));
  }
}
