import { narrowLayers } from "../../search/layers.js";
import type { Diagram } from "../types.js";
import type { Question } from "./question.js";
import { narrowest } from "./solve.js";

export function diagram(question: Question, width: number): Diagram | undefined {
  const solutions = narrowest(question)?.found;
  const all = solutions?.layers;
  if (!solutions || !all) return undefined;
  const { index } = question;
  const shown = narrowLayers(index.graph, all, index.rarity, width);
  return {
    count: String(solutions.count()),
    layers: shown.map((ids, k) => ({
      words: index.wordsOf(ids),
      hidden: (all[k]?.length ?? 0) - ids.length,
    })),
    links: shown.flatMap((ids, k) => {
      const below = new Set(shown[k + 1]);
      return ids.flatMap((id) =>
        index.graph
          .neighbors(id, (next) => below.has(next))
          .map((next): [string, string] => [index.wordOf(id), index.wordOf(next)]),
      );
    }),
  };
}
