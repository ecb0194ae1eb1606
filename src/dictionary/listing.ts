// Questions about the list itself rather than about one ladder.
import { expectInteger, expectObject } from "../expect.js";
import { cheapestLadder } from "../search/layers.js";
import { shapeOf } from "../search/shape.js";
import { type Layers, shortestLayers } from "../search/two-ended.js";
import type { Catalog } from "./catalog.js";
import type { Shelf } from "./lexicon.js";
import { EVERY_WORD, scopesFor, widest } from "./scope.js";
import type { ListOptions, Stats } from "./types.js";
import { WordIndex } from "./word-index.js";

/** The shelves that the options select, each with its word length and none empty. */
export function selectShelves(catalog: Catalog, options: ListOptions): [number, Shelf][] {
  const scope = widest(scopesFor(catalog.lexicon, expectObject("options", options)));
  const { letters } = options;
  const lengths = letters === undefined ? catalog.lexicon.lengths : [expectInteger("letters", letters, 1)];
  return lengths.flatMap((length): [number, Shelf][] => {
    const { words, counts, grades } = catalog.shelf(length);
    const keep = (_: unknown, id: number): boolean => scope.admits(grades[id] ?? 0);
    const shelf = { words: words.filter(keep), counts: counts.filter(keep), grades: grades.filter(keep) };
    return shelf.words.length > 0 ? [[length, shelf]] : [];
  });
}

export function statsOf(letters: number, shelf: Shelf): Stats {
  const index = WordIndex.of(shelf, []);
  const { farthest, ...shape } = shapeOf(index.graph);
  const layers = shortestLayers(index.graph, ...farthest, index.blocked(EVERY_WORD)) as Layers;
  const words = index.wordsOf(cheapestLadder(index.graph, layers, index.rarity));
  return { letters, words: shelf.words.length, ...shape, longest: { moves: words.length - 1, words } };
}
