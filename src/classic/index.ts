import { overLimit } from "../errors/index.js";
import { expectFlag, expectList, expectObject, expectString } from "../expect.js";
import { buildGraph } from "../graph/build.js";
import type { Graph } from "../graph/graph.js";
import { countLetters, findWord, sortedWords } from "../graph/letters.js";
import { WordTable } from "../graph/word-table.js";
import { MAX_LADDERS } from "../limits.js";
import { countLadders, eachLadder } from "../search/layers.js";
import { DECLINED, packedDistance } from "../search/packed.js";
import { distance, shortestLayers } from "../search/two-ended.js";

/** Options of {@link ladderLength} and {@link findLadders}. */
export interface ClassicOptions {
  /** Require the end word to be in the list too, as LeetCode 127 does. Off by default. */
  endInList?: boolean;
}

interface Problem {
  list: readonly unknown[];
  letters: number;
  /** False where the arguments alone rule a ladder out. */
  possible: boolean;
}

function problemOf(start: string, end: string, words: Iterable<string>, options: ClassicOptions): Problem {
  const letters = countLetters(expectString("start", start));
  const sameLength = countLetters(expectString("end", end)) === letters;
  const list = expectList("words", words);
  const endInList = expectFlag("endInList", expectObject("options", options).endInList);
  return {
    list,
    letters,
    possible: letters > 0 && sameLength && (!endInList || start === end || list.includes(end)),
  };
}

/** Also checks every entry, so a bad list is refused whatever the answer would be. */
function wordsOfLength({ list, letters }: Problem): string[] {
  const words: string[] = [];
  for (let i = 0; i < list.length; i++) {
    const entry = list[i];
    const word = typeof entry === "string" ? entry : expectString(`words[${i}]`, entry);
    if (word.length >= letters && countLetters(word) === letters) words.push(word);
  }
  return words;
}

/** The graph of the words and the ends, and the arguments that a search of it takes. */
function index(
  listed: string[],
  start: string,
  end: string,
): [string[], [Graph, number, number, Uint8Array]] {
  const words = sortedWords(listed.concat(start, end));
  const graph = buildGraph(new WordTable(words), []);
  return [words, [graph, findWord(words, start), findWord(words, end), new Uint8Array(words.length)]];
}

/**
 * The number of words in the shortest ladder from `start` to `end`, or 0 if there is none.
 * Strings are compared exactly as given, and `words` is never changed.
 *
 * @example ladderLength("hit", "cog", ["hot", "dot", "dog", "lot", "log"]) // 5
 */
export function ladderLength(
  start: string,
  end: string,
  words: Iterable<string>,
  options: ClassicOptions = {},
): number {
  const problem = problemOf(start, end, words, options);
  if (problem.possible && start !== end) {
    const moves = packedDistance(start, end, problem.letters, problem.list);
    if (moves !== DECLINED) return moves + 1;
  }
  const listed = wordsOfLength(problem);
  return problem.possible ? distance(...index(listed, start, end)[1]) + 1 : 0;
}

/**
 * Every shortest ladder from `start` to `end`, sorted by code point, word by word; `[]` if there is none.
 * Throws past a million ladders: `Dictionary.ladders` has no such limit.
 */
export function findLadders(
  start: string,
  end: string,
  words: Iterable<string>,
  options: ClassicOptions = {},
): string[][] {
  const problem = problemOf(start, end, words, options);
  const listed = wordsOfLength(problem);
  if (!problem.possible) return [];
  const [sorted, search] = index(listed, start, end);
  const layers = shortestLayers(...search);
  if (!layers) return [];
  const [graph] = search;
  if (countLadders(graph, layers) > MAX_LADDERS) throw overLimit("ladders");
  return Array.from(eachLadder(graph, layers), (ladder) => ladder.map((id) => sorted[id] as string));
}
