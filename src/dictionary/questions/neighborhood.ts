// What lies around one word, or around each.
import { expectInteger, expectObject, overriding } from "../../expect.js";
import { countLetters } from "../../graph/letters.js";
import { flood } from "../../search/flood.js";
import { reblock } from "../../search/route.js";
import { scratchOf } from "../../search/scratch.js";
import { expectRules, expectWord, expectWords } from "../arguments.js";
import type { ListOptions, MoveOptions } from "../types.js";
import { indexFor } from "../words/indexes.js";
import type { Lexicon } from "../words/lexicon.js";
import { scopesFor, widest } from "../words/scope.js";
import type { WordIndex } from "../words/word-index.js";

function blockedIn(index: WordIndex, lexicon: Lexicon, options: MoveOptions): Uint8Array {
  const blocked = index.blocked(widest(scopesFor(lexicon, options)));
  const avoided = expectWords(lexicon, "avoid", options.avoid).map((word) => index.idOf(word));
  return avoided.length > 0 ? reblock(blocked, avoided) : blocked;
}

export function distances(
  lexicon: Lexicon,
  word: unknown,
  options: MoveOptions,
  within?: unknown,
): Map<string, number> {
  const spelled = expectWord(lexicon, "word", word);
  const rules = expectRules(expectObject("options", options).allow);
  const most = within === undefined || within === Infinity ? Infinity : expectInteger("within", within, 0);
  const index = indexFor(lexicon, countLetters(spelled), rules).including([spelled]);
  const depth = scratchOf(index.graph).wordLink;
  const words = flood(index.graph, [index.idOf(spelled)], blockedIn(index, lexicon, options), depth, most);
  // One number holds the moves and the id, since a typed array sorts much faster than pairs.
  const { size } = index.graph;
  const found = new Map<string, number>();
  for (const key of new Float64Array(words).map((id) => (depth[id] as number) * size + id).sort())
    found.set(index.wordOf(key % size), Math.floor(key / size));
  return found;
}

export function adjacency(
  lexicon: Lexicon,
  options: MoveOptions & ListOptions,
): IterableIterator<[string, string[]]> {
  const { letters, allow } = expectObject("options", options);
  const rules = expectRules(allow);
  const avoid = expectWords(lexicon, "avoid", options.avoid);
  const lengths = letters === undefined ? lexicon.lengths : [expectInteger("letters", letters, 1)];
  // Among words of one length, no move resizes.
  const used = letters === undefined ? rules : rules.filter((rule) => rule !== "resize");
  return (function* () {
    for (const length of used.includes("resize") ? lengths.slice(0, 1) : lengths) {
      const index = indexFor(lexicon, length, used);
      const blocked = blockedIn(index, lexicon, overriding(options, { avoid }));
      for (const [id, word] of index.set.words.entries()) {
        if (!blocked[id]) yield [word, index.wordsOf(index.graph.neighbors(id, (next) => !blocked[next]))];
      }
    }
  })();
}
