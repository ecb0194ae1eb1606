import type { Graph } from "../graph/graph.js";
import { directLinks, type Links } from "./links.js";

const LAST_STAMP = 0x3fffffff;
/** One command searches a few times, and would not earn back the making of direct links. */
export const SEARCHES_BEFORE_LINKING = 64;

/**
 * The links and work arrays of one graph, shared by all its searches. The arrays hold nothing between
 * calls: a search that yields must not read them afterwards.
 */
export class Scratch {
  readonly wordMark: Int32Array;
  readonly groupMark: Int32Array;
  readonly queue: Int32Array;
  readonly wordLink: Int32Array;
  readonly groupLink: Int32Array;
  readonly wordCost: Float64Array;
  #nextStamp = 1;
  #searches = 0;
  #links: Links;

  constructor(private readonly graph: Graph) {
    this.#links = graph;
    this.wordMark = new Int32Array(graph.size);
    this.groupMark = new Int32Array(Math.max(graph.groupCount, graph.size));
    // It has a spare place, for a search that writes a word before it knows whether to keep it.
    this.queue = new Int32Array(graph.size + 1);
    this.wordLink = new Int32Array(graph.size);
    this.groupLink = new Int32Array(graph.groupCount);
    this.wordCost = new Float64Array(graph.size);
  }

  /** The links for one more search. Either kind gives the same answers. */
  links(): Links {
    if (this.#searches++ === SEARCHES_BEFORE_LINKING) this.#links = directLinks(this.graph);
    return this.#links;
  }

  /**
   * The first of `count` numbers that are above every mark made so far.
   * Marking with fresh numbers saves clearing the arrays between searches.
   */
  stamps(count: number): number {
    if (this.#nextStamp > LAST_STAMP - count) {
      this.wordMark.fill(0);
      this.groupMark.fill(0);
      this.#nextStamp = 1;
    }
    this.#nextStamp += count;
    return this.#nextStamp - count;
  }
}

const scratches = new WeakMap<Graph, Scratch>();

export function scratchOf(graph: Graph): Scratch {
  let scratch = scratches.get(graph);
  if (!scratch) {
    scratch = new Scratch(graph);
    scratches.set(graph, scratch);
  }
  return scratch;
}
