// Requests for puzzles and games that cannot be met.

import { type Printing, plural, printedIn, quote, series } from "../text.js";
import { about, advice } from "./advice.js";
import { errorOf, type Family, type WordLadderError } from "./error.js";
import { type Sought, soughtInWords } from "./shortfalls.js";

export type PuzzleFault =
  | { kind: "needs"; option: string; other: string }
  | { kind: "too-many-puzzles"; most: number }
  | { kind: "too-many-pairs"; pairs: number; room: number }
  | { kind: "repeated-pair"; start: string; end: string; isExcluded?: boolean }
  | { kind: "needs-english"; for: "themes" | "phonics" | "dialects" }
  | { kind: "no-glosses" | "spaced-rungs" }
  /** The built-in words of that `language` have at most so many letters. */
  | { kind: "longer-than-built-in"; word: string; language: string; most: number }
  | { kind: "unknown-grapheme"; name: string; suggestions: string[]; line?: number }
  | { kind: "unknown-programme"; name: string; names: string[] }
  | { kind: "no-lessons" }
  | { kind: "later-theme"; theme: string }
  /** `ladder` counts from 1, where there are several. A caller that took them from text may add their `line`. */
  | {
      kind: "bad-ladder";
      word: string;
      before: string;
      why: "not-listed" | "repeated" | "too-different";
      ladder?: number;
      line?: number;
      printed?: Printing["printed"];
    }
  | ({ kind: "no-daily" } & Sought)
  | { kind: "not-a-calendar" }
  | { kind: "other-language"; language: string }
  | { kind: "end-of-other-length"; end: string; letters: number };

export const PUZZLE_FAULTS: Family<PuzzleFault> = {
  "needs-english": [
    "cannot-meet-request",
    (fault) =>
      `${fault.for} ${fault.for === "phonics" ? "is" : "are"} English only. Use the whole built-in English, or an English list that borrows from it.`,
  ],
  "no-glosses": [
    "cannot-meet-request",
    (_, surface) =>
      `only the built-in French, Spanish and German have English clues, and a list that borrows from one of them.${about(surface, "language", (control) => `If your list is in one, say so with ${control}.`)}${about(surface, "clues", (control) => `Or leave ${control} out.`)}`,
  ],
  "longer-than-built-in": [
    "limit-exceeded",
    ({ word, language, most }) =>
      `the built-in ${language} has words of up to ${most} letters, and ${quote(word)} is longer. Use a word list of your own.`,
  ],
  "spaced-rungs": [
    "invalid-argument",
    () => "these are single letters, with nothing to tell where a rung ends. Put a comma after each rung.",
  ],
  "unknown-grapheme": [
    "invalid-argument",
    ({ name, suggestions, line }) =>
      `${line ? `on line ${line} of the programme, ` : ""}${quote(name)} is not a grapheme that is known. Did you mean ${series(suggestions.map(quote), "or")}?${/^[^aeiou:]{2,3}$/.test(name) ? " A blend is taught as its single letters." : ""}`,
  ],
  "unknown-programme": [
    "invalid-argument",
    ({ name, names }) =>
      `there is no programme called ${quote(name)}. Choose ${series(names, "or")}, or give your school's own order.`,
  ],
  "later-theme": [
    "conflicting-options",
    ({ theme }, surface) =>
      `the theme ${quote(theme)} came with a later edition.${advice(surface, [{ edition: null }])}`,
  ],
  "no-lessons": [
    "invalid-argument",
    () => "no line of the programme names graphemes. Write a line for each lesson, such as: Week 1: s a t p",
  ],
  "bad-ladder": [
    "invalid-argument",
    ({ word, before, why, ladder, line, printed }) =>
      `in your ladder${line ? ` on line ${line}` : ladder ? ` number ${ladder}` : ""}, ${quote(printedIn({ printed }, word))} ${{ "not-listed": "is not in the word list", repeated: "comes twice", "too-different": `is more than one move from ${quote(printedIn({ printed }, before))}` }[why]}. Change it.`,
  ],
  needs: [
    "conflicting-options",
    ({ option, other }, surface) =>
      `${surface.control(option) ?? option} goes with ${surface.control(other) ?? other}. Add that, or leave it out.`,
  ],
  "too-many-puzzles": [
    "cannot-meet-request",
    ({ most }) => `a set has at most ${plural(most, "puzzle")}. Make several, each with its own seed.`,
  ],
  "too-many-pairs": [
    "conflicting-options",
    ({ pairs, room }) =>
      `${plural(pairs, "pair")} do not fit in ${plural(room, "puzzle")}. Ask for more puzzles, or give fewer pairs.`,
  ],
  "repeated-pair": [
    "cannot-meet-request",
    ({ start, end, isExcluded }) =>
      isExcluded
        ? `the puzzle from ${quote(start)} to ${quote(end)} is among those to exclude. Choose other ends.`
        : `the set already has the puzzle from ${quote(start)} to ${quote(end)}. Give each pair once.`,
  ],
  "no-daily": [
    "cannot-meet-request",
    ({ end, letters, moves, difficulty }) => {
      if (moves || difficulty)
        return `found no ${soughtInWords({ letters, moves, difficulty, end })}. Ask for another kind, or use a larger list.`;
      return end === undefined
        ? `the words give no daily puzzle${letters ? ` of ${plural(letters, "letter")}` : ""}: no two of them are two or more moves apart. Use a larger list.`
        : `no daily puzzle ends at ${quote(end)}: no ladder of known words leads there. Choose another end.`;
    },
  ],
  "not-a-calendar": [
    "invalid-argument",
    (_, surface) =>
      `${surface.control("keep") ?? "keep"} takes a calendar, in which each puzzle has a date, a start and an end. Give it a puzzle file that daily made.`,
  ],
  "other-language": [
    "conflicting-options",
    ({ language }, surface) =>
      `the calendar that is kept is in ${language}, and these words are not.${about(surface, "language", (control) => `If your list is, say so with ${control}.`)}`,
  ],
  "end-of-other-length": [
    "cannot-meet-request",
    ({ end, letters }, surface) =>
      `a ladder to ${quote(end)} cannot have ${plural(letters, "letter")}.${about(surface, "letters", (control) => `Leave ${control} out, or choose another end.`)}`,
  ],
};

export function puzzleError(fault: PuzzleFault): WordLadderError {
  return errorOf(PUZZLE_FAULTS, fault);
}
