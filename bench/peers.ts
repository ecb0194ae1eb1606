// What we are compared with. Each returns the words in a shortest ladder, or 0.
import { UndirectedGraph } from "graphology";
import { bidirectional } from "graphology-shortest-path";
import createGraph from "ngraph.graph";
import { nba } from "ngraph.path";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

export type Solver = (start: string, end: string) => number;

/** Removes the neighbours of a frontier from `unseen`, and returns them; undefined if one is a target. */
function grow(frontier: Set<string>, unseen: Set<string>, targets: Set<string>): Set<string> | undefined {
  const next = new Set<string>();
  for (const word of frontier) {
    for (let i = 0; i < word.length; i++) {
      const before = word.slice(0, i);
      const after = word.slice(i + 1);
      for (const letter of ALPHABET) {
        const candidate = before + letter + after;
        if (targets.has(candidate)) return undefined;
        if (unseen.delete(candidate)) next.add(candidate);
      }
    }
  }
  return next;
}

export function textbook(start: string, end: string, words: readonly string[]): number {
  const unseen = new Set(words);
  unseen.delete(start);
  const queue: [string, number][] = [[start, 1]];
  for (const [word, length] of queue) {
    for (let i = 0; i < word.length; i++) {
      const before = word.slice(0, i);
      const after = word.slice(i + 1);
      for (const letter of ALPHABET) {
        const candidate = before + letter + after;
        if (!unseen.delete(candidate)) continue;
        if (candidate === end) return length + 1;
        queue.push([candidate, length + 1]);
      }
    }
  }
  return 0;
}

export function textbookTwoEnded(start: string, end: string, words: readonly string[]): number {
  const unseen = new Set(words);
  unseen.delete(start);
  unseen.delete(end);
  let [near, far] = [new Set([start]), new Set([end])];
  for (let length = 2; near.size > 0; length++) {
    if (near.size > far.size) [near, far] = [far, near];
    const next = grow(near, unseen, far);
    if (!next) return length;
    near = next;
  }
  return 0;
}

/** The least that any solver must do with a fresh list: look at each letter once. */
export function readEveryLetter(words: readonly string[]): number {
  let sum = 0;
  for (const word of words) for (let i = 0; i < word.length; i++) sum = (sum + word.charCodeAt(i)) | 0;
  return sum;
}

export interface Libraries {
  graphology: Solver;
  ngraph: Solver;
  largestComponent: string[];
}

/** The two graph libraries with their graphs built. ngraph gets its fastest exact search, with a heuristic. */
export function buildLibraries(words: readonly string[]): Libraries {
  const graph = new UndirectedGraph();
  const links = createGraph();
  const groups = new Map<string, string[]>();
  for (const word of words) {
    graph.addNode(word);
    links.addNode(word);
    for (let i = 0; i < word.length; i++) {
      const key = `${word.slice(0, i)}_${word.slice(i + 1)}`;
      const group = groups.get(key) ?? [];
      for (const other of group) {
        graph.addEdge(word, other);
        links.addLink(word, other);
      }
      groups.set(key, [...group, word]);
    }
  }
  const finder = nba(links, {
    heuristic(from, to) {
      const [a, b] = [from.id as string, to.id as string];
      let differing = 0;
      for (let i = 0; i < a.length; i++) if (a.charCodeAt(i) !== b.charCodeAt(i)) differing++;
      return differing;
    },
  });
  const unseen = new Set(words);
  let largestComponent: string[] = [];
  for (const first of unseen) {
    const component = new Set([first]);
    for (const word of component) {
      unseen.delete(word);
      for (const neighbor of graph.neighbors(word)) component.add(neighbor);
    }
    if (component.size > largestComponent.length) largestComponent = [...component];
  }
  return {
    graphology: (start, end) => bidirectional(graph, start, end)?.length ?? 0,
    ngraph: (start, end) => finder.find(start, end).length,
    largestComponent,
  };
}
