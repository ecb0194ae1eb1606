// Counts the ladders of an exact length without listing them. There are millions of eight moves between short words.
import type { Budget } from "./budget.js";
import { flood } from "./flood.js";
import type { Route } from "./route.js";

/** Reading this many neighbours from one array takes about as long as one step of a walk. */
const READS_A_STEP = 32;

/** The route has just two stops, and `moves` is at least 3. */
export function countPaths({ graph, blocked, stops }: Route, moves: number, budget: Budget): bigint {
  const [start, end] = stops as [number, number];
  const toEnd = new Int32Array(graph.size).fill(moves + 1);
  flood(graph, [end], blocked, toEnd);
  // Each word's neighbours, nearest to the end first, so that a loop can stop at the first that is too far.
  const lists: Int32Array[] = new Array(graph.size);
  const neighborsOf = (word: number): Int32Array => {
    if (!lists[word]) {
      budget.spend(graph.degree(word) + 1);
      const found = graph.neighbors(word, (next) => !blocked[next] && next !== end);
      lists[word] = Int32Array.from(found.sort((a, b) => toEnd[a]! - toEnd[b]!));
    }
    return lists[word];
  };
  // The ways to finish from each word in two moves. Keeping them up to date saves the last two levels of the search.
  const finishes = new Int32Array(graph.size);
  const used = new Uint8Array(graph.size);
  const use = (word: number, change: 1 | -1): void => {
    used[word] = change > 0 ? 1 : 0;
    if (toEnd[word] === 1) for (const next of neighborsOf(word)) finishes[next]! -= change;
  };
  for (const last of neighborsOf(end)) use(last, -1);

  const count = (word: number, left: number): number => {
    const neighbors = neighborsOf(word);
    let [ways, i] = [0, 0];
    use(word, 1);
    for (; i < neighbors.length && toEnd[neighbors[i]!]! < left; i++) {
      const next = neighbors[i]!;
      if (!used[next]) ways += left === 3 ? finishes[next]! : count(next, left - 1);
    }
    use(word, -1);
    budget.spend((i + 1) / READS_A_STEP);
    return ways;
  };
  return BigInt(count(start, moves));
}
