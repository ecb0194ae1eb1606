// The puzzles chosen so far, and the judgement of which draft would suit them next.
import { describeMove } from "../../../dictionary/index.js";
import { OBSCURE } from "../../difficulty.js";
import type { PuzzleWords } from "../../generate/puzzle-words.js";
import type { Request } from "../../generate/request.js";
import { type Draft, isUsualLength, USE } from "./maker.js";
import { Stretches } from "./stretches.js";

/** The cost of a word of the spelling list that no puzzle has used yet. */
const WANTED = -(2 ** 14);

/** What counts against a draft, where each earlier use of one of its words counts 1. */
const FLAW = {
  wantedWord: -20,
  obscure: 3,
  pluralsInARow: 1000,
  noClue: 2,
  tooShort: 30,
  unusedRule: 3,
  echo: 15,
};

export const pairKey = (a: string, b: string): string => (a < b ? `${a}\n${b}` : `${b}\n${a}`);

export const endsKey = (ladder: readonly string[]): string => pairKey(ladder[0] ?? "", ladder.at(-1) ?? "");

/** The moves from one plural to another, which are moves of shorter words in disguise. */
export function pluralsInARow(ladder: readonly string[], { pool }: PuzzleWords): number {
  const plurals = ladder.map((word) => pool.isPlural(word));
  return plurals.filter((isPlural, i) => isPlural && plurals[i - 1]).length;
}

export class Selection {
  readonly drafts: Draft[] = [];
  /** The words of the spelling list that no puzzle has used yet. */
  readonly wanted: Set<string>;
  readonly #pairs: Set<string>;
  readonly #uses = new Map<string, number>();
  readonly #earlier = new Stretches();
  readonly #costs = new Map<PuzzleWords, Float64Array>();

  constructor(private readonly request: Request) {
    this.wanted = new Set(request.include?.keys());
    this.#pairs = new Set(request.exclude.map(endsKey));
    for (const ladder of request.exclude) this.#earlier.add(ladder);
  }

  hasPair(start: string, end: string): boolean {
    return this.#pairs.has(pairKey(start, end));
  }

  hasWord(word: string): boolean {
    return this.#uses.has(word);
  }

  usesOf(word: string): number {
    return this.#uses.get(word) ?? 0;
  }

  /** Whether a ladder is much like one that is excluded. */
  echoesEarlier(ladder: readonly string[]): boolean {
    return this.#earlier.echoes(ladder);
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
    const solution = draft.words.index.wordsOf(draft.ids);
    this.drafts.push(draft);
    this.#pairs.add(endsKey(solution));
    for (const word of solution) {
      this.wanted.delete(word);
      this.#uses.set(word, (this.#uses.get(word) ?? 0) + 1);
      for (const [words, costs] of this.#costs) this.#price(words, costs, word);
    }
  }

  /** What each word would cost the next puzzle. */
  costsOf(words: PuzzleWords): Float64Array {
    let costs = this.#costs.get(words);
    if (!costs) {
      costs = words.weights.map((_, id) => words.weightOf(id));
      for (const word of [...this.wanted, ...this.#uses.keys()]) this.#price(words, costs, word);
      this.#costs.set(words, costs);
    }
    return costs;
  }

  #price(words: PuzzleWords, costs: Float64Array, word: string): void {
    const id = words.index.idOf(word);
    if (id >= 0)
      costs[id] = this.wanted.has(word) ? WANTED : words.weightOf(id) + USE * (this.#uses.get(word) ?? 0);
  }

  /** How badly a draft would suit the set. One with nothing wrong has 0, or less if it has wanted words. */
  #flaws({ words, ids }: Draft): number {
    const { moves, guided, allow } = this.request;
    const ladder = words.index.wordsOf(ids);
    let flaws =
      FLAW.pluralsInARow * pluralsInARow(ladder, words) + (this.echoesEarlier(ladder) ? FLAW.echo : 0);
    for (const [i, id] of ids.entries()) {
      const word = ladder[i] ?? "";
      flaws += this.wanted.has(word) ? FLAW.wantedWord : (this.#uses.get(word) ?? 0);
      if (words.weightOf(id) >= OBSCURE) flaws += FLAW.obscure;
      if (i > 0 && i < ids.length - 1 && !words.clued(id)) flaws += FLAW.noClue;
    }
    if (!guided && moves === undefined && !isUsualLength(ids.length - 1)) {
      flaws += ids.length < 4 ? FLAW.tooShort + this.drafts.length / 10 : ids.length - 7;
    }
    if (allow.length === 0) return flaws;
    // A puzzle that allows other moves should use them, on about a third of its rungs.
    const others = ladder.slice(1).filter((word, i) => !describeMove(ladder[i] ?? "", word, [])).length;
    return flaws + FLAW.unusedRule * Math.max(0, Math.floor(ids.length / 3) - others);
  }
}
