// Chains that change one sound at a time. Each grapheme is a letter to the graph, so its searches serve unchanged.

import { hasCode } from "../../../errors/error.js";
import type { Shortfall } from "../../../errors/puzzles.js";
import { buildGraph } from "../../../graph/build.js";
import type { Graph } from "../../../graph/graph.js";
import { WordTable } from "../../../graph/word-table.js";
import type { Grapheme, Sounds } from "../../../languages/sounds.js";
import { Budget } from "../../../search/budget.js";
import { flood } from "../../../search/flood.js";
import { Walker } from "../../../search/walker.js";
import type { Made } from "../../file/write.js";
import { type ChildWord, ChildWords } from "../../generate/child-words.js";
import type { Random } from "../../generate/random.js";
import type { PhonicsRequest, Request } from "../../generate/request.js";
import type { PhonicsChain } from "../../types.js";
import { graphemeName, patternOf, soundMove } from "./graphemes.js";

const USUAL_MOVES = 6;
const LENGTHS = [2, 3, 4, 5, 6, 7];
/** Graphemes are written as characters of the private use area. */
const FIRST_CODE = 0xe000;
const WALKS = 40;
const WALK_STEPS = 4000;
/** A word that is rarer than this share of the commonest is less likely to be known at five. */
const FAMILIAR = 2 ** -5;

interface ChainWord extends ChildWord {
  parts: readonly Grapheme[];
}

/** What a walk insists on. Where the words cannot give the first, the next is tried. */
const STANDARDS = [
  { focused: true, run: 1 },
  { focused: true, run: 2 },
  { focused: true, run: Infinity },
  { focused: false, run: 2 },
  { focused: false, run: Infinity },
];

function graphOf(words: readonly ChainWord[], { graphemes }: Sounds, resizes: boolean): Graph {
  const coded = words.map(({ parts }) =>
    String.fromCharCode(...parts.map((part) => FIRST_CODE + graphemes.indexOf(part))),
  );
  return buildGraph(new WordTable(coded), resizes ? ["resize"] : []);
}

class Chains {
  readonly #graph: Graph;
  readonly #open: Uint8Array;
  readonly #uses: number[];
  readonly #made = new Set<string>();
  /** The words whose islands are large enough for a chain. */
  readonly #starts: number[];

