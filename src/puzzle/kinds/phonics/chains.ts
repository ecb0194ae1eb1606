// Chains that change one sound at a time. Each grapheme is a letter to the graph, so its searches serve unchanged.

import { buildGraph } from "../../../graph/build.js";
import type { Graph } from "../../../graph/graph.js";
import { WordTable } from "../../../graph/word-table.js";
import type { Grapheme, Sounds } from "../../../languages/sounds.js";
import { Budget, unlessSpent } from "../../../search/budget.js";
import { flood } from "../../../search/flood.js";
import { Walker } from "../../../search/walker.js";
import type { ChildWord } from "../../generate/child-words.js";
import type { Random } from "../../generate/random.js";
import { soundMove } from "./graphemes.js";

/** Graphemes are written as characters of the private use area. */
const FIRST_CODE = 0xe000;
/** How many walks are compared for one chain, and the steps that each may take. */
const WALKS = 40;
const WALK_STEPS = 4000;
/** A word that is rarer than this share of the commonest is less likely to be known at five. */
const FAMILIAR = 2 ** -5;

/** What counts against a word. */
const WORD_COST = { eachUse: 1.5, harder: 4, unfamiliar: 1, unpictured: 3, offFocus: 0.7 };
/** What counts against a chain: each of the three places that it never changes, and each that it changes again soon. */
const CHAIN_COST = { unchangedPlace: 8, samePlaceNext: 2, samePlaceAfterNext: 1 };
/** The place of a move that changes only the spelling. */
const NO_PLACE = -1;

export interface ChainWord extends ChildWord {
  parts: readonly Grapheme[];
}

/** What the chains of one set share. */
export interface Lesson {
  sounds: Sounds;
  focus: readonly Grapheme[];
  pictures: boolean;
  moves: number;
  resizes: boolean;
}

/**
 * What a walk insists on: whether half its words have the focus, and the most moves in a row that change the same
 * place. Where the words cannot give the first, the next is tried.
 */
const STANDARDS = [
  { focused: true, run: 1 },
  { focused: true, run: 2 },
  { focused: true, run: Infinity },
  { focused: false, run: 2 },
  { focused: false, run: Infinity },
];

function graphOf(words: readonly ChainWord[], { sounds, resizes }: Lesson): Graph {
  const coded = words.map(({ parts }) =>
    String.fromCharCode(...parts.map((part) => FIRST_CODE + sounds.graphemes.indexOf(part))),
  );
  return buildGraph(new WordTable(coded), resizes ? ["resize"] : []);
}

export class Chains {
  readonly #graph: Graph;
  readonly #open: Uint8Array;
  readonly #uses: number[];
  readonly #made = new Set<string>();
  /** The words whose islands are large enough for a chain. */
  readonly #starts: number[];

