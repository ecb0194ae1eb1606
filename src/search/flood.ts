import type { Graph } from "../graph/graph.js";
import { scratchOf } from "./scratch.js";

/**
 * Visits every word that the sources can reach `within` so many moves, nearest first, and writes its distance into `depth`.
 * Other entries of `depth` stay as they were. The words come back in scratch, until the next search.
 */
export function flood(
  graph: Graph,
  sources: Iterable<number>,
  blocked: Uint8Array,
  depth: Int32Array = scratchOf(graph).wordLink,
  within = Infinity,
): Int32Array {
  const { groupStart, groups, memberStart, members } = graph;
  const scratch = scratchOf(graph);
  const { wordMark, groupMark, queue } = scratch;
  const stamp = scratch.stamps(1);
  let tail = 0;
  for (const source of sources) {
    wordMark[source] = stamp;
    depth[source] = 0;
    queue[tail++] = source;
  }
  for (let head = 0; head < tail && depth[queue[head]!]! < within; head++) {
    const word = queue[head]!;
    for (let i = groupStart[word]!; i < groupStart[word + 1]!; i++) {
      const group = groups[i]!;
      if (groupMark[group] === stamp) continue;
      groupMark[group] = stamp;
      for (let m = memberStart[group]!; m < memberStart[group + 1]!; m++) {
        const next = members[m]!;
        if (wordMark[next] === stamp || blocked[next] !== 0) continue;
        wordMark[next] = stamp;
        depth[next] = depth[word]! + 1;
        queue[tail++] = next;
      }
    }
  }
  return queue.subarray(0, tail);
}
