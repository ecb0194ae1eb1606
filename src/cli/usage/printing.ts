// The commands that print puzzles.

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
import { LIST_FLAGS, WORD_FLAGS } from "../flags/words.js";
import { CHOOSING, exclude, WORDS } from "./puzzles.js";
import type { Usage } from "./usage.js";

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

/** A book has no place for a teacher's script. */
const {
  phonics: _phonics,
  programme: _programme,
  lesson: _lesson,
  pattern: _pattern,
  focus: _focus,
  ...BOOK_PUZZLE_FLAGS
} = PUZZLE_FLAGS;

export const PRINTING_COMMANDS = {
  worksheet: {
    summary: "make a sheet with its key, or a puzzle as a picture",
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
      ...grouped("Its puzzles:", PUZZLE_FLAGS),
      pictures: OPTION_FLAGS.pictures,
      ...WORD_FLAGS,
      language,
    },
  },
  book: {
    summary: "make a book for a printer; for one puzzle, see worksheet",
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
      ...grouped("Its puzzles:", {
        ...BOOK_PUZZLE_FLAGS,
        puzzles: wholeNumber(`how many puzzles (default: ${USUAL_IN_A_BOOK})`, [1, MOST_IN_A_BOOK]),
        letters: wholeNumber("letters in the start word (default: 4 and 5)"),
        graded: toggle("from easy to hard, as a book always is"),
        edition: wholeNumber(PUZZLE_FLAGS.edition.help, [optionOf("graded").since ?? 1]),
      }),
      ...WORD_FLAGS,
      language,
    },
  },
} satisfies Record<string, Usage>;
