// The candidates for one word of a spelling list, or why it has none.
import type { LeftOut } from "../../../errors/index.js";
import { countLetters } from "../../../graph/letters.js";
import { flood } from "../../../search/flood.js";
import type { PuzzleWords } from "../../generate/puzzle-words.js";
import { Candidates, forPair, type Search } from "./candidates.js";
import type { Draft } from "./maker.js";

/** How many other wanted words are tried as the far end, and how many random ends. */
const PARTNERS = 60;
export const TRIES_FOR_A_WORD = 30;

function* take<T>(items: Iterable<T>, count: number): Generator<T, void> {
  let left = count;
  for (const item of items) {
    yield item;
    if (--left === 0) return;
  }
}

/** What keeps a word off the sheet before any search. */
export function barTo({ request, wordsOf }: Search, word: string): LeftOut["why"] | undefined {
  const letters = countLetters(word);
  if (letters !== (request.letters ?? letters)) return "other-length";
  if (!request.dictionary.has(word)) return "not-listed";
  if (request.avoid.includes(word)) return "avoided";
  const { pool, index } = wordsOf(letters);
  return !request.allowOffensive && pool.offensive(index.idOf(word)) ? "offensive" : undefined;
}

export class SpellingWord {
  readonly #words: PuzzleWords;
  readonly #id: number;
  readonly #asStart: Candidates;

  constructor(
    private readonly search: Search,
    readonly word: string,
  ) {
    this.#words = search.wordsOf(countLetters(word));
    this.#id = this.#words.index.idOf(word);
    this.#asStart = new Candidates(search).add(this.#words, this.#id);
  }

  /** Puzzles that use the word, first those that end at another `wanted` one. */
  *drafts(wanted: Iterable<string>): Generator<Draft, void> {
    const { search } = this;
    if (search.request.end !== undefined) {
      yield* forPair(search, this.word, search.request.end, 1).filter(({ ids }) => ids.length > 2);
      return;
    }
    const partners = [...wanted].map((word) => this.#words.index.idOf(word)).filter((other) => other >= 0);
    for (const other of search.maker.exhausted ? [] : partners.slice(0, PARTNERS)) {
      const draft = search.draft(this.#words, this.#id, other);
      if (draft && draft.ids.length > 2) yield draft;
    }
    yield* take(this.#asStart.drafts(), TRIES_FOR_A_WORD);
    if (this.#asStart.pairs === 0) yield* take(this.#asRung(), 1);
  }

  /** For a word that has no draft. */
  get why(): LeftOut["why"] {
    const neighbors = this.#words.index.graph.neighbors(this.#id, () => true);
    return neighbors.length > 0 && neighbors.every((id) => this.#words.unfit[id])
      ? "no-clued-neighbor"
      : "no-ladder";
  }

  /** A word that is too central to start a long ladder may still stand in the middle of one. */
  *#asRung(): Generator<Draft, void> {
    const { request, maker, draft: draftOf } = this.search;
    const [words, id, { graph }] = [this.#words, this.#id, this.#words.index];
    const { moves = 6, guided } = request;
    if (words.unfit[id] || guided) return;
    const depth = new Int32Array(graph.size).fill(graph.size);
    const away = (word: number): number => depth[word] ?? 0;
    for (const start of flood(graph, [id], words.unfit, depth).slice(1)) {
      if (maker.exhausted || 2 * away(start) > moves) return;
      const { preferred, others } = maker.endsFrom(words, start);
      for (const end of [...preferred, ...others]) {
        if (away(start) + away(end) > moves) continue;
        const draft = draftOf(words, start, end);
        if (draft?.ids.includes(id)) yield draft;
      }
    }
  }
}
