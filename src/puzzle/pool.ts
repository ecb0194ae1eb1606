// Which words a solution may use, and what is known about each.
import { EVERY_WORD, scopesFor, widest } from "../dictionary/scope.js";
import type { WordIndex } from "../dictionary/word-index.js";
import { english } from "../english/index.js";
import { englishLexicon, puzzleWords } from "../english/lexicon.js";
import { lettersOf } from "../graph/letters.js";
import { shortestLayers } from "../search/two-ended.js";
import { EASY, HARDER, OBSCURE } from "./grade.js";
import type { Request } from "./request.js";

/** The weight of a word that no solution may use. */
const UNFIT = Infinity;
const SAMPLE = 400;

let wellKnown: Map<string, number> | undefined;

function wellKnownWeights(): Map<string, number> {
  if (!wellKnown) {
    wellKnown = new Map();
    for (const word of puzzleWords().easy) wellKnown.set(word, EASY);
    for (const word of puzzleWords().harder) wellKnown.set(word, HARDER);
  }
  return wellKnown;
}

function builtInWeights(index: WordIndex, { scope }: Request): Float64Array {
  const { words, grades } = index.shelf;
  const weights = new Float64Array(words.length).fill(UNFIT);
  if (scope.vocabulary !== "common") {
    for (const [id, word] of words.entries()) {
      if (scope.admits(grades[id] ?? 0) && englishLexicon.clue(word)) weights[id] = OBSCURE;
    }
  }
  for (const [word, weight] of wellKnownWeights()) {
    const id = index.idOf(word);
    if (id >= 0) weights[id] = weight;
  }
  return weights;
}

/** An English clue would mislead in a French list, which also has `chat` and `pain`. */
function isMostlyEnglish(words: readonly string[]): boolean {
  const stride = Math.ceil(words.length / SAMPLE);
  const sample = words.filter((_, id) => id % stride === 0);
  return 2 * sample.filter((word) => english().catalog.has(word, EVERY_WORD)).length >= sample.length;
}

/** A list's own counts say what is rare. Without any, the built-in English does, for an English list. */
function listWeights(index: WordIndex, isEnglish: boolean, { allowOffensive }: Request): Float64Array {
  const { words, counts } = index.shelf;
  const sorted = counts.toSorted();
  const [rare, median] = [sorted[sorted.length >> 2] ?? 0, sorted[sorted.length >> 1] ?? 0];
  const counted = sorted[0] !== sorted.at(-1);
  return Float64Array.from(words, (word, id) => {
    if (!allowOffensive && isOffensive(word)) return UNFIT;
    const count = counts[id] ?? 0;
    if (counted) return count >= median ? EASY : count >= rare ? HARDER : OBSCURE;
    if (!isEnglish) return EASY;
    return wellKnownWeights().get(word) ?? (english().has(word, { vocabulary: "common" }) ? HARDER : OBSCURE);
  });
}

export function isOffensive(word: string): boolean {
  const { catalog } = english();
  return catalog.has(word, EVERY_WORD) && !catalog.has(word, widest(scopesFor(englishLexicon, {})));
}

/** The words of one index, as puzzles see them. */
export class Pool {
  /** Nonzero for the words that no solution may use. */
  readonly unfit: Uint8Array;
  readonly #letters: string[][] = [];

  private constructor(
    readonly request: Request,
    readonly index: WordIndex,
    readonly weights: Float64Array,
    private readonly isEnglish: boolean,
  ) {
    this.unfit = new Uint8Array(weights.length);
    for (let id = 0; id < weights.length; id++) if (weights[id] === UNFIT) this.unfit[id] = 1;
  }

  /** The pool for ladders from a word of this length. Where words may be resized, they grow by one letter at most. */
  static of(request: Request, letters: number): Pool {
    const index = request.dictionary.catalog.index(letters, request.rules, letters + 1);
    const builtIn = request.dictionary.catalog.lexicon.graded;
    const isEnglish = builtIn || isMostlyEnglish(index.shelf.words);
    const weights = builtIn ? builtInWeights(index, request) : listWeights(index, isEnglish, request);
    // The class is learning the words of its spelling list, so they are not rare to it.
    for (const word of request.include?.words() ?? []) {
      const id = index.idOf(word);
      if (id >= 0 && (weights[id] !== UNFIT || (request.include?.clue(word) && !isOffensive(word))))
        weights[id] = EASY;
    }
    return new Pool(request, index, weights, isEnglish);
  }

  /** The same pool, with ids for words that the list may lack. */
  including(words: readonly string[]): Pool {
    const index = this.index.including(words);
    if (index === this.index) return this;
    const weights = new Float64Array(index.graph.size).fill(UNFIT);
    weights.set(this.weights);
    return new Pool(this.request, index, weights, this.isEnglish);
  }

  /** The truth about two ends that have a ladder, among all the words that `check` accepts, however long or unfit. */
  measure(start: number, end: number): { par: number; single: boolean } {
    const { dictionary, rules } = this.request;
    const ends = this.index.wordsOf([start, end]);
    const index = dictionary.catalog.index(this.index.lengthOf(start), rules).including(ends);
    const [from, to] = ends.map((word) => index.idOf(word)) as [number, number];
    const layers = shortestLayers(index.graph, from, to, index.blocked(EVERY_WORD)) ?? [];
    return { par: layers.length - 1, single: layers.every((layer) => layer.length === 1) };
  }

  /** The words that a solution may use. */
  get ids(): number[] {
    const ids: number[] = [];
    for (let id = 0; id < this.unfit.length; id++) if (!this.unfit[id]) ids.push(id);
    return ids;
  }

  /** An unfit word can only be an end that the teacher chose, which the sheet prints, so it weighs nothing. */
  weightOf(id: number): number {
    return this.unfit[id] ? EASY : (this.weights[id] ?? EASY);
  }

  weightOfLadder(ids: readonly number[]): number {
    return ids.reduce((sum, id) => sum + this.weightOf(id), 0);
  }

  lettersOf(id: number): string[] {
    this.#letters[id] ??= lettersOf(this.index.wordOf(id));
    return this.#letters[id];
  }

  /** The letters in which two words differ, place by place. */
  differing(a: number, b: number): number {
    const [first, second] = [this.lettersOf(a), this.lettersOf(b)];
    let count = 0;
    for (let i = Math.max(first.length, second.length) - 1; i >= 0; i--) if (first[i] !== second[i]) count++;
    return count;
  }

  isPlural(word: string): boolean {
    if (!/[^s]s$/.test(word)) return false;
    const stem = word.slice(0, -1);
    return this.request.dictionary.has(stem) || (this.isEnglish && english().has(stem));
  }

  clue(word: string): string | null {
    const { include, dictionary } = this.request;
    return (
      include?.clue(word) ?? dictionary.clue(word) ?? ((this.isEnglish && englishLexicon.clue(word)) || null)
    );
  }
}
