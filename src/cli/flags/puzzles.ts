// A flag for each puzzle option. Only its help is written here, and the rest follows from the table of options.

import { InvalidArgumentError } from "commander";
import {
  type Checked,
  type Option,
  type OptionName,
  optionOf,
  type PuzzleOptions,
  type TypeOf,
  type ValuesOf,
} from "../../puzzle/index.js";
import { splitWords } from "../../wordlist/index.js";
import { type Flag, files, list, oneOf, repeatable, someOf, text, toggle, wholeNumber } from "./flag.js";

/** What each option does, and how its value is shown if not as is usual for its type. */
const HELP = {
  puzzles: ["how many puzzles"],
  letters: ["letters in the start word (default: 4)"],
  moves: ["moves in each solution"],
  difficulty: ["easy suits a child of eight", "<level>"],
  seed: ["the same seed makes the same set"],
  unique: ["only puzzles with exactly one shortest ladder"],
  include: ["a spelling list: every puzzle uses one of its words; repeatable"],
  pairs: ["choose the ends; repeatable"],
  guided: ["long ladders, where the clues fix the route"],
  graded: ["from easy to hard, with ladders that grow longer"],
  end: ["the word that every puzzle ends at"],
  avoid: ["words that no solution may use"],
  theme: ["related ends, such as opposites, animals, halloween, or any", "<name>"],
  practice: ["a spelling list: its words are the blanks of clued ladders; repeatable"],
  age: ["with --practice: the pupils' age, 5 to 12 (default: judged by the list)"],
  ladders: ["a ladder of your own; repeatable"],
  edition: ["the edition of the built-in puzzle words"],
  clues: ["en gives French, Spanish or German words an English clue", "<language>"],
  allow: ["more kinds of move: resize, swap, anagram", "<rules>"],
  spelling: ["keep to American or British words", "<dialect>"],
  phonics: ["the graphemes taught, such as alphabet,sh,a_e,ow:snow"],
  programme: ["letters-and-sounds, ufli, or a file with your school's order"],
  lesson: ["the lesson of that programme, from 1"],
  pattern: ["shapes of word, such as cvc, ccvc or cvce"],
  focus: ["this week's graphemes, for half of each chain"],
  pictures: ["pictures as the clues of chains; from edition 3, on every blank"],
  vocabulary: ["how much of the words to use", "<size>"],
  allowOffensive: ["let offensive words be suggested"],
} satisfies Record<Exclude<OptionName, "exclude">, [help: string, value?: string]>;

/** These flags give one item each time. */
const SINGULAR = { pairs: "pair", ladders: "ladder" } as const;

export const flagNameOf = (option: string): string => (SINGULAR as Record<string, string>)[option] ?? option;

function onePair(given: string): string[][] {
  const pair = splitWords(given);
  if (pair.length !== 2) throw new InvalidArgumentError("Give two words, such as cat,dog.");
  return [pair];
}

const SORTS: Record<Option["type"], (help: string, option: Option) => Flag> = {
  switch: (help) => toggle(help),
  number: (help, { range }) => wholeNumber(help, range),
  text: (help) => text("<text>", help),
  "one-of": (help, { values = [] }) => oneOf("<name>", help, values),
  "some-of": (help, { values = [] }) => someOf("<a,b>", help, values),
  word: (help) => text("<word>", help),
  words: (help) => list(help),
  names: (help) => list(help),
  pairs: (help) => repeatable("<a,b>", help, onePair),
  ladders: (help) => repeatable("<a,b,c>", help, (given) => [splitWords(given)]),
  routes: files,
  "spelling-list": files,
  programme: (help) => text("<name>", help),
};

/** A spelling list is given as the paths of its files, and a programme as a name or a path. */
type Parsed<Name extends OptionName> =
  TypeOf<Name> extends "spelling-list"
    ? string[]
    : TypeOf<Name> extends "programme"
      ? string
      : NonNullable<Checked<ValuesOf<Name>>[TypeOf<Name>]>;

const OFFERED = Object.keys(HELP) as (keyof typeof HELP)[];

export const OPTION_FLAGS = Object.fromEntries(
  OFFERED.map((name) => {
    const option = optionOf(name);
    const [help = "", value] = HELP[name] as string[];
    const group = [name, option.needs].some((each) => each === "phonics" || each === "programme")
      ? "Phonics:"
      : undefined;
    return [flagNameOf(name), { ...SORTS[option.type](help, option), ...(value && { value }), group }];
  }),
) as {
  [Name in keyof typeof HELP as Name extends keyof typeof SINGULAR ? (typeof SINGULAR)[Name] : Name]: Flag<
    Parsed<Name>
  >;
};

// The first two stand among the flags for words, and the third among those for a sheet.
const { vocabulary: _, allowOffensive: _offensive, pictures: _pictures, ...choosing } = OPTION_FLAGS;

/** The flags that choose puzzles. */
export const PUZZLE_FLAGS = choosing;

/** The options that some flags give. A spelling list is still the paths of its files. */
export const puzzleOptions = (flags: Record<string, unknown>): PuzzleOptions =>
  Object.fromEntries(OFFERED.map((name) => [name, flags[flagNameOf(name)]]));
