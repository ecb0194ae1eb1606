// The commands that answer a question about the words.

const { allow } = OPTION_FLAGS;
const letters = number("only words of this length");

export const LIST_COMMANDS = {
  near: {
    args: "<word>",
    summary: "list the words within some moves",
    users: "programmers",
    examples: ["gold --within 2"],
    flags: { within: number("the most moves (default: 1)"), json, allow, avoid, ...WORD_FLAGS },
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
