// The commands that make and play puzzles.

import { optionOf } from "../../puzzle/index.js";
import {
  MOST_IN_A_BOOK,
  PAPERS,
  SHEET_FORMATS,
  SUPPORTS,
  TRIM_NAMES,
  USUAL_IN_A_BOOK,
  USUAL_TRIM,
} from "../../sheet/index.js";
import {
  type Flag,
  files,
  grouped,
  oneOf,
  output,
  repeatable,
  someOf,
  text,
  toggle,
  wholeNumber,
} from "../flags/flag.js";
import { OPTION_FLAGS, PUZZLE_FLAGS } from "../flags/puzzles.js";
import { LANGUAGE_FLAGS, LIST_FLAGS, WHOLE_LIST_FLAGS, WORD_FLAGS } from "../flags/words.js";
import type { Usage } from "./usage.js";

export const CHOOSING = Object.keys(PUZZLE_FLAGS);
export const WORDS = Object.keys(WORD_FLAGS);
const puzzleFile = toggle("print a puzzle file");
const { end, avoid, difficulty, moves, edition } = PUZZLE_FLAGS;

const exclude: Flag<string[]> = {
  ...files("leave out the puzzles of earlier files, or of a folder of them"),
  value: "<file...>",
};

/** What a sheet and a book share. */
const PRINTING_FLAGS = {
  instructions: text("<text>", "your own words in place of the instructions"),
  noClues: toggle("leave the clues out"),
  save: { ...text("<file>", "save the puzzle file too, for --from or --exclude"), conflicts: ["from"] },
  exclude,
};
const language = {
  ...LIST_FLAGS.language,
  help: "the language of your list, and of the printed instructions",
};
const from = (help: string): Flag<string[]> => ({
  ...files(help),
  value: "<file...>",
  conflicts: [...CHOOSING, "exclude", ...WORDS.filter((name) => name !== "language")],
});

/** A book is always graded, and has no place for a teacher's script. */
const {
  graded: _graded,
  phonics: _phonics,
  programme: _programme,
  lesson: _lesson,
  pattern: _pattern,
  focus: _focus,
  ...BOOK_PUZZLE_FLAGS
} = PUZZLE_FLAGS;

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
  worksheet: {
    summary: "make a sheet to print with its key, or pictures",
    users: "teachers",
    examples: [
      "--puzzles 20 --letters 4 --difficulty easy --seed class-4b -o ladders.pdf",
      "--practice spellings.txt --age 9 --support list -o week-3.pdf",
      "--programme letters-and-sounds --lesson 8 -o week-8.pdf",
      "--phonics alphabet,ck,sh --focus sh --pictures -o sh.pdf",
      "--spanish --difficulty easy --clues en -o hoja.pdf",
      "--from week-3.json -o week-3.html",
      "--theme halloween --save october.json -o october.svg",
    ],
    flags: {
      output: output("a .pdf, .html or .csv file, or an .svg for each puzzle; - for standard output"),
      as: oneOf("<format>", "the format; with no -o, the sheet goes to standard output", SHEET_FORMATS),
      from: from("take the puzzles from puzzle files"),
      support: someOf("<kinds>", `help for the pupil, in any mix: ${SUPPORTS.join(", ")}`, SUPPORTS),
      large: toggle("one ladder on each page, in big boxes"),
      hideLevel: toggle("keep the difficulty off the pupil's page"),
      title: text("<text>", "the heading of the sheet"),
      noKey: toggle("leave the answers out", "keyOnly"),
      keyOnly: toggle("only the answers"),
      paper: oneOf("<size>", "the paper; A4 by default", PAPERS),
      ...PRINTING_FLAGS,
      ...PUZZLE_FLAGS,
      pictures: OPTION_FLAGS.pictures,
      ...WORD_FLAGS,
      language,
    },
  },
  book: {
    summary: "make a book for a printer, from easy to hard",
    users: "puzzle setters",
    examples: [
      '--puzzles 120 --trim 6x9 --title "Step by Step" --save one.json -o one.pdf',
      "--puzzles 120 --large --trim 8.5x11 --exclude one.json -o two.pdf",
      "--from animals.json food.json -o themes.pdf",
    ],
    flags: {
      output: output("a .pdf file; - for standard output"),
      trim: oneOf("<size>", `the size of a page; ${USUAL_TRIM} inches by default`, TRIM_NAMES),
      large: toggle("large print: nothing under 16 points"),
      title: text("<text>", "the book's title"),
      subtitle: text("<text>", "by default, how many puzzles it has"),
      author: text("<text>", "the name on the title page"),
      imprint: repeatable(
        "<text>",
        "a line for the back of that page, such as an ISBN; repeatable",
        (given) => [given],
      ),
      from: from("make a section of each puzzle file"),
      ...PRINTING_FLAGS,
      ...BOOK_PUZZLE_FLAGS,
      puzzles: wholeNumber(`how many puzzles (default: ${USUAL_IN_A_BOOK})`, [1, MOST_IN_A_BOOK]),
      letters: wholeNumber("letters in the start word (default: 4 and 5)"),
      edition: wholeNumber(edition.help, [optionOf("graded").since ?? 1]),
      ...WORD_FLAGS,
      language,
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
