// A set of puzzles in the making, and the judgement of what would suit it next.
import { describeMove } from "../dictionary/describe-move.js";
import { OBSCURE } from "./grade.js";
import { type Draft, type Maker, puzzleOf, USE } from "./maker.js";
import { isUsualLength } from "./par-maker.js";
import { Pool } from "./pool.js";
import type { Request } from "./request.js";
import type { Puzzle } from "./types.js";

/** The cost of a word of the spelling list that no puzzle has used yet. */
const WANTED = -(2 ** 14);

const pairKey = (a: string, b: string): string => (a < b ? `${a}\n${b}` : `${b}\n${a}`);

export class Selection {
  readonly puzzles: Puzzle[] = [];
  /** The words of the spelling list that no puzzle has used yet. */
  readonly wanted: Set<string>;
  readonly #pairs = new Set<string>();
  readonly #uses = new Map<string, number>();
  readonly #pools = new Map<number, Pool>();
  readonly #costs = new Map<Pool, Float64Array>();

  constructor(
    readonly request: Request,
    readonly maker: Maker,
  ) {
    this.wanted = new Set(request.include?.words());
    for (const pair of request.exclude) this.#pairs.add(pairKey(...pair));
  }

  pool(letters: number): Pool {
    const pool = this.#pools.get(letters) ?? Pool.of(this.request, letters);
    this.#pools.set(letters, pool);
    return pool;
  }

  hasPair(start: string, end: string): boolean {
    return this.#pairs.has(pairKey(start, end));
  }

  /** The puzzle between two words, unless the set has the pair or the pair has no puzzle. */
  draft(pool: Pool, start: number, end: number): Draft | undefined {
    if (start === end || this.hasPair(pool.index.wordOf(start), pool.index.wordOf(end))) return undefined;
    return this.maker.draft(pool, start, end, this.#costsOf(pool));
  }

  /** Of the first `tries` drafts, the one that suits the set best. */
  best(drafts: Iterable<Draft>, tries: number): Draft | undefined {
    let best: Draft | undefined;
    let least = Infinity;
    let left = tries;
    for (const draft of drafts) {
      const flaws = this.#flaws(draft);
      if (flaws < least) [best, least] = [draft, flaws];
      if (--left === 0 || (least === 0 && this.wanted.size === 0)) break;
    }
    return best;
  }

  add(draft: Draft): void {
    const puzzle = puzzleOf(draft);
    this.puzzles.push(puzzle);
    this.#pairs.add(pairKey(puzzle.start, puzzle.end));
    for (const word of puzzle.solution) {
      this.wanted.delete(word);
      this.#uses.set(word, (this.#uses.get(word) ?? 0) + 1);
      for (const [pool, costs] of this.#costs) this.#price(pool, costs, word);
    }
  }

  #costsOf(pool: Pool): Float64Array {
    let costs = this.#costs.get(pool);
    if (!costs) {
      costs = pool.weights.map((_, id) => pool.weightOf(id));
      for (const word of [...this.wanted, ...this.#uses.keys()]) this.#price(pool, costs, word);
      this.#costs.set(pool, costs);
    }
    return costs;
  }

  #price(pool: Pool, costs: Float64Array, word: string): void {
    const id = pool.index.idOf(word);
    if (id >= 0)
      costs[id] = this.wanted.has(word) ? WANTED : pool.weightOf(id) + USE * (this.#uses.get(word) ?? 0);
  }

  /** Zero for a draft with nothing wrong, and less for each wanted word. A repeated word counts one. */
  #flaws({ pool, ids }: Draft): number {
    const { moves, guided, rules } = this.request;
    const words = pool.index.wordsOf(ids);
    let flaws = 0;
    for (const [i, word] of words.entries()) {
      const before = words[i - 1];
      flaws += this.wanted.has(word) ? -20 : (this.#uses.get(word) ?? 0);
      if (pool.weightOf(ids[i] as number) >= OBSCURE) flaws += 3;
      if (before === undefined) continue;
      if (pool.isPlural(word) && pool.isPlural(before)) flaws += 1000;
      if (i < words.length - 1 && pool.clue(word) === null) flaws += 2;
    }
    if (!guided && moves === undefined && !isUsualLength(words.length - 1)) {
      flaws += words.length < 4 ? 30 + this.puzzles.length / 10 : words.length - 7;
    }
    if (rules.length === 0) return flaws;
    // A puzzle that allows other moves should use them, on about a third of its rungs.
    const others = words.slice(1).filter((word, i) => !describeMove(words[i] ?? "", word, [])).length;
    return flaws + 3 * Math.max(0, Math.floor(words.length / 3) - others);
  }
}
