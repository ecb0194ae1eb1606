import { trace } from "../../search/two-ended.js";
import type { Explanation, Search } from "../types.js";
import type { Question } from "./question.js";
import { solve } from "./solve.js";

export function explain(question: Question): Explanation {
  const { index } = question;
  const searches: Search[] = [];
  for (const scope of question.scopes) {
    const route = question.route(scope);
    if (!route || question.start === question.end) break;
    const { frontiers, lookedAt, met } = trace(
      route.graph,
      ...(route.stops as [number, number]),
      route.blocked,
    );
    searches.push({
      ...(scope.vocabulary && { vocabulary: scope.vocabulary }),
      frontiers: frontiers.map(({ side, depth, words }) => ({
        side: side === 0 ? "start" : "end",
        depth,
        words: index.wordsOf(words.sort((a, b) => a - b)),
      })),
      lookedAt,
      met: met ? (index.wordsOf(met) as [string, string]) : null,
    });
    if (met) break;
  }
  return { ...solve(question, false), searches };
}
