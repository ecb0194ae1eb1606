// The commands that answer a question about the words.

import { oneOf, output, toggle, wholeNumber } from "../flags/flag.js";
import { OPTION_FLAGS } from "../flags/puzzles.js";
import { WORD_FLAGS } from "../flags/words.js";
import { avoid, json, type Usage } from "./usage.js";

const { allow } = OPTION_FLAGS;
const letters = wholeNumber("only words of this length");

export const LIST_COMMANDS = {
  near: {
    args: "<word>",
    summary: "list the words within some moves",
    users: "programmers",
    examples: ["gold --within 2"],
    flags: { within: wholeNumber("the most moves (default: 1)"), json, allow, avoid, ...WORD_FLAGS },
  },
  graph: {
    summary: "write the graph of words",
    users: "programmers",
    examples: ["--letters 5 --dict words.txt -o words.graphml"],
    flags: {
      letters,
      output: output("a .dot, .graphml or .csv file"),
      as: oneOf("<format>", "the format, for standard output; DOT by default", ["dot", "graphml", "csv"]),
      allow,
      avoid,
      ...WORD_FLAGS,
    },
  },
  stats: {
    summary: "measure a word list",
    users: "programmers",
    examples: ["--letters 5 --dict words.txt"],
    flags: { letters, json, ...WORD_FLAGS },
  },
  words: {
    summary: "print a word list as it is read",
    users: "programmers",
    examples: ["--dict spelling.xlsx", "--vocabulary common --letters 4"],
    flags: { allow, isolated: toggle("only the words with no neighbour"), letters, json, ...WORD_FLAGS },
  },
} satisfies Record<string, Usage>;
