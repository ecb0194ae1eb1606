// The options of `generate`. Their checks and types, the command's flags and the page's links all follow from this.

import { VOCABULARIES } from "../dictionary/index.js";
import { RULES } from "../graph/moves.js";
import type { Entry } from "../wordlist/entry.js";
import { DIFFICULTIES } from "./difficulty.js";

/** The longest ladder that fits on a page. */
export const MAX_MOVES = 50;
export const MAX_PUZZLES = 10_000;
export const AGES = [5, 12] as const;

/** What a caller passes for each type of option. */
export interface Given<Value = string> {
  switch: boolean;
  number: number;
  text: string;
  "one-of": Value;
  "some-of": Iterable<Value>;
  /** A word is spelled by the dictionary's rules, and a name is not. */
  word: string;
  words: Iterable<string>;
  names: Iterable<string>;
  pairs: Iterable<readonly [string, string]>;
  ladders: Iterable<Iterable<string>>;
  /** Each is two ends, or a whole ladder. */
  routes: Iterable<readonly string[]>;
  "spelling-list": Iterable<string | Entry>;
  programme: string | Iterable<string>;
}

export interface Option {
  type: keyof Given;
  /** The least and the most of a number. */
  range?: readonly [number, number?];
  /** The choices of `one-of` and `some-of`. */
  values?: readonly string[];
  conflicts?: string;
  /** The option that it makes no sense without. */
  needs?: string;
  /** A request with it never draws on an earlier edition. */
  since?: number;
  everyKind?: true;
  /** A kind that does not take it ignores it, rather than refuse it. */
  isPreference?: true;
  /** A set then has as many puzzles as this needs, unless `puzzles` says. */
  sizesSet?: true;
}

const OPTIONS = {
  /** How many to make: by default 1, or as many as `pairs` and `include` need. */
  puzzles: { type: "number", range: [1] },
  /** The letters of the start word: by default 4, or what your own words have. */
  letters: { type: "number", range: [1] },
  /** The moves of each solution. By default 3 to 6 are preferred, or 8 for guided puzzles. */
  moves: { type: "number", range: [1] },
  difficulty: { type: "one-of", values: DIFFICULTIES },
  /** The same seed and options give the same set everywhere. By default one is picked. */
  seed: { type: "text", everyKind: true },
  /** Only puzzles with exactly one shortest ladder. */
  unique: { type: "switch", conflicts: "guided" },
  /** A spelling list. Every puzzle that is drawn uses one of its words. */
  include: { type: "spelling-list", sizesSet: true },
  /** Ends of your own choosing. Their puzzles come first. */
  pairs: { type: "pairs", sizesSet: true },
  /** Pairs to leave out, in either direction: those of an earlier set, say. Give its whole ladders, and new ones keep off them too. */
  exclude: { type: "routes" },
  /** Long ladders whose clues fix the route, so that it may be longer than par. */
  guided: { type: "switch" },
  /** From easy to hard, and from short ladders to long, as in a book. Words then have 4 or 5 letters by default. */
  graded: { type: "switch", since: 3, everyKind: true },
  /** The word that every puzzle ends at. */
  end: { type: "word", conflicts: "pairs" },
  /** Words that no solution may use. */
  avoid: { type: "words" },
  /** Draws related ends, and gives each puzzle a title: the name of one of `dictionary.themes`, or `any`. */
  theme: { type: "text", since: 2 },
  /** A spelling list, whose words become the blanks of clued ladders. */
  practice: { type: "spelling-list", since: 2, sizesSet: true },
  /** The pupils' age, which sets the other words of those ladders, their length and their moves. By default the list tells. */
  age: { type: "number", range: AGES, needs: "practice", since: 3 },
  /** The edition of the built-in words. By default a seed takes the oldest that can meet the request. */
  edition: { type: "number", range: [1], everyKind: true },
  /** `en` gives French, Spanish or German words their English for a clue. */
  clues: { type: "one-of", values: ["en"], since: 3, everyKind: true },
  /** Kinds of move beyond changing one letter. */
  allow: { type: "some-of", values: RULES },
  /** Keeps the words to one dialect. */
  spelling: { type: "one-of", values: ["us", "uk"], since: 2, everyKind: true },
  /** Graphemes such as `sh`, `a_e` or `ow:snow`. `alphabet` stands for the single letters, with short vowels. */
  phonics: { type: "names", since: 2 },
  /** An order of teaching, in place of `phonics`: `letters-and-sounds`, `ufli`, or a line of graphemes for each lesson. */
  programme: { type: "programme", since: 3, sizesSet: true },
  /** The lesson of the programme, from 1. Its graphemes are the focus, and those of earlier ones are taught. */
  lesson: { type: "number", range: [1], needs: "programme", since: 3 },
  /** Shapes such as `cvc`, `ccvc` or `cvce`. */
  pattern: { type: "names", needs: "phonics" },
  /** The graphemes that at least half of each chain's words should have. Each of them is on the sheet. */
  focus: { type: "names", needs: "phonics" },
  /** Every blank of a chain has a picture, so that a child can work alone. Edition 2 only prefers such words. */
  pictures: { type: "switch", needs: "phonics", isPreference: true },
  /** Your own ladders, to be checked and given clues. */
  ladders: { type: "ladders", since: 2, sizesSet: true },
  /** One beyond `common` lets rarer words into the solutions. */
  vocabulary: { type: "one-of", values: VOCABULARIES },
  /** Keeps the offensive words of your own list. */
  allowOffensive: { type: "switch", everyKind: true },
} as const satisfies Record<string, Option>;

type Table = typeof OPTIONS;
export type OptionName = keyof Table;
export const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];
export const optionOf = (name: OptionName): Option => OPTIONS[name];

export type TypeOf<Name extends OptionName> = Table[Name]["type"];
export type ValuesOf<Name extends OptionName> = Table[Name] extends { values: readonly (infer Value)[] }
  ? Value
  : never;

export type PuzzleOptions = { -readonly [Name in keyof Table]?: Given<ValuesOf<Name>>[TypeOf<Name>] };
