import { expectRules, expectWord, expectWords } from "../dictionary/arguments.js";
import { type Dictionary, expectDictionary } from "../dictionary/dictionary.js";
import { Entries } from "../dictionary/entries.js";
import { VOCABULARIES } from "../dictionary/lexicon.js";
import type { Vocabulary } from "../dictionary/types.js";
import { argumentError, conflict, overLimit } from "../errors/arguments.js";
import { puzzleError, type Sought } from "../errors/puzzles.js";
import {
  expectFlag,
  expectInteger,
  expectList,
  expectObject,
  expectOneOf,
  expectString,
  invalid,
} from "../expect.js";
import { sortedWords } from "../graph/letters.js";
import type { Rule } from "../graph/moves.js";
import { DIFFICULTIES } from "./difficulty.js";
import { editionOfSeed, freshSeed } from "./seeds.js";
import type { Difficulty, GenerateOptions } from "./types.js";

/** The longest ladder that fits on a page. */
export const MAX_MOVES = 50;
export const MAX_PUZZLES = 10_000;
const MAX_SPELLING_WORDS = 1000;

/** Each word in code point order, with the teacher's clue if she gave one. */
export type SpellingList = ReadonlyMap<string, string | undefined>;

/** The options of `generate`, checked and spelled. Nothing changes it afterwards. */
export type Request = Readonly<{
  dictionary: Dictionary;
  reference: Dictionary | undefined;
  vocabulary: Vocabulary | undefined;
  allowOffensive: boolean;
  /** The editions to try, oldest first. */
  editions: readonly number[];
  rules: readonly Rule[];
  puzzles: number | undefined;
  letters: number | undefined;
  moves: number | undefined;
  difficulty: Difficulty | undefined;
  seed: string;
  unique: boolean;
  guided: boolean;
  end: string | undefined;
  avoid: readonly string[];
  include: SpellingList | undefined;
  pairs: readonly [string, string][];
  exclude: readonly [string, string][];
}>;

function expectPairs(dictionary: Dictionary, name: string, pairs: unknown): [string, string][] {
  return expectList(name, pairs ?? []).map((pair, i) => {
    const words = expectWords(dictionary, `${name}[${i}]`, pair);
    const [start, end] = words;
    if (start !== undefined && end !== undefined && words.length === 2 && start !== end) return [start, end];
    throw invalid(`pair ${i + 1}`, "two different words, such as cat,dog", words.join());
  });
}

function expectSpellingList(dictionary: Dictionary, name: string, list: unknown): SpellingList {
  const entries = new Entries((word) => dictionary.spell(word));
  entries.add(name, list);
  const words = sortedWords(entries.lengths.flatMap((letters) => entries.words(letters)));
  if (words.length > MAX_SPELLING_WORDS) throw overLimit("spelling-words");
  return new Map(words.map((word) => [word, entries.about(word).clue]));
}

/** A seed draws on the oldest edition that can meet its request, so that later ones change no set. */
function seedAndEditions(options: GenerateOptions, newest: number): Pick<Request, "seed" | "editions"> {
  const asked =
    options.edition === undefined ? undefined : expectInteger("edition", options.edition, 1, newest);
  const seed = expectString("seed", options.seed ?? freshSeed(asked ?? newest));
  const oldest = Math.min(editionOfSeed(seed), newest);
  return {
    seed,
    editions: asked ? [asked] : Array.from({ length: newest - oldest + 1 }, (_, i) => oldest + i),
  };
}

function checkTogether({ unique, guided, pairs, puzzles = MAX_PUZZLES, end, avoid }: Request): void {
  if (unique && guided) throw conflict("unique", "guided");
  if (end !== undefined && pairs.length > 0) throw conflict("end", "pairs");
  if (pairs.length > puzzles)
    throw puzzleError({ kind: "too-many-pairs", pairs: pairs.length, room: puzzles });
  const needed = avoid.find((word) => word === end || pairs.some((pair) => pair.includes(word)));
  if (needed !== undefined) throw argumentError({ kind: "avoided-stop", word: needed });
}

export function requestOf(options: GenerateOptions): Request {
  const dictionary = expectDictionary("dictionary", expectObject("options", options).dictionary);
  const optional = <T>(
    name: keyof GenerateOptions,
    check: (name: string, value: unknown) => T,
  ): T | undefined => (options[name] === undefined ? undefined : check(name, options[name]));
  const count = (name: string, value: unknown): number => expectInteger(name, value, 1);
  const reference = optional("reference", expectDictionary);
  const request: Request = {
    dictionary,
    reference,
    vocabulary: optional("vocabulary", (name, value) => expectOneOf(name, value, VOCABULARIES)),
    allowOffensive: expectFlag("allowOffensive", options.allowOffensive),
    ...seedAndEditions(options, dictionary.edition || reference?.edition || 1),
    rules: expectRules(options.allow),
    puzzles: optional("puzzles", count),
    letters: optional("letters", count),
    moves: optional("moves", count),
    difficulty: optional("difficulty", (name, value) => expectOneOf(name, value, DIFFICULTIES)),
    unique: expectFlag("unique", options.unique),
    guided: expectFlag("guided", options.guided),
    end: optional("end", (name, value) => expectWord(dictionary, name, value)),
    avoid: expectWords(dictionary, "avoid", options.avoid),
    include: optional("include", (name, value) => expectSpellingList(dictionary, name, value)),
    pairs: expectPairs(dictionary, "pairs", options.pairs),
    exclude: expectPairs(dictionary, "exclude", options.exclude),
  };
  checkTogether(request);
  return request;
}

/** What a refusal says was asked for. */
export function soughtBy({ letters, moves, difficulty, unique, guided, end }: Request): Sought {
  return { letters, moves, difficulty, unique, guided, end };
}
