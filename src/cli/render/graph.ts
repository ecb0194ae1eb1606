// The graph as DOT, GraphML or a CSV of edges.
import { printable } from "../../phrases/index.js";

export const GRAPH_FORMATS = ["dot", "graphml", "csv"] as const;

interface Syntax {
  head: string;
  foot: string;
  quote(word: string): string;
  node(word: string, isolated: boolean): string;
  edge(a: string, b: string): string;
}

const SYNTAX: Record<(typeof GRAPH_FORMATS)[number], Syntax> = {
  dot: {
    head: "graph words {\n",
    foot: "}\n",
    quote: (word) => `"${word.replace(/["\\]/g, "\\$&")}"`,
    node: (word) => `  ${word};\n`,
    edge: (a, b) => `  ${a} -- ${b};\n`,
  },
  graphml: {
    head: '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n<graph edgedefault="undirected">\n',
    foot: "</graph>\n</graphml>\n",
    quote: (word) => `"${word.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`)}"`,
    node: (word) => `<node id=${word}/>\n`,
    edge: (a, b) => `<edge source=${a} target=${b}/>\n`,
  },
  csv: {
    head: "source,target\n",
    foot: "",
    // A leading quote mark keeps a spreadsheet from running the word.
    quote: (word) =>
      /^[\p{L}\p{N}]+$/u.test(word) ? word : `"${word.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`,
    node: (word, isolated) => (isolated ? `${word},\n` : ""),
    edge: (a, b) => `${a},${b}\n`,
  },
};

const CHUNK = 1 << 16;

/** The text in pieces. Each edge comes once, after both its words. */
export function* graphText(
  adjacency: Iterable<[string, string[]]>,
  format: keyof typeof SYNTAX,
  tally: { words: number; edges: number },
): Generator<string, void> {
  const { head, foot, quote, node, edge } = SYNTAX[format];
  const written = new Map<string, string>();
  let text = head;
  for (const [word, neighbors] of adjacency) {
    const name = quote(printable(word));
    text += node(name, neighbors.length === 0);
    tally.words++;
    if (neighbors.length > 0) written.set(word, name);
    for (const earlier of neighbors.map((neighbor) => written.get(neighbor))) {
      if (earlier === undefined) continue;
      text += edge(earlier, name);
      tally.edges++;
    }
    if (text.length > CHUNK) {
      yield text;
      text = "";
    }
  }
  yield text + foot;
}
