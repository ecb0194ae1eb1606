// The flags that say which words a command uses.

import { READINGS } from "../../errors/index.js";
import { LANGUAGE_CODES } from "../../spelling/index.js";
import type { ReadOptions } from "../../wordlist/index.js";
import { type Flag, files, grouped, list, oneOf, text, toggle } from "./flag.js";
import { OPTION_FLAGS } from "./puzzles.js";

export const FILE_FLAGS = {
  column: text("<name|number>", "the column that holds the words, or all"),
  sheet: text("<name>", "the sheet of a workbook"),
  format: text(
    "<format>",
    `list, csv, tsv, xlsx, json, source, or a reading: ${Object.keys(READINGS).join(", ")}`,
  ) as Flag<ReadOptions["format"] & string>,
  encoding: text("<name>", "such as utf-8 or windows-1251"),
};

export const LIST_FLAGS = {
  raw: toggle("keep each line as it is, for codes or digits"),
  skipNames: toggle("drop capitalised entries"),
  ignoreAccents: toggle("treat é as e"),
  language: oneOf("<code>", "spell as that language's word games do", LANGUAGE_CODES),
};

/** The flag for the built-in words of each language but English. */
export const LANGUAGE_FLAGS = {
  french: toggle("use the built-in French", "spanish", "german", "raw"),
  spanish: toggle("use the built-in Spanish", "german", "raw"),
  german: toggle("use the built-in German", "raw"),
};

export const WORD_GROUPS = ["Which words:", "Reading your own list:"] as const;

export const WORD_FLAGS = {
  ...grouped(WORD_GROUPS[0], {
    ...LANGUAGE_FLAGS,
    dict: files("your own word list; repeatable; - for standard input"),
    words: { ...list("your own words, with commas", "<a,b,c>"), conflicts: ["dict"] },
    common: files("the words to suggest, such as a game's answers; repeatable"),
    vocabulary: OPTION_FLAGS.vocabulary,
    allowOffensive: OPTION_FLAGS.allowOffensive,
  }),
  ...grouped(WORD_GROUPS[1], { ...FILE_FLAGS, ...LIST_FLAGS }),
};

const { vocabulary: _, ...whole } = WORD_FLAGS;

/** For a command that has no use for a vocabulary. */
export const WHOLE_LIST_FLAGS = whole;
