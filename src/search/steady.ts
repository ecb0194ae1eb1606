// The fast path for words that are searched again and again. It lists each word's open neighbours in one run, since
// a search loses more time between small groups than inside them, and it labels the islands.
// It searches from a set of words to a set of words, so an end that is not open needs no copy of anything.
import type { Graph } from "../graph/graph.js";
import { IntList } from "../graph/int-list.js";
import { flood } from "./flood.js";
import { type Scratch, scratchOf } from "./scratch.js";

/** The runs may take this many times the room of the groups, and never more than `MOST_ENTRIES`. */
const MOST_GROWTH = 8;
const MOST_ENTRIES = 1 << 22;

export function isSparse(graph: Graph): boolean {
  let entries = 0;
  for (let id = 0; id < graph.size; id++) entries += graph.degree(id);
  return entries <= Math.min(MOST_GROWTH * graph.members.length, MOST_ENTRIES);
}

export class Steady {
  readonly #first: Int32Array;
  readonly #neighbors: Int32Array;
  /** For each word its island, counted from 1, and for each island its size. */
  readonly #island: Int32Array;
  readonly #sizes = [0];
  readonly #scratch: Scratch;
  // Where the last search stood when its sides touched, as in two-ended.ts.
  #base = 0;
  #from = 0;
  #to = 0;
  #touched = 0;

  constructor(graph: Graph, blocked: Uint8Array) {
    const neighbors = new IntList();
    this.#first = new Int32Array(graph.size + 1);
    this.#island = new Int32Array(graph.size);
    this.#scratch = scratchOf(graph);
    for (let id = 0; id < graph.size; id++) {
      if (!blocked[id]) {
        for (const next of graph.neighbors(id, (each) => !blocked[each])) neighbors.push(next);
        const island = this.#island[id] ? [] : flood(graph, [id], blocked);
        for (const word of island) this.#island[word] = this.#sizes.length;
        if (island.length > 0) this.#sizes.push(island.length);
      }
      this.#first[id + 1] = neighbors.length;
    }
    this.#neighbors = neighbors.toArray();
  }

  /** How many words these can reach, themselves included. */
  reach(words: readonly number[]): number {
    return [...new Set(words.map((word) => this.#island[word]!))].reduce(
      (sum, island) => sum + this.#sizes[island]!,
      0,
    );
  }

  /** The fewest moves from any of the starts to any of the ends, or -1. */
  distance(starts: readonly number[], ends: readonly number[]): number {
    const island = this.#island;
    if (!starts.some((start) => ends.some((end) => island[start] === island[end]))) return -1;
    if (starts.some((start) => ends.includes(start))) return 0;
    const [first, neighbors] = [this.#first, this.#neighbors];
    const { wordMark, queue } = this.#scratch;
    const base = this.#scratch.stamps(3 * queue.length + 8);
    let tail = 0;
    for (const word of starts) queue[tail++] = word;
    for (const word of ends) queue[tail++] = word;
    for (let q = 0; q < tail; q++) wordMark[queue[q]!] = q < starts.length ? base : base + 1;
    let [from, to, mark] = [0, starts.length, base];
    let [otherFrom, otherTo, otherMark] = [to, tail, base + 1];
    for (let moves = 1; ; moves++) {
      if (to - from > otherTo - otherFrom) {
        const [nextFrom, nextTo, nextMark] = [otherFrom, otherTo, otherMark];
        otherFrom = from;
        otherTo = to;
        otherMark = mark;
        from = nextFrom;
        to = nextTo;
        mark = nextMark;
      }
      mark += 2;
      const levelStart = tail;
      for (let q = from; q < to; q++) {
        const word = queue[q]!;
        for (let i = first[word]!, iEnd = first[word + 1]!; i < iEnd; i++) {
          const next = neighbors[i]!;
          const seen = wordMark[next]!;
          if (seen === otherMark) {
            this.#base = base;
            this.#from = q;
            this.#to = to;
            this.#touched = otherMark;
            return moves;
          }
          const isNew = (seen - base) >>> 31;
          wordMark[next] = seen + ((mark - seen) & -isNew);
          queue[tail] = next;
          tail += isNew;
        }
      }
      from = levelStart;
      to = tail;
    }
  }

  /** The cheapest of the shortest ladders; among equals, the first by id. */
  cheapest(starts: readonly number[], ends: readonly number[], cost: Float64Array): number[] | undefined {
    const moves = this.distance(starts, ends);
    if (moves < 0) return undefined;
    const { queue, wordCost, wordLink } = this.#scratch;
    const [base, touched] = [this.#base, this.#touched];
    let layer = starts.filter((start) => ends.includes(start));
    let k = 0;
    if (moves > 0) {
      k = (touched - base) & 1 ? moves - ((touched - base) >> 1) : (touched - base) >> 1;
      const rest: number[] = [];
      for (let q = this.#from; q < this.#to; q++) rest.push(queue[q]!);
      layer = this.#marked(rest, touched, undefined);
    }
    // Going on to the ends finds the words of the ladders there, and marks each with its rung. Coming back prices them.
    const rungs = base + 2 * moves + 4;
    const { wordMark } = this.#scratch;
    const middle = k;
    for (; k < moves; k++) {
      const next = this.#marked(layer, base + 2 * (moves - k) - 1, undefined);
      for (const word of layer) wordMark[word] = rungs + k;
      layer = next;
    }
    for (const word of layer) wordCost[word] = cost[word]!;
    for (k--; k >= 0; k--) layer = this.#marked(layer, k >= middle ? rungs + k : base + 2 * k, cost);
    const ladder = [
      layer.reduce((a, b) => (wordCost[b]! < wordCost[a]! || (wordCost[b] === wordCost[a] && b < a) ? b : a)),
    ];
    for (k = 0; k < moves; k++) ladder.push(wordLink[ladder[k]!]!);
    return ladder;
  }

  /** The neighbours of a layer that carry `mark`. With `cost`, each is linked to its cheapest word of the layer. */
  #marked(layer: readonly number[], mark: number, cost: Float64Array | undefined): number[] {
    const [first, neighbors] = [this.#first, this.#neighbors];
    const { wordMark, wordCost, wordLink } = this.#scratch;
    const found: number[] = [];
    const taken = -mark;
    for (const word of layer) {
      for (let i = first[word]!, iEnd = first[word + 1]!; i < iEnd; i++) {
        const next = neighbors[i]!;
        const seen = wordMark[next];
        if (seen !== mark && seen !== taken) continue;
        if (seen === mark) found.push(next);
        wordMark[next] = taken;
        if (!cost) continue;
        const offer = cost[next]! + wordCost[word]!;
        if (
          seen === mark ||
          offer < wordCost[next]! ||
          (offer === wordCost[next] && word < wordLink[next]!)
        ) {
          wordCost[next] = offer;
          wordLink[next] = word;
        }
      }
    }
    return found;
  }
}