  constructor(
    readonly words: readonly ChainWord[],
    private readonly asked: PhonicsRequest,
    private readonly moves: number,
    resizes: boolean,
    private readonly random: Random,
  ) {
    this.#graph = graphOf(words, asked.sounds, resizes);
    this.#open = new Uint8Array(words.length);
    this.#uses = words.map(() => 0);
    const sizes = new Int32Array(words.length);
    for (const id of words.keys()) {
      const island = sizes[id] ? [] : flood(this.#graph, [id], this.#open);
      for (const member of island) sizes[member] = island.length;
    }
    this.#starts = [...words.keys()].filter((id) => (sizes[id] ?? 0) > moves);
  }

  get reach(): number {
    return this.#starts.length;
  }

  isFocus(id: number): boolean {
    return this.#word(id).parts.some((part) => this.asked.focus.includes(part));
  }

  /** The best of several walks, unless none gives a chain that the set does not have. */
  next(): number[] | undefined {
    for (const { focused, run } of this.reach > 0 ? STANDARDS : []) {
      const starts = focused
        ? this.#starts.filter((id) => this.asked.focus.length === 0 || this.isFocus(id))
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

  /** Which sound each move changes: 0 for the first, 1 for a middle one and 2 for the last; -1 if it keeps them all. */
  #places(ids: readonly number[]): number[] {
    return ids.slice(1).map((id, i) => {
      const [from, to] = [this.#word(ids[i] as number).parts, this.#word(id).parts];
      const { index, kind } = soundMove(from, to);
      return kind === "same-sound"
        ? -1
        : index === 0
          ? 0
          : index === Math.max(from.length, to.length) - 1
            ? 2
            : 1;
    });
  }

  #cost(id: number): number {
    const { word, count, easy } = this.#word(id);
    const { pictures, focus, sounds } = this.asked;
    const unpictured = pictures && !sounds.pictured.includes(word);
    return (
      1.5 * (this.#uses[id] ?? 0) +
      (easy ? 0 : 4) +
      (count < FAMILIAR ? 1 : 0) +
      (unpictured ? 3 : 0) +
      (focus.length > 0 && !this.isFocus(id) ? 0.7 : 0)
    );
  }

  #flaws(ids: readonly number[]): number {
    const places = this.#places(ids);
    const repeats = places.filter((place, i) => place === places[i - 1]).length;
    const undone = places.filter((place, i) => place === places[i - 2]).length;
    return (
      ids.reduce((sum, id) => sum + this.#cost(id), 0) + 8 * (3 - new Set(places).size) + 2 * repeats + undone
    );
  }

  #walk(start: number, focused: boolean, longestRun: number): number[] | undefined {
    const depth = new Int32Array(this.words.length);
    const ends = [...flood(this.#graph, [start], this.#open, depth)].filter(
      (id) => id !== start && (depth[id] ?? 0) <= this.moves,
    );
    const end = [0, 1, 2]
      .map(() => ends[this.random.below(ends.length)] as number)
      .sort((a, b) => this.#cost(a) - this.#cost(b))[0] as number;
    const salt = this.random.below(2 ** 30);
    const spare = focused && this.asked.focus.length > 0 ? Math.floor((this.moves + 1) / 2) : Infinity;
    const abandon = (ids: readonly number[]): boolean => {
      const places = this.#places(ids.slice(-Math.min(longestRun, 2) - 2));
      const rhymes = places.length > longestRun && new Set(places).size === 1;
      return rhymes || places.includes(-1) || ids.filter((id) => !this.isFocus(id)).length > spare;
    };
    const rank = (id: number): number => this.#cost(id) + (Math.imul(id ^ salt, 0x9e3779b1) >>> 16) / 2 ** 15;
    const walker = new Walker(
      { graph: this.#graph, blocked: this.#open, stops: [start, end] },
      new Budget(WALK_STEPS),
    );
    try {
      for (const ids of walker.ladders(this.moves, this.moves, { rank, abandon })) return ids;
    } catch (error) {
      if (!hasCode(error, "gave-up")) throw error;
    }
    return undefined;
  }
}

export function phonics(request: Request, edition: number, random: Random): Made | Shortfall {
  const asked = request.phonics as PhonicsRequest;
  const { sounds, taught, patterns, focus } = asked;
  const { moves = USUAL_MOVES, puzzles: total = 1, rules } = request;
  const known = new ChildWords(request, edition);
  const candidates = LENGTHS.flatMap((letters) => known.ofLength(letters)).flatMap((child): ChainWord[] => {
    const parts = sounds.words.get(child.word);
    const barred =
      sounds.unsuitable.includes(child.word) ||
      (request.spelling === "uk" && sounds.accent.includes(child.word));
    const fits =
      parts &&
      (patterns.length > 0 ? patterns.includes(patternOf(parts)) : /^c*v[ce]*$/.test(patternOf(parts)));
    return fits && !barred ? [{ ...child, parts }] : [];
  });
  const chainsWith = (graphemes: readonly Grapheme[], easy: boolean): Chains =>
    new Chains(
      candidates.filter(
        (word) => (word.easy || !easy) && word.parts.every((part) => graphemes.includes(part)),
      ),
      asked,
      moves,
      rules.includes("resize"),
      random,
    );

  let found = 0;
  // Words that a young child may not know are taken only where the easy ones give too few chains.
  for (const chains of [true, false].map((easy) => chainsWith(taught, easy))) {
    const made: number[][] = [];
    for (let ids = chains.next(); ids && made.push(ids) < total; ) ids = chains.next();
    found = Math.max(found, made.length);
    if (made.length < total) continue;
    const thin =
      focus.length > 0 && made.some((ids) => 2 * ids.filter((id) => chains.isFocus(id)).length < ids.length);
    return {
      puzzles: made.map((ids) =>
        chainOf(
          ids.map((id) => chains.words[id] as ChainWord),
          known,
          request,
        ),
      ),
      sources: known.sources,
      caveats: thin ? [{ kind: "thin-focus" }] : [],
    };
  }
  const untaught = sounds.graphemes.filter((grapheme) => !taught.includes(grapheme));
  const gains = untaught.map((grapheme) => {
    const chains = chainsWith([...taught, grapheme], true);
    const gain = 1000 * chains.reach + chains.words.length;
    return {
      name: graphemeName(grapheme, sounds.graphemes),
      // Every programme teaches most single letters before it teaches a digraph.
      gain: grapheme.group === "alphabet" || taught.length >= 20 ? gain : 0,
    };
  });
  const [best] = gains.sort((a, b) => b.gain - a.gain);
  const words = chainsWith(taught, false).words.length;
  return {
    kind: "too-few-chains",
    found,
    moves,
    words,
    helps: best && best.gain > (gains.at(-1)?.gain ?? 0) ? best.name : undefined,
  };
}

function chainOf(words: readonly ChainWord[], known: ChildWords, { rules }: Request): PhonicsChain {
  const solution = words.map(({ word }) => word);
  const [start = "", end = ""] = [solution[0], solution.at(-1)];
  return {
    kind: "phonics",
    start,
    end,
    solution,
    clues: solution.slice(1, -1).map((word) => known.prompt(word)),
    endClue: known.prompt(end),
    parts: words.map(({ parts }) => parts.map(({ spelling }) => spelling)),
    sounds: words.map(({ parts }) => parts.map(({ sound }) => sound)),
    ...(rules.includes("resize") && { allow: ["resize"] }),
  };
}
