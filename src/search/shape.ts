// The figures of a whole graph, with its diameter found by bounding eccentricities
// (Takes and Kosters, 2011) rather than by searching from every word.
import type { Graph } from "../graph/graph.js";
import { flood } from "./flood.js";

export interface Shape {
  edges: number;
  components: number;
  isolated: number;
  largestComponent: number;
  maxDegree: number;
  /** Two words that are as many moves apart as any. */
  farthest: [number, number];
}

class Diameter {
  moves = 0;
  ends: [number, number] = [0, 0];
  readonly #depth: Int32Array;
  /** Bounds on each word's eccentricity: its distance from the word farthest from it. */
  readonly #lower: Int32Array;
  readonly #upper: Int32Array;

  constructor(
    readonly graph: Graph,
    readonly open: Uint8Array,
  ) {
    this.#depth = new Int32Array(graph.size);
    this.#lower = new Int32Array(graph.size);
    this.#upper = new Int32Array(graph.size).fill(graph.size);
  }

  /** Takes one component into account. */
  add(component: Int32Array): void {
    if (component.length - 1 <= this.moves) return;
    const lower = this.#lower;
    const upper = this.#upper;
    const unsettled = (word: number): boolean => upper[word]! > this.moves;
    let candidates = component.slice();
    // A word on the rim may raise the record; a word in the middle lowers many upper bounds.
    for (let rim = true; candidates.length > 0; rim = !rim) {
      const word = candidates.reduce((a, b) =>
        (rim ? upper[b]! > upper[a]! : lower[b]! < lower[a]!) ? b : a,
      );
      const farthest = this.#bound([word]);
      if (this.#depth[farthest]! > this.moves) {
        this.moves = this.#depth[farthest]!;
        this.ends = [word, farthest];
      }
      const before = candidates.length;
      candidates = candidates.filter(unsettled);
      // In a dense list, a search from one word rules out few others, but one from a group can rule out all its members.
      const group = Array.from(this.graph.groupsOf(word), (g) =>
        this.graph.membersOf(g).filter(unsettled),
      ).reduce((a, b) => (b.length > a.length ? b : a));
      if (group.length > 2 * (before - candidates.length) + 2) {
        const whole = this.graph.groupsOf(word).find((g) => this.graph.membersOf(g).includes(group[0]!))!;
        this.#bound(this.graph.membersOf(whole));
        candidates = candidates.filter(unsettled);
      }
    }
  }

  /** Tightens all bounds by a search from one word or one group. Returns the farthest word. */
  #bound(sources: readonly number[] | Int32Array): number {
    const reached = flood(this.graph, sources, this.open, this.#depth);
    const farthest = reached.at(-1)!;
    const reach = this.#depth[farthest]!;
    const across = sources.length > 1 ? 1 : 0;
    for (let i = 0; i < reached.length; i++) {
      const word = reached[i]!;
      const depth = this.#depth[word]!;
      this.#lower[word] = Math.max(this.#lower[word]!, depth, reach - depth);
      this.#upper[word] = Math.min(this.#upper[word]!, depth + across + reach);
    }
    return farthest;
  }
}

/** Measures a graph of at least one word. */
export function shapeOf(graph: Graph): Shape {
  const open = new Uint8Array(graph.size);
  const depth = new Int32Array(graph.size).fill(-1);
  const components: Int32Array[] = [];
  let degrees = 0;
  let maxDegree = 0;
  let isolated = 0;
  for (let id = 0; id < graph.size; id++) {
    const degree = graph.degree(id);
    degrees += degree;
    maxDegree = Math.max(maxDegree, degree);
    if (degree === 0) isolated++;
    else if (depth[id] === -1) components.push(flood(graph, [id], open, depth).slice());
  }
  components.sort((a, b) => b.length - a.length);
  const diameter = new Diameter(graph, open);
  for (const component of components) diameter.add(component);
  return {
    edges: degrees / 2,
    components: components.length + isolated,
    isolated,
    largestComponent: components[0]?.length ?? 1,
    maxDegree,
    farthest: [Math.min(...diameter.ends), Math.max(...diameter.ends)],
  };
}
