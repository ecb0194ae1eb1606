// The commands that make and play puzzles.

import { PAPERS, SHEET_FORMATS, SUPPORTS } from "../../sheet/index.js";
import { files, grouped, oneOf, output, someOf, text, toggle, wholeNumber } from "../flags/flag.js";
import { OPTION_FLAGS, PUZZLE_FLAGS } from "../flags/puzzles.js";
import { LANGUAGE_FLAGS, WHOLE_LIST_FLAGS, WORD_FLAGS } from "../flags/words.js";
import type { Usage } from "./usage.js";

export const CHOOSING = Object.keys(PUZZLE_FLAGS);
export const WORDS = Object.keys(WORD_FLAGS);
const puzzleFile = toggle("print a puzzle file");
const { end, avoid, difficulty, moves, edition } = PUZZLE_FLAGS;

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
      output: output("save a puzzle file, or a sheet if it ends in .pdf, .html or .csv"),
      json: puzzleFile,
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
  worksheet: {
    summary: "make a sheet to print, with its key",
    users: "teachers",
    examples: [
      "--puzzles 20 --letters 4 --difficulty easy --seed class-4b -o ladders.pdf",
      "--practice spellings.txt --age 9 --support list -o week-3.pdf",
      "--programme letters-and-sounds --lesson 8 -o week-8.pdf",
      "--phonics alphabet,ck,sh --focus sh --pictures -o sh.pdf",
      "--spanish --difficulty easy --clues en -o hoja.pdf",
      "--from week-3.json -o week-3.html",
    ],
    flags: {
      output: output("a .pdf, .html or .csv file; - for standard output"),
      as: oneOf("<format>", "the format; with no -o, the sheet goes to standard output", SHEET_FORMATS),
      from: {
        ...files("take the puzzles from a puzzle file; repeatable"),
        conflicts: [...CHOOSING, ...WORDS.filter((name) => name !== "language")],
      },
      support: someOf("<kinds>", `help for the pupil, in any mix: ${SUPPORTS.join(", ")}`, SUPPORTS),
      large: toggle("one ladder on each page, in big boxes"),
      hideLevel: toggle("keep the difficulty off the pupil's page"),
      instructions: text("<text>", "your own words in place of the instructions"),
      title: text("<text>", "the heading of the sheet"),
      noClues: toggle("leave the clues out"),
      noKey: toggle("leave the answers out", "keyOnly"),
      keyOnly: toggle("only the answers"),
      paper: oneOf("<size>", "the paper; A4 by default", PAPERS),
      ...PUZZLE_FLAGS,
      pictures: OPTION_FLAGS.pictures,
      ...WORD_FLAGS,
      language: { ...WORD_FLAGS.language, help: "the language of your list, and of the sheet's own words" },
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
