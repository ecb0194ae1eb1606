// Chains of the words that the taught graphemes explain.

import type { Fix } from "../../../errors/index.js";
import { expectOneOf } from "../../../expect.js";
import type { Grapheme, Sounds } from "../../../languages/sounds.js";
import { ChildWords } from "../../generate/child-words.js";
import type { Request } from "../../generate/request.js";
import type { PhonicsChain } from "../../types.js";
import type { Recipe } from "../recipes.js";
import { Chains, type ChainWord } from "./chains.js";
import { expectGraphemes, expectPatterns, graphemeName, patternOf, soundsOf } from "./graphemes.js";

const USUAL_MOVES = 6;
const LENGTHS = [2, 3, 4, 5, 6, 7];
const ONE_SYLLABLE = /^c*v[ce]*$/;
/** Every programme teaches about so many single letters before it teaches a digraph. */
const LETTERS_BEFORE_DIGRAPHS = 20;
/** In choosing a grapheme to advise, a word that could be in a chain is worth so many that could not. */
const CHAINED_WORD_WORTH = 1000;
const TRIES_TO_REPLACE = 8;

function candidatesFor(request: Request, known: ChildWords, sounds: Sounds): ChainWord[] {
  const patterns = expectPatterns(request.pattern);
  const barred = [...sounds.unsuitable, ...(request.spelling === "uk" ? sounds.accent : [])];
  const fits = (shape: string): boolean =>
    patterns.length > 0 ? patterns.includes(shape) : ONE_SYLLABLE.test(shape);
  return LENGTHS.flatMap((letters) => known.ofLength(letters)).flatMap((child) => {
    const parts = sounds.words.get(child.word);
    return parts && fits(patternOf(parts)) && !barred.includes(child.word) ? [{ ...child, parts }] : [];
  });
}

function chainOf(words: readonly ChainWord[], known: ChildWords, resizes: boolean): PhonicsChain {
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
    ...(resizes && { allow: ["resize"] }),
  };
}

/** The grapheme whose teaching would add most words to chains, if any would add more than another. */
function mostHelpful(
  taught: readonly Grapheme[],
  all: readonly Grapheme[],
  chainsWith: (graphemes: readonly Grapheme[]) => Chains,
): string | undefined {
  const gains = all
    .filter((grapheme) => !taught.includes(grapheme))
    .map((grapheme) => {
      const { reach, words } = chainsWith([...taught, grapheme]);
      const isDue = grapheme.group === "alphabet" || taught.length >= LETTERS_BEFORE_DIGRAPHS;
      return { grapheme, gain: isDue ? CHAINED_WORD_WORTH * reach + words.length : 0 };
    });
  const [best] = gains.sort((a, b) => b.gain - a.gain);
  return best && best.gain > (gains.at(-1)?.gain ?? 0) ? graphemeName(best.grapheme, all) : undefined;
}

const make: Recipe["make"] = (request, edition, random) => {
  const { moves = USUAL_MOVES, puzzles: total = 1, allow, pictures } = request;
  const sounds = soundsOf(request.dictionary, request.reference);
  const focus = request.focus ? expectGraphemes("focus", request.focus, sounds) : [];
  const taught = [...expectGraphemes("phonics", request.phonics, sounds), ...focus];
  for (const rule of allow) expectOneOf("with phonics, each rule in allow", rule, ["resize"]);
  const lesson = { sounds, focus, pictures, moves, resizes: allow.includes("resize") };
  const known = new ChildWords(request, edition);
  const candidates = candidatesFor(request, known, sounds);
  const chainsWith = (graphemes: readonly Grapheme[], easyOnly = true): Chains => {
    const explained = candidates.filter(({ parts }) => parts.every((part) => graphemes.includes(part)));
    return new Chains(
      explained.filter(({ easy }) => easy || !easyOnly),
      lesson,
      random,
    );
  };

  let found = 0;
  // Words that a young child may not know are taken only where the easy ones give too few chains.
  const everyChain = chainsWith(taught, false);
  for (const chains of [chainsWith(taught), everyChain]) {
    const made: number[][] = [];
    for (let ids = chains.next(); ids && made.push(ids) < total; ) ids = chains.next();
    found = Math.max(found, made.length);
    if (made.length < total) continue;
    const isThin = (ids: number[]): boolean => 2 * ids.filter((id) => chains.isFocus(id)).length < ids.length;
    const wordsOf = (ids: number[]): ChainWord[] => ids.map((id) => chains.words[id] as ChainWord);
    return {
      puzzles: made.map((ids) => chainOf(wordsOf(ids), known, lesson.resizes)),
      sources: known.sources,
      caveats: focus.length > 0 && made.some(isThin) ? [{ kind: "thin-focus" }] : [],
    };
  }
  const helps = mostHelpful(taught, sounds.graphemes, chainsWith);
  return { kind: "too-few-chains", found, moves, words: everyChain.words.length, helps };
};

export const phonicsRecipe: Recipe<PhonicsChain> = {
  make,
  loosenings: ({ allow }): Fix[] => [
    { moves: 3 },
    ...(allow.includes("resize") ? [] : [{ allow: ["resize"] }]),
  ],
  // A set from a file does not say what was taught, but its own graphemes must have been.
  requestsLike: ({ parts, allow }, { asked: { phonics = parts.flat() } }) =>
    Array(TRIES_TO_REPLACE).fill({ phonics, allow, moves: parts.length - 1, puzzles: 1 }),
};
