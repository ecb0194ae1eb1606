// Puzzles for a spelling list: each uses one of its words, and together they use as many as they can.
import { countLetters } from "../graph/letters.js";
import { flood } from "../search/flood.js";
import { plural, quote, series } from "../text.js";
import type { Draft } from "./maker.js";
import { isOffensive, type Pool } from "./pool.js";
import type { Random } from "./random.js";
import { cannotMeet } from "./request.js";
import type { Selection } from "./selection.js";
import { Stock } from "./stock.js";
import type { PuzzleFile } from "./types.js";

/** How many other wanted words are tried as the far end, and how many random ends. */
const PARTNERS = 60;
const TRIES = 30;

function* take<T>(items: Iterable<T>, count: number): Generator<T, void> {
  let left = count;
  for (const item of items) {
    yield item;
    if (--left === 0) return;
  }
}

class ListWord {
  readonly #asStart: Stock;

  constructor(
    readonly selection: Selection,
    random: Random,
    readonly pool: Pool,
    readonly id: number,
  ) {
    this.#asStart = new Stock(selection, random);
    this.#asStart.add(pool, id);
  }

  *drafts(): Generator<Draft, void> {
    const { selection, pool, id } = this;
    const partners = [...selection.wanted].map((word) => pool.index.idOf(word)).filter((other) => other >= 0);
    for (const other of selection.maker.exhausted ? [] : partners.slice(0, PARTNERS)) {
      const draft = selection.draft(pool, id, other);
      if (draft && draft.ids.length > 2) yield draft;
    }
    yield* take(this.#asStart.drafts(), TRIES);
    if (this.#asStart.pairs === 0) yield* take(this.#asRung(), 1);
  }

  /** A word that is too central to start a long ladder may still stand in the middle of one. */
  *#asRung(): Generator<Draft, void> {
    const { selection, pool, id } = this;
    const { moves, guided } = selection.request;
    if (pool.unfit[id] || guided) return;
    const depth = new Int32Array(pool.index.graph.size).fill(pool.index.graph.size);
    const away = (word: number): number => depth[word] ?? 0;
    for (const start of flood(pool.index.graph, [id], pool.unfit, depth).slice(1)) {
      if (selection.maker.exhausted || 2 * away(start) > (moves ?? 6)) return;
      const { preferred, others } = selection.maker.endsFrom(pool, start);
      for (const end of [...preferred, ...others]) {
        if (away(start) + away(end) > (moves ?? 6)) continue;
        const draft = selection.draft(pool, start, end);
        if (draft?.ids.includes(id)) yield draft;
      }
    }
  }
}

/** Adds puzzles until the set has `total`, or without one, until every word that can be used is. */
export function coverList(
  selection: Selection,
  random: Random,
  total: number | undefined,
): PuzzleFile["unused"] {
  const { request, wanted, puzzles } = selection;
  const noLadder: string[] = [];
  const usable: ListWord[] = [];
  const words = random.shuffled(request.include?.words() ?? []).filter((word) => {
    const fits = countLetters(word) === (request.letters ?? countLetters(word));
    if (fits && request.dictionary.has(word) && (request.allowOffensive || !isOffensive(word))) return true;
    noLadder.push(word);
    wanted.delete(word);
    return false;
  });
  for (const word of words) {
    const pool = selection.pool(countLetters(word));
    const listWord = new ListWord(selection, random, pool, pool.index.idOf(word));
    usable.push(listWord);
    if (!wanted.has(word)) continue;
    const room = puzzles.length < (total ?? Infinity);
    const draft = selection.best(listWord.drafts(), room ? Infinity : 1);
    if (!draft) noLadder.push(word);
    else if (room) selection.add(draft);
  }
  for (let next = usable.shift(); next && puzzles.length < (total ?? 1); next = usable.shift()) {
    const draft = selection.best(next.drafts(), TRIES);
    if (!draft) continue;
    selection.add(draft);
    usable.push(next);
  }

  const used = new Set(puzzles.flatMap((puzzle) => puzzle.solution));
  const missed = noLadder.filter((word) => !used.has(word)).sort();
  if (puzzles.length < (total ?? 1)) {
    const named = series(missed.map(quote), "or", 12);
    const why = missed.length > 0 ? ` No ladder fits ${named}.` : "";
    const [given, advice] =
      puzzles.length > 0
        ? [`only ${plural(puzzles.length, "such puzzle")}`, "Ask for fewer"]
        : ["no such puzzle", "Try --guided"];
    throw cannotMeet(`the spelling list gives ${given}.${why} ${advice}, or add short words to it.`);
  }
  return { noLadder: missed, noRoom: [...wanted].filter((word) => !missed.includes(word)) };
}
