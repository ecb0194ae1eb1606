// Questions about the list itself rather than about one ladder.
import { expectInteger, expectObject } from "../../expect.js";
import { cheapestLadder } from "../../search/layers.js";
import { shapeOf } from "../../search/shape.js";
import { type Layers, shortestLayers } from "../../search/two-ended.js";
import type { ListOptions, Stats } from "../types.js";
import { type Lexicon, subset, type WordSet } from "../words/lexicon.js";
import { EVERY_WORD, scopesFor, widest } from "../words/scope.js";
import { WordIndex } from "../words/word-index.js";

/** The sets that the options select, each with its word length and none empty. */
export function selectSets(lexicon: Lexicon, options: ListOptions): [number, WordSet][] {
  const scope = widest(scopesFor(lexicon, expectObject("options", options)));
  const { letters } = options;
  const lengths = letters === undefined ? lexicon.lengths : [expectInteger("letters", letters, 1)];
  return lengths.flatMap((length): [number, WordSet][] => {
    const all = lexicon.wordSet(length);
    const set = subset(all, (id) => scope.admits(all.tags[id] ?? 0));
    return set.words.length > 0 ? [[length, set]] : [];
  });
}

export function statsOf(lexicon: Lexicon, letters: number, set: WordSet): Stats {
  const index = WordIndex.of(set, [], lexicon.forMoves);
  const { farthest, ...shape } = shapeOf(index.graph);
  const layers = shortestLayers(index.graph, ...farthest, index.blocked(EVERY_WORD)) as Layers;
  const words = index.wordsOf(cheapestLadder(index.graph, layers, index.rarity));
  return { letters, words: set.words.length, ...shape, longest: { moves: words.length - 1, words } };
}