  constructor(
    readonly words: readonly ChainWord[],
    private readonly lesson: Lesson,
    private readonly random: Random,
  ) {
    this.#graph = graphOf(words, lesson);
    this.#open = new Uint8Array(words.length);
    this.#uses = words.map(() => 0);
    const sizes = new Int32Array(words.length);
    for (const id of words.keys()) {
      const island = sizes[id] ? [] : flood(this.#graph, [id], this.#open);
      for (const member of island) sizes[member] = island.length;
    }
    this.#starts = [...words.keys()].filter((id) => (sizes[id] ?? 0) > lesson.moves);
  }

  /** How many words could be in a chain. */
  get reach(): number {
    return this.#starts.length;
  }

  isFocus(id: number): boolean {
    return this.#word(id).parts.some((part) => this.lesson.focus.includes(part));
  }

  /** The best of several walks, unless none gives a chain that the set does not have. */
  next(): number[] | undefined {
    for (const { focused, run } of this.reach > 0 ? STANDARDS : []) {
      const starts = focused
        ? this.#starts.filter((id) => this.lesson.focus.length === 0 || this.isFocus(id))
        : this.#starts;
      const walks = Array.from({ length: starts.length > 0 ? WALKS : 0 }, () =>
        this.#walk(starts[this.random.below(starts.length)] as number, focused, run),
      );
      const fresh = walks.filter((ids): ids is number[] => ids !== undefined && !this.#made.has(String(ids)));
      const [best] = fresh.map((ids) => ({ ids, flaws: this.#flaws(ids) })).sort((a, b) => a.flaws - b.flaws);
      if (!best) continue;
      this.#made.add(String(best.ids)).add(String(best.ids.toReversed()));
      for (const id of best.ids) this.#uses[id] = (this.#uses[id] ?? 0) + 1;
      return best.ids;
    }
    return undefined;
  }

  #word(id: number): ChainWord {
    return this.words[id] as ChainWord;
  }

  /** Which sound each move changes: 0 for the first, 1 for a middle one and 2 for the last. */
  #places(ids: readonly number[]): number[] {
    return ids.slice(1).map((id, i) => {
      const [from, to] = [this.#word(ids[i] as number).parts, this.#word(id).parts];
      const { index, kind } = soundMove(from, to);
      if (kind === "same-sound") return NO_PLACE;
      return index === 0 ? 0 : index === Math.max(from.length, to.length) - 1 ? 2 : 1;
    });
  }

  #cost(id: number): number {
    const { word, count, easy } = this.#word(id);
    const { pictures, focus, sounds } = this.lesson;
    const unpictured = pictures && !sounds.pictured.includes(word);
    return (
      WORD_COST.eachUse * (this.#uses[id] ?? 0) +
      (easy ? 0 : WORD_COST.harder) +
      (count < FAMILIAR ? WORD_COST.unfamiliar : 0) +
      (unpictured ? WORD_COST.unpictured : 0) +
      (focus.length > 0 && !this.isFocus(id) ? WORD_COST.offFocus : 0)
    );
  }

  #flaws(ids: readonly number[]): number {
    const places = this.#places(ids);
    const repeats = places.filter((place, i) => place === places[i - 1]).length;
    const undone = places.filter((place, i) => place === places[i - 2]).length;
    return (
      ids.reduce((sum, id) => sum + this.#cost(id), 0) +
      CHAIN_COST.unchangedPlace * (3 - new Set(places).size) +
      CHAIN_COST.samePlaceNext * repeats +
      CHAIN_COST.samePlaceAfterNext * undone
    );
  }

  #walk(start: number, focused: boolean, longestRun: number): number[] | undefined {
    const { moves } = this.lesson;
    const depth = new Int32Array(this.words.length);
    const ends = [...flood(this.#graph, [start], this.#open, depth)].filter(
      (id) => id !== start && (depth[id] ?? 0) <= moves,
    );
    // The best of three random ends.
    const end = [0, 1, 2]
      .map(() => ends[this.random.below(ends.length)] as number)
      .sort((a, b) => this.#cost(a) - this.#cost(b))[0] as number;
    const noise = this.random.noise();
    const mostOffFocus = focused && this.lesson.focus.length > 0 ? Math.floor((moves + 1) / 2) : Infinity;
    const abandon = (ids: readonly number[]): boolean => {
      const places = this.#places(ids.slice(-Math.min(longestRun, 2) - 2));
      const rhymes = places.length > longestRun && new Set(places).size === 1;
      return (
        rhymes || places.includes(NO_PLACE) || ids.filter((id) => !this.isFocus(id)).length > mostOffFocus
      );
    };
    const rank = (id: number): number => this.#cost(id) + noise(id);
    const walker = new Walker(
      { graph: this.#graph, blocked: this.#open, stops: [start, end] },
      new Budget(WALK_STEPS),
    );
    return unlessSpent(() => walker.ladders(moves, moves, { rank, abandon }).next().value) ?? undefined;
  }
}
