import { Graph, layout } from "@dagrejs/dagre";
import { type Diagram, type Dictionary, type SolveOptions, splitLetters } from "../../src/index.js";

/** A diagram whose layers are ordered so that few links cross. */
export interface Picture extends Diagram {
  /** Whether it shows only the ladders through the via words. */
  throughVia: boolean;
}

const MOST_ACROSS = 8;
/** Past this, dagre's recursion is at risk, and nobody follows the links anyway. */
const MOST_LAYERS_TO_ORDER = 80;

function ordered(diagram: Diagram): Diagram {
  if (diagram.layers.length > MOST_LAYERS_TO_ORDER) return diagram;
  // Dagre keeps nodes in plain objects, and "constructor" is a word.
  const node = (word: string): string => `=${word}`;
  const graph = new Graph().setGraph({}).setDefaultEdgeLabel(() => ({}));
  for (const word of diagram.layers.flatMap((layer) => layer.words))
    graph.setNode(node(word), { width: 10, height: 10 });
  for (const [from, to] of diagram.links) graph.setEdge(node(from), node(to));
  layout(graph);
  const x = (word: string): number => graph.node(node(word)).x ?? 0;
  const layers = diagram.layers.map((layer) => ({
    ...layer,
    words: layer.words.toSorted((a, b) => x(a) - x(b)),
  }));
  return { ...diagram, layers };
}

/** All the shortest ladders between the ends of `ladder`, as many across as fit in `pixels`. */
export function pictureOf(
  dictionary: Dictionary,
  ladder: readonly string[],
  { via, avoid, allow, vocabulary }: SolveOptions & { via: string[] },
  pixels: number,
): Picture | undefined {
  const [start = "", end = ""] = [ladder[0], ladder.at(-1)];
  const letters = ladder.reduce((most, word) => Math.max(most, splitLetters(word).length), 0);
  const width = Math.max(1, Math.min(MOST_ACROSS, Math.floor(pixels / (letters * 10 + 24))));
  const options = { avoid, allow, vocabulary, width };
  const all = dictionary.diagram(start, end, options);
  // A word that was picked in the picture leaves the picture as it is, so that another can be picked.
  const picked =
    via.length === 0 || (via.length === 1 && all?.layers.some(({ words }) => words.includes(via[0] ?? "")));
  const diagram = picked ? all : dictionary.diagram(start, end, { ...options, via });
  return diagram && { ...ordered(diagram), throughVia: !picked };
}
