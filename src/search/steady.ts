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

/** Marks and queues a word if it is new, with no branch. Returns the queue's new length. */
function visit(
  marks: Int32Array,
  queue: Int32Array,
  tail: number,
  word: number,
  seen: number,
  base: number,
  mark: number,
): number {
  const isNew = (seen - base) >>> 31;
  marks[word] = seen + ((mark - seen) & -isNew);
  queue[tail] = word;
  return tail + isNew;
}

export class Steady {
  readonly #first: Int32Array;
  /** Each run is padded with its own word, to be read four at a time: four reads can wait for memory together. */
  readonly #neighbors: Uint16Array | Int32Array;
  /** For each word its island, counted from 1, and for each island its size. */
  readonly #island: Int32Array;
  readonly #sizes = [0];
  readonly #scratch: Scratch;
  /** The moves from one layer to the next, as pairs of words. */
  readonly #found: Int32Array;
  // Where the last search stood when its sides touched, as in two-ended.ts. The run of the queue is then a layer.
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
      while (neighbors.length % 4 > 0) neighbors.push(id);
      this.#first[id + 1] = neighbors.length;
    }
    this.#found = new Int32Array(neighbors.length + 2);
    this.#neighbors = graph.size > 0xffff ? neighbors.toArray() : Uint16Array.from(neighbors.toArray());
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
    const first = this.#first;
    const neighbors = this.#neighbors;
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
        for (let i = first[word]!, iEnd = first[word + 1]!; i < iEnd; i += 4) {
          const a = neighbors[i]!;
          const b = neighbors[i + 1]!;
          const c = neighbors[i + 2]!;
          const d = neighbors[i + 3]!;
          const markA = wordMark[a]!;
          const markB = wordMark[b]!;
          const markC = wordMark[c]!;
          const markD = wordMark[d]!;
          if (markA === otherMark || markB === otherMark || markC === otherMark || markD === otherMark) {
            this.#base = base;
            this.#from = q;
            this.#to = to;
            this.#touched = otherMark;
            return moves;
          }
          tail = visit(wordMark, queue, tail, a, markA, base, mark);
          tail = visit(wordMark, queue, tail, b, markB, base, mark);
          tail = visit(wordMark, queue, tail, c, markC, base, mark);
          tail = visit(wordMark, queue, tail, d, markD, base, mark);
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
    if (moves === 0)
      return starts
        .filter((start) => ends.includes(start))
        .sort((a, b) => cost[a]! - cost[b]! || a - b)
        .slice(0, 1);
    const { queue, wordMark, wordCost, wordLink } = this.#scratch;
    const base = this.#base;
    const depth = (this.#touched - base) >> 1;
    const middle = (this.#touched - base) & 1 ? moves - depth : depth;
    this.#step(this.#touched, undefined);
    // From where the sides met, a pass toward the ends finds the words of the shortest ladders and marks each with
    // its rung. A pass back then finds each word's cheapest way on.
    const rungs = base + 2 * moves + 4;
    for (let k = middle; k < moves; k++) {
      for (let q = this.#from; q < this.#to; q++) wordMark[queue[q]!] = rungs + k;
      this.#step(base + 2 * (moves - k) - 1, undefined);
    }
    for (let q = this.#from; q < this.#to; q++) wordCost[queue[q]!] = cost[queue[q]!]!;
    for (let k = moves - 1; k >= 0; k--) this.#step(k >= middle ? rungs + k : base + 2 * k, cost);
    let word = queue[this.#from]!;
    for (let q = this.#from + 1; q < this.#to; q++) {
      if ((wordCost[queue[q]!]! - wordCost[word]! || queue[q]! - word) < 0) word = queue[q]!;
    }
    const ladder = new Array<number>(moves + 1);
    for (let k = 0; k <= moves; k++, word = wordLink[word]!) ladder[k] = word;
    return ladder;
  }

  /** Moves the layer on to its neighbours that carry `mark`. With `cost`, each is linked to its cheapest word of the layer. */
  #step(mark: number, cost: Float64Array | undefined): void {
    const first = this.#first;
    const neighbors = this.#neighbors;
    const { queue, wordMark, wordCost, wordLink } = this.#scratch;
    const found = this.#found;
    let count = 0;
    for (let q = this.#from, to = this.#to; q < to; q++) {
      const word = queue[q]!;
      for (let i = first[word]!, iEnd = first[word + 1]!; i < iEnd; i++) {
        const next = neighbors[i]!;
        // The processor cannot predict which few neighbours match, so they are gathered with no branch.
        found[count] = next;
        found[count + 1] = word;
        count += (((wordMark[next]! ^ mark) - 1) >>> 31) << 1;
      }
    }
    let size = 0;
    for (let at = 0; at < count; at += 2) {
      const next = found[at]!;
      const word = found[at + 1]!;
      const isNew = wordMark[next] === mark;
      if (isNew) queue[size++] = next;
      wordMark[next] = 0;
      if (!cost) continue;
      const offer = cost[next]! + wordCost[word]!;
      if (isNew || (offer - wordCost[next]! || word - wordLink[next]!) < 0) {
        wordCost[next] = offer;
        wordLink[next] = word;
      }
    }
    this.#from = 0;
    this.#to = size;
  }
}
