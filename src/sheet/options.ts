import type { AnySet } from "../puzzle/file/write.js";
/** A puzzle file, or several for one sheet. */
export type Sets = AnySet | readonly AnySet[];

export const SHEET_FORMATS = ["pdf", "html", "csv", "svg"] as const;

export const PAPERS = ["a4", "letter"] as const;

export type Paper = (typeof PAPERS)[number];

export const KEYS = ["with", "without", "only"] as const;

export type Key = (typeof KEYS)[number];

export const SUPPORTS = ["bank", "marks", "prompts", "letters", "list"] as const;

/** Help for a pupil: a word bank, a mark on each box that changes, a prompt in words, some letters filled in, or the list of this week's words. */
export type Support = (typeof SUPPORTS)[number];

/** The puzzles on a sheet, unless the teacher says how many. */
export const USUAL_PUZZLES = 6;

/** How a set is printed. None of these changes its answers. */
export interface SheetOptions {
  /** Overrides the title in the puzzle file. */
  title?: string;
  /** Replaces the sheet's own, and those in the puzzle file. */
  instructions?: string;
  /** The code of the language of the sheet's own words, such as `fr`. By default, the first that a file names. */
  language?: string;
  /** True by default. */
  clues?: boolean;
  paper?: Paper;
  support?: readonly Support[];
  /** One ladder a page, in big boxes. */
  large?: boolean;
  /** A picture beside each blank whose word has one. */
  pictures?: boolean;
  /** Keeps the difficulty off the pupil's page. */
  hideLevel?: boolean;
  /** The key follows the puzzles, unless this is `without` or `only`. */
  key?: Key;
}
