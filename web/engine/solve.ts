import type { Dictionary, SolveOptions, SolveResult } from "../../src/index.js";
import { dictionaryOf, type ListId, type Printed, printedOf } from "./lists.js";

export interface Asked extends SolveOptions {
  start: string;
  end: string;
  via: string[];
  /** The words that the player's game rejects. One that the question itself names is not left out. */
  avoid: string[];
}

export interface Solved {
  result: SolveResult;
  clues: (string | null)[];
  printed: Printed;
}

export function optionsOf(
  dictionary: Dictionary,
  { start, end, ...options }: Asked,
): Omit<Asked, "start" | "end"> {
  const needed = [start, end, ...options.via].map((word) => dictionary.spell(word));
  return {
    ...options,
    via: needed.slice(2),
    avoid: options.avoid.filter((word) => !needed.includes(dictionary.spell(word))),
    vocabulary: dictionary.vocabularies.length > 0 ? options.vocabulary : undefined,
  };
}

export function solve(list: ListId, asked: Asked): Solved {
  const dictionary = dictionaryOf(list);
  const result = dictionary.solve(asked.start, asked.end, optionsOf(dictionary, asked));
  const words = result.kind === "ladder" ? result.words : [];
  return {
    result,
    clues: words.map((word) => dictionary.clue(word) ?? null),
    printed: printedOf(dictionary, words),
  };
}
