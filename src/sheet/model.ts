// What a worksheet says, whatever it is drawn on.

import { expectList, expectObject, expectOneOf } from "../expect.js";
import { phrasesOf, wordedIn } from "../languages/index.js";
import type { Phrases } from "../languages/phrases.js";
import { printedIn } from "../phrases/puzzles.js";
import { editionOfSeed } from "../puzzle/generate/seeds.js";
import type { AnyPuzzle, PuzzleFile } from "../puzzle/types.js";
import { ladderOf, oneLine, type SheetLadder } from "./ladder.js";
import { PAPERS, type Paper, type SheetOptions, SUPPORTS } from "./options.js";

export interface Sheet {
  words: Phrases;
  language: string;
  title: string;
  instructions: string;
  keyTitle: string;
  keyNote: string;
  paper: Paper;
  large: boolean;
  /** Whether it is set in the font for new readers. */
  early: boolean;
  ladders: SheetLadder[];
  /** The words that fit no ladder. */
  exercise: { word: string; prompt: string }[];
}

export function sheetOf(file: PuzzleFile<AnyPuzzle>, options: SheetOptions): Sheet {
  const {
    title = file.title,
    language = file.language,
    paper = "a4",
    large = false,
  } = expectObject("options", options);
  const support = expectList("support", options.support ?? []).map((each) =>
    expectOneOf("each of support", each, SUPPORTS),
  );
  const words = phrasesOf(language);
  const ladders = file.puzzles.map((puzzle, i) =>
    ladderOf(puzzle, i + 1, file, { ...options, support, language }),
  );
  const rungs = ladders.flatMap((ladder) => ladder.rungs);
  const hasClues = rungs.some(({ clue }) => clue);
  const allAre = (kind: string): boolean =>
    file.puzzles.every((puzzle) => "kind" in puzzle && puzzle.kind === kind);
  const early = ladders.length > 0 && allAre("phonics");
  const accents = Object.entries(file.printed ?? {}).some(([word, shown]) => shown.toLowerCase() !== word);
  const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");
  const task = sentences(
    words.climb,
    rungs.some(({ rule }) => rule) ? words.asTold : words.oneLetter,
    words.realWords,
    accents && words.accents,
    hasClues && words.cluesHelp,
  );
  const usual = sentences(
    early ? words.listen : ladders.length > 0 && task,
    support.includes("marks") && words.marks,
  );
  const edition =
    (file.edition ?? 1) > editionOfSeed(file.seed) && file.version === 1
      ? ` (${words.edition} ${file.edition})`
      : "";
  const heading =
    oneLine(title ?? "") ||
    (early ? words.phonicsTitle : allAre("practice") ? words.practiceTitle : words.title);
  return {
    words,
    language: wordedIn(language),
    title: heading,
    instructions: oneLine(options.instructions ?? "") || usual,
    keyTitle: `${early ? words.script : words.key}: ${heading}`,
    keyNote: sentences(
      words.changed,
      !hasClues && file.version === 1 && words.anyOther,
      file.seed !== "" && `${words.seed}: ${oneLine(file.seed)}${edition}`,
    ),
    paper: expectOneOf("paper", paper, PAPERS),
    large,
    early,
    ladders,
    exercise: (file.exercise ?? []).map(({ word, clue }) => {
      const shown = oneLine(printedIn(file, word));
      return { word: shown, prompt: oneLine(clue ?? "") || `${words.copy} ${shown}` };
    }),
  };
}

/** Two ladders stand side by side, unless long words or long clues need the whole width. */
export function columnsOf({ width, rungs }: SheetLadder, { large }: Sheet): 1 | 2 {
  return large || width > 7 || rungs.some(({ clue }) => clue.length > 120) ? 1 : 2;
}

/** Long words take the whole width, so many of them get smaller boxes: a week's list should fit two pages. */
export function isTight(sheet: Sheet): boolean {
  return (
    !sheet.large &&
    sheet.ladders.flatMap((ladder) => (columnsOf(ladder, sheet) === 1 ? ladder.rungs : [])).length > 12
  );
}
