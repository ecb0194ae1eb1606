// Puzzles that cannot be drawn on a sheet, in a book or as a picture.

import { plural, quote, series } from "../text.js";
import { advice, type Fix } from "./advice.js";
import { errorOf, type Family, type WordLadderError } from "./error.js";

export type PrintingFault =
  | { kind: "missing-glyphs"; characters: string[] }
  | { kind: "does-not-fit"; what: "word" | "title"; most: number }
  | { kind: "text-too-long"; start: string; most: number }
  | { kind: "too-tall"; puzzle: number }
  /** Each of the `fixes` gives it room. */
  | { kind: "too-wide"; puzzle: number; fixes: Fix[] }
  | { kind: "too-many-for-book"; most: number }
  | { kind: "too-many-pages"; pages: number; most: number }
  | { kind: "not-for-book"; chains: boolean }
  | { kind: "overfull-page"; page: "title" | "imprint" | "instructions" };

const AS_HTML = "Save the sheet as HTML (.html), and print it from a browser.";

export const PRINTING_FAULTS: Family<PrintingFault> = {
  "missing-glyphs": [
    "cannot-meet-request",
    ({ characters }) =>
      `the font for PDF and SVG has Latin, Greek and Cyrillic letters, but lacks ${series(characters.map(quote), "and", 5)}. Leave those out, or save a sheet as HTML (.html) and print it from a browser.`,
  ],
  "does-not-fit": [
    "cannot-meet-request",
    ({ what, most }) =>
      what === "word"
        ? `a PDF sheet fits words of up to ${most} letters. ${AS_HTML}`
        : `a PDF sheet fits a title and a seed of up to ${most} characters, and a few lines of instructions. Shorten them.`,
  ],
  "text-too-long": [
    "limit-exceeded",
    ({ start, most }) =>
      `${quote(start)} has over ${plural(most, "character")}, which is too many to draw. Shorten it.`,
  ],
  "too-tall": [
    "cannot-meet-request",
    ({ puzzle }) =>
      `puzzle ${puzzle} is too long for one page. Shorten its clues, or save it on a sheet in HTML.`,
  ],
  "too-wide": [
    "cannot-meet-request",
    ({ puzzle, fixes }, surface) =>
      `the words of puzzle ${puzzle} are too long for the page.${advice(surface, fixes, "Leave that puzzle out.")}`,
  ],
  "too-many-for-book": [
    "limit-exceeded",
    ({ most }) => `a book has at most ${plural(most, "puzzle")}. Make several volumes.`,
  ],
  "too-many-pages": [
    "cannot-meet-request",
    ({ pages, most }) =>
      `the book would have about ${plural(pages, "page")}, and print-on-demand binds at most ${most}. Make several volumes.`,
  ],
  "not-for-book": [
    "cannot-meet-request",
    ({ chains }) =>
      `${chains ? "phonics chains need a teacher's script, which a book has no place for" : "there is no ladder to put in a book"}. Make a worksheet instead.`,
  ],
  "overfull-page": [
    "cannot-meet-request",
    ({ page }) =>
      page === "title"
        ? "the title, the subtitle and the author do not fit on one page. Shorten them."
        : `one page cannot hold the ${page}. Shorten that text.`,
  ],
};

export const printingError = (fault: PrintingFault): WordLadderError => errorOf(PRINTING_FAULTS, fault);
