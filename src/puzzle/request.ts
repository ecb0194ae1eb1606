import { type Catalog, expectRules } from "../dictionary/catalog.js";
import { Dictionary } from "../dictionary/dictionary.js";
import { type Scope, scopesFor } from "../dictionary/scope.js";
import { english } from "../english/index.js";
import { WordLadderError } from "../errors.js";
import {
  conflict,
  expectFlag,
  expectInteger,
  expectList,
  expectObject,
  expectOneOf,
  expectString,
  invalid,
} from "../expect.js";
import type { Rule } from "../graph/moves.js";
import { plural } from "../text.js";
import { DIFFICULTIES } from "./grade.js";
import { freshSeed } from "./random.js";
import type { Difficulty, GenerateOptions } from "./types.js";

/** The longest ladder that fits on a page. */
export const MAX_MOVES = 50;
export const MAX_PUZZLES = 10_000;
const MAX_INCLUDED = 1000;

/** The options of `generate`, checked and spelled. */
export interface Request {
  dictionary: Dictionary;
  scope: Scope;
  allowOffensive: boolean;
  rules: readonly Rule[];
  puzzles: number | undefined;
  letters: number | undefined;
  moves: number | undefined;
  difficulty: Difficulty | undefined;
  seed: string;
  unique: boolean;
  guided: boolean;
  include: Dictionary | undefined;
  pairs: [string, string][];
  exclude: [string, string][];
}

export function cannotMeet(message: string): WordLadderError {
  return new WordLadderError("cannot-meet-request", message);
}

export function expectDictionary(dictionary: unknown): Dictionary {
  if (dictionary === undefined) return english();
  if (dictionary instanceof Dictionary) return dictionary;
  throw invalid("dictionary", "a Dictionary, from Dictionary.from", dictionary);
}

function expectPairs(name: string, pairs: unknown, catalog: Catalog): [string, string][] {
  return expectList(name, pairs ?? []).map((pair, i) => {
    const [start, end, ...more] = catalog.words(`${name}[${i}]`, pair);
    if (start === undefined || end === undefined || more.length > 0 || start === end) {
      throw new WordLadderError(
        "invalid-argument",
        `pair ${i + 1} must be two different words, such as cat,dog.`,
      );
    }
    return [start, end];
  });
}

export function requestOf(options: GenerateOptions): Request {
  const dictionary = expectDictionary(expectObject("options", options).dictionary);
  const count = (name: "puzzles" | "letters" | "moves"): number | undefined =>
    options[name] === undefined ? undefined : expectInteger(name, options[name], 1);
  const { difficulty, include } = options;
  const request: Request = {
    dictionary,
    scope: scopesFor(dictionary.catalog.lexicon, options)[0] as Scope,
    allowOffensive: options.allowOffensive === true,
    rules: expectRules(options.allow),
    puzzles: count("puzzles"),
    letters: count("letters"),
    moves: count("moves"),
    difficulty: difficulty === undefined ? undefined : expectOneOf("difficulty", difficulty, DIFFICULTIES),
    seed: expectString("seed", options.seed ?? freshSeed()),
    unique: expectFlag("unique", options.unique),
    guided: expectFlag("guided", options.guided),
    include: include === undefined ? undefined : dictionary.withWords(expectList("include", include)),
    pairs: expectPairs("pairs", options.pairs, dictionary.catalog),
    exclude: expectPairs("exclude", options.exclude, dictionary.catalog),
  };
  if (request.unique && request.guided) {
    throw conflict(
      "the clues of a guided puzzle fix its route, so --unique does not apply. Leave one of them out.",
    );
  }
  if (request.pairs.length > (request.puzzles ?? MAX_PUZZLES)) {
    const room = plural(request.puzzles ?? MAX_PUZZLES, "puzzle");
    throw conflict(`${plural(request.pairs.length, "pair")} do not fit in ${room}. Leave --puzzles out.`);
  }
  if ((request.include?.words().length ?? 0) > MAX_INCLUDED) {
    throw new WordLadderError(
      "limit-exceeded",
      "the spelling list is over the limit of 1,000 words. Split it, or use it as the whole list with --dict.",
    );
  }
  return request;
}
