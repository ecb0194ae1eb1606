import type { Dictionary, Search } from "../../dictionary/index.js";
import { plural } from "../../phrases/index.js";

const SHOWN = 8;

/** A search, frontier by frontier, with long ones cut short. */
export function searchLines(
  { vocabulary, frontiers, lookedAt, met }: Search,
  dictionary: Dictionary,
): string[] {
  const listed = (words: readonly string[]): string =>
    words
      .slice(0, SHOWN)
      .map((word) => dictionary.printed(word))
      .join(" ") + (words.length > SHOWN ? ` and ${words.length - SHOWN} more` : "");
  const reached = frontiers.reduce((sum, { words }) => sum + words.length, 0);
  return [
    `Searching ${vocabulary ? `the ${vocabulary} vocabulary ` : ""}from both ends, growing the smaller frontier each time.`,
    ...frontiers.map(({ side, depth, words }) => `  ${`${side} + ${depth}`.padEnd(11)}${listed(words)}`),
    met
      ? `The sides met between ${met.map((word) => dictionary.printed(word)).join(" and ")}.`
      : "One side ran out of words, so the two cannot meet.",
    `It reached ${plural(reached, "word")}, and looked at the neighbours of ${lookedAt}.`,
    "",
  ];
}
