// The fast path for a graph that is searched again and again: each word's neighbours in one run.
// Real words have several small groups each, and a search loses more time between them than inside them.
import type { Graph } from "../graph/graph.js";

/** What a search reads to find the neighbours of a word: the members of its groups. A graph is one. */
export type Links = Pick<Graph, "groupStart" | "groups" | "memberStart" | "members">;

/** The runs may take this many times the room of the groups, and never more than `MOST_ENTRIES`. */
const MOST_GROWTH = 8;
const MOST_ENTRIES = 1 << 22;

/** Links in which each word has one group, of its neighbours; or the graph itself, if too dense or large. */
export function directLinks(graph: Graph): Links {
  const { size } = graph;
  const most = Math.min(MOST_GROWTH * graph.members.length, MOST_ENTRIES);
  const memberStart = new Int32Array(size + 1);
  for (let id = 0, entries = 0; id < size; id++) {
    entries += graph.degree(id);
    if (entries > most) return graph;
    memberStart[id + 1] = entries;
  }
  const members = new Int32Array(memberStart[size]!);
  for (let id = 0; id < size; id++)
    members.set(
      graph.neighbors(id, () => true),
      memberStart[id],
    );
  const ids = memberStart.map((_, id) => id);
  return { groupStart: ids, groups: ids, memberStart, members };
}
