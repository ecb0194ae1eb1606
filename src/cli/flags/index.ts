// The flags that several commands share, and how their values are parsed.

import { type Command, InvalidArgumentError, Option } from "commander";
import { type Dialect, RULES, type Rule, VOCABULARIES, type Vocabulary } from "../../dictionary/index.js";
import { series } from "../../phrases/index.js";
import { DIFFICULTIES, type Difficulty } from "../../puzzle/index.js";
import type { Paper, Support } from "../../sheet/index.js";
import { LANGUAGE_CODES, type LanguageCode, type SpellingOptions } from "../../spelling/index.js";
import { type Format, splitWords } from "../../wordlist/index.js";

/** Every flag, as commander names it. A command sees only those that it declares. */
export interface Flags {
  json?: boolean;
  dict?: string[];
  words?: string[];
  common?: string[];
  edition?: number;
  theme?: string;
  spelling?: Dialect;
  practice?: string[];
  phonics?: string[];
  focus?: string[];
  pattern?: string[];
  ladder?: string[][];
  support?: Support[];
  large?: boolean;
  pictures?: boolean;
  hideLevel?: boolean;
  instructions?: string;
  vocabulary?: Vocabulary;
  allowOffensive?: boolean;
  column?: string;
  sheet?: string;
  format?: Format;
  encoding?: string;
  raw?: boolean;
  skipNames?: boolean;
  ignoreAccents?: boolean;
  language?: LanguageCode;
  strict?: boolean;
  avoid?: string[];
  via?: string[];
  moves?: number;
  budget?: number;
  friendliest?: boolean;
  allow?: Rule[];
  length?: boolean;
  choices?: boolean;
  explain?: boolean;
  review?: boolean;
  isolated?: boolean;
  batch?: string[];
  within?: number;
  all?: boolean;
  limit?: number;
  count?: boolean;
  pairs?: string[];
  start?: string;
  end?: string;
  level?: "1" | "2" | "3";
  letters?: number;
  puzzles?: number;
  difficulty?: Difficulty;
  seed?: string;
  unique?: boolean;
  include?: string[];
  pair?: [string, string][];
  guided?: boolean;
  date?: string;
  days?: number;
  solution?: boolean;
  output?: string;
  from?: string[];
  as?: string;
  title?: string;
  clues?: boolean;
  paper?: Paper;
}

export const FILE_FLAGS = ["column", "sheet", "format", "encoding"] as const;
export const LIST_FLAGS = ["raw", "skipNames", "ignoreAccents", "language"] as const;
export const WORD_FLAGS = [
  "dict",
  "words",
  "common",
  "vocabulary",
  "allowOffensive",
  ...FILE_FLAGS,
  ...LIST_FLAGS,
];
export const PUZZLE_FLAGS = [
  "puzzles",
  "letters",
  "moves",
  "difficulty",
  "seed",
  "unique",
  "include",
  "pair",
  "guided",
  "end",
  "avoid",
  "edition",
  "theme",
  "spelling",
  "practice",
  "phonics",
  "focus",
  "pattern",
] as const;

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number of at least ${least}.`);
  };
}

/** A list with commas. Repeating the flag adds to it. */
export function wordList(text: string, earlier: string[] = []): string[] {
  return earlier.concat(splitWords(text));
}

/** A list with commas, of some values. */
export function listOf(
  name: string,
  values: readonly string[],
): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => {
    const given = wordList(text.toLowerCase(), earlier);
    if (given.length > 0 && given.every((each) => values.includes(each))) return given;
    throw new InvalidArgumentError(`The ${name} are ${series(values, "and")}.`);
  };
}

function pairList(text: string, earlier: string[][] = []): string[][] {
  const pair = splitWords(text);
  if (pair.length !== 2) throw new InvalidArgumentError("Give two words, such as cat,dog.");
  return [...earlier, pair];
}

/** An option that takes one of some values, in any letter case. */
export function oneOf(flags: string, description: string, values: readonly string[]): Option {
  const option = new Option(flags, description).choices(values);
  const check = option.parseArg as (text: string) => string;
  return option.argParser((text) => check(text.toLowerCase()));
}

export function addAllow(command: Command): Command {
  return command.option(
    "--allow <rules>",
    "more kinds of move: resize, swap, anagram",
    listOf("rules", RULES),
  );
}

export function addPhonicsFlags(command: Command): Command {
  return command
    .addOption(oneOf("--spelling <dialect>", "keep to American or British words", ["us", "uk"]))
    .optionsGroup("Phonics:")
    .option("--phonics <a,b>", "the graphemes taught, such as alphabet,sh,a_e,ow:snow", wordList)
    .option("--pattern <a,b>", "shapes of word, such as cvc, ccvc or cvce", wordList);
}

export function addEdition(command: Command): Command {
  return command.option("--edition <n>", "the edition of the built-in puzzle words", wholeNumber(1));
}

/** Repeating the flag adds a file. */
export const files = (file: string, earlier: string[] = []): string[] => [...earlier, file];

export function addWordFlags(command: Command, { vocabulary = true } = {}): Command {
  command
    .optionsGroup("Words:")
    .option("--dict <file>", "your own word list; repeatable; - for standard input", files)
    .addOption(
      new Option("--words <a,b,c>", "your own words, with commas").argParser(wordList).conflicts("dict"),
    )
    .option("--common <file>", "the words to suggest, such as a game's answers; repeatable", files);
  if (vocabulary)
    command.addOption(oneOf("--vocabulary <size>", "how much of the words to use", VOCABULARIES));
  return command
    .option("--allow-offensive", "let offensive words be suggested")
    .optionsGroup("Reading your own list:")
    .option("--column <name|number>", "the column that holds the words, or all")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--format <format>", "list, csv, tsv, xlsx, json, source, hunspell or graphbase")
    .option("--encoding <name>", "such as utf-8 or windows-1251")
    .option("--raw", "keep each line as it is, for codes or digits")
    .option("--skip-names", "drop capitalised entries")
    .option("--ignore-accents", "treat é as e")
    .addOption(oneOf("--language <code>", "spell as that language's word games do", LANGUAGE_CODES));
}

export function addPuzzleFlags(command: Command): Command {
  command
    .option("--puzzles <n>", "how many puzzles", wholeNumber(1))
    .option("--letters <n>", "letters in the start word (default: 4)", wholeNumber(1))
    .option("--moves <n>", "moves in each solution", wholeNumber(1))
    .addOption(oneOf("--difficulty <level>", "easy suits a child of eight", DIFFICULTIES))
    .option("--seed <text>", "the same seed makes the same set")
    .option("--unique", "only puzzles with exactly one shortest ladder")
    .option("--include <file>", "a spelling list: every puzzle uses one of its words; repeatable", files)
    .option("--pair <a,b>", "choose the ends; repeatable", pairList)
    .option("--guided", "long ladders, where the clues fix the route")
    .option("--end <word>", "the word that every puzzle ends at")
    .option("--avoid <a,b>", "words that no solution may use", wordList)
    .option("--theme <name>", "related ends, such as opposites, animals, food, or any")
    .option(
      "--practice <file>",
      "a spelling list: its words are the blanks of clued ladders; repeatable",
      files,
    );
  addAllow(addEdition(command));
  addPhonicsFlags(command).option("--focus <a,b>", "this week's graphemes, for half of each chain", wordList);
  return addWordFlags(command);
}

export function spellingOf({ raw, ignoreAccents, language }: Flags): SpellingOptions {
  return { raw, ignoreAccents, language };
}
