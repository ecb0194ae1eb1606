// The commands that make and play puzzles.

import { type Flag, files, grouped, output, text, toggle, wholeNumber } from "../flags/flag.js";
import { PUZZLE_FLAGS } from "../flags/puzzles.js";
import { LANGUAGE_FLAGS, WHOLE_LIST_FLAGS, WORD_FLAGS } from "../flags/words.js";
import type { Usage } from "./usage.js";

export const CHOOSING = Object.keys(PUZZLE_FLAGS);
export const WORDS = Object.keys(WORD_FLAGS);
const puzzleFile = toggle("print a puzzle file");
const { end, avoid, difficulty, moves, edition } = PUZZLE_FLAGS;

export const exclude: Flag<string[]> = {
  ...files("leave out the puzzles of earlier files, or of a folder of them"),
  value: "<file...>",
};

/** The flags that choose daily puzzles. */
export const CALENDAR_FLAGS = {
  date: text("<YYYY-MM-DD>", "the first day (default: today)"),
  days: wholeNumber("how many days"),
  seed: text("<text>", "the name of your own game, which has its own calendar"),
  keep: files("keep the days of an earlier calendar, and repeat none of its pairs; repeatable"),
  letters: wholeNumber("letters in each word (default: 4)"),
  ...{ end, avoid, difficulty, moves, edition },
};

export const PUZZLE_COMMANDS = {
  generate: {
    summary: "make puzzles",
    users: "teachers",
    examples: ["--puzzles 5 --difficulty easy", "--include spelling.txt --seed week-3 -o week-3.json"],
    flags: {
      output: output("save a puzzle file, or a sheet if it ends in .pdf, .html, .csv or .svg"),
      json: puzzleFile,
      exclude,
      ...PUZZLE_FLAGS,
      ...WORD_FLAGS,
    },
  },
  daily: {
    summary: "show the daily puzzle",
    users: "players",
    examples: [
      "",
      "--date 2027-01-01 --days 7 --json",
      "--dict accepted.txt --common answers.txt --seed my-game",
      "--dict accepted.txt --keep 2027.json --date 2027-01-01 --days 730 --json",
    ],
    flags: {
      solution: toggle("show the solution too"),
      json: puzzleFile,
      ...CALENDAR_FLAGS,
      ...WHOLE_LIST_FLAGS,
    },
  },
  play: {
    args: "[start] [end]",
    summary: "play in the terminal",
    users: "players",
    examples: ["", "cold warm", "--german", "--difficulty hard --puzzles 3"],
    flags: {
      from: { ...files("play the puzzles of a puzzle file; repeatable"), conflicts: [...CHOOSING, "date"] },
      date: {
        ...text("<YYYY-MM-DD>", "the daily puzzle of another day"),
        conflicts: [...CHOOSING, ...WORDS.filter((name) => !(name in LANGUAGE_FLAGS))],
      },
      ...PUZZLE_FLAGS,
      ...WORD_FLAGS,
    },
  },
  web: {
    summary: "open the page to solve, play and make ladders",
    users: "players",
    examples: [
      "",
      "-o word-ladder.html",
      '--game --dict accepted.txt --common answers.txt --title "Rungs" --seed rungs -o game/',
    ],
    flags: {
      output: output("save the page instead; a FOLDER/ gets a site that installs on a phone"),
      game: toggle("save a daily game of your own, for any site"),
      ...grouped("With --game:", {
        title: text("<text>", "its name"),
        from: files("play a puzzle file"),
        ...CALENDAR_FLAGS,
        days: wholeNumber("how many days (default: 365)"),
      }),
      ...WHOLE_LIST_FLAGS,
    },
  },
} satisfies Record<string, Usage>;
