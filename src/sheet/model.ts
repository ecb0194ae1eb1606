// What a worksheet says, whatever it is drawn on.
import { picturesNotice } from "../../generated/sheet-assets.js";

import { expectObject, expectOneOf, expectSomeOf } from "../expect.js";
import { phrasesOf, wordedIn } from "../languages/index.js";
import type { Phrases } from "../languages/phrases.js";
import { joinSets } from "../puzzle/file/join.js";
import type { AnySet } from "../puzzle/file/write.js";
import { EDITED, editionOfSeed } from "../puzzle/generate/seeds.js";
import { hasPar, isKind, type PuzzleKind } from "../puzzle/kinds/kind-of.js";
import { unjoined } from "../spelling/index.js";
import { printedIn } from "../text.js";
import { type Exercise, exercisesOf } from "./exercise.js";
import { hasHelp, ladderOf, oneLine, type Rung, type SheetLadder } from "./ladder.js";
import { KEYS, type Key, PAPERS, type Paper, type Sets, type SheetOptions, SUPPORTS } from "./options.js";

export interface Sheet {
  words: Phrases;
  language: string;
  title: string;
  instructions: string;
  /** The same, but empty where the caller and the files give none. */
  own: { title: string; instructions: string };
  keyTitle: string;
  keyNote: string;
  /** Part of that note: that other answers are right, where no clue fixes the route. */
  others: string;
  key: Key;
  paper: Paper;
  large: boolean;
  /** Whether it is set in the font for new readers. */
  early: boolean;
  /** Whether its ladders are of short words, with nothing beside them. */
  isNarrow: boolean;
  /** The licence of its pictures, if it has any. Every copy must carry it. */
  notice: string;
  ladders: SheetLadder[];
  exercises: Exercise[];
  /** This week's words, if they are to be listed. */
  list: string[];
}

/** A set's seed, with its edition where the seed alone would draw on an earlier one. */
function seedOf({ seed, edition = 1, version }: AnySet, words: Phrases): string {
  // A set of version 2 or more could not come from edition 1.
  const oldest = Math.max(editionOfSeed(seed), Math.min(version, 2));
  const shown = oneLine(seed);
  return (
    (shown.endsWith(EDITED) ? `${shown.slice(0, -EDITED.length)}(${words.edited})` : shown) +
    (edition > oldest && !seed.includes(`-ed${edition}`) ? ` (${words.edition} ${edition})` : "")
  );
}

/** The words of a set's spelling list that are on its sheet. */
const writtenOf = ({ included, puzzles, exercise = [] }: AnySet): string[] =>
  [...new Set(included && [...included, ...exercise.map(({ word }) => word)])].filter(
    (word) =>
      puzzles.some(({ solution }) => solution.includes(word)) || exercise.some((item) => item.word === word),
  );

export function sheetOf(file: Sets, options: SheetOptions): Sheet {
  const { sets, puzzles, exercise, ...joined } = joinSets(file);
  const {
    title = joined.title,
    instructions = joined.instructions,
    language = joined.language,
    paper = "a4",
    large = false,
    key = "with",
  } = expectObject("options", options);
  const support = expectSomeOf("support", options.support ?? [], SUPPORTS);
  const { clues, pictures, hideLevel } = options;
  const words = phrasesOf(language);
  const ladders = puzzles.map(({ puzzle, set }, i) =>
    ladderOf(puzzle, i + 1, set, { clues, pictures, hideLevel, support, language }),
  );
  const exercises = exercisesOf(exercise, { pictures, support }, words);
  const rungs = ladders.flatMap((ladder) => ladder.rungs);
  const items = [...rungs, ...exercises.flatMap((each) => each.words)];
  const hasClues = rungs.some(({ clue }) => clue);
  const allAre = (kind: PuzzleKind): boolean => puzzles.every(({ puzzle }) => isKind(puzzle, kind));
  const early = (ladders.length > 0 || exercises.some(({ isSort }) => isSort)) && allAre("phonics");
  const accents = sets.some(({ printed = {} }) =>
    Object.entries(printed).some(
      ([word, shown]) => ![shown, unjoined(shown)].some((each) => each.toLowerCase() === word),
    ),
  );
  const doubles = new Set(
    rungs.flatMap(({ cells }) => cells.flatMap(({ text, double }) => (double ? text.toLowerCase() : []))),
  );
  const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");
  const task = sentences(
    words.climb,
    rungs.some(({ rule }) => rule) ? words.asTold : words.oneLetter,
    words.realWords,
    accents && words.accents,
    ...[...doubles].map((letter) => words.wideBox(letter, unjoined(letter))),
    hasClues && words.cluesHelp,
  );
  const chainTask = rungs.every(({ given, picture }) => given || picture) ? words.look : words.listen;
  const usual = sentences(
    ladders.length > 0 && (early ? chainTask : task),
    support.includes("marks") && words.marks,
  );
  const seeds = [...new Set(sets.flatMap((set) => (set.seed ? [seedOf(set, words)] : [])))];
  // A unique puzzle has one answer, a chain is dictated, and a practice rung that never had a clue names its letters.
  const isOpen = puzzles.some(({ puzzle, set }) =>
    hasPar(puzzle)
      ? (clues === false || !puzzle.clues.every(Boolean)) && (puzzle.guided || !set.asked?.unique)
      : clues === false && isKind(puzzle, "practice"),
  );
  const others = isOpen ? (hasClues ? words.anyOtherUnclued : words.anyOther) : "";
  const own = { title: oneLine(title ?? ""), instructions: oneLine(instructions ?? "") };
  const heading =
    own.title || (early ? words.phonicsTitle : allAre("practice") ? words.practiceTitle : words.title);
  return {
    words,
    language: wordedIn(language),
    title: heading,
    instructions: own.instructions || usual,
    own,
    keyTitle: `${early ? words.script : words.key}${words.colon} ${heading}`,
    keyNote: sentences(
      ladders.length > 0 && words.changed,
      items.some(({ listed }) => listed) && words.starred,
      others,
      seeds.length > 0 && `${words.seed}${words.colon} ${seeds.join(", ")}`,
    ),
    others,
    key: expectOneOf("key", key, KEYS),
    paper: expectOneOf("paper", paper, PAPERS),
    large,
    early,
    isNarrow: !large && ladders.every(({ width }) => width <= 5) && !rungs.some(hasHelp),
    notice: items.some(({ picture }) => picture) ? picturesNotice : "",
    ladders,
    exercises,
    list: support.includes("list")
      ? [...new Set(sets.flatMap((set) => writtenOf(set).map((word) => oneLine(printedIn(set, word)))))]
      : [],
  };
}

const MOST_WIDE_RUNGS = 12;

/** Two ladders stand side by side, unless long words or long clues need the whole width. Three do, if all are bare and narrow. */
export function columnsOf({ width, rungs }: SheetLadder, { large, isNarrow }: Sheet): 1 | 2 | 3 {
  if (isNarrow) return 3;
  const isLong = rungs.length > MOST_WIDE_RUNGS;
  const isWordy = ({ rule, clue }: Rung): boolean =>
    clue.length > 120 || rule.length > 60 || (isLong && rule !== "" && clue !== "");
  return large || width > 7 || rungs.some(isWordy) ? 1 : 2;
}

/** Rough heights in points, in boxes of the usual size. */
const HEIGHT = { page: 600, rung: 33, ladder: 52, exerciseWord: 38, list: 40 };

/** Boxes are smaller where long words take the whole width, or where that could bring a week's list onto one page. */
export function isTight(sheet: Sheet): boolean {
  const { ladders, exercises, list, large, early } = sheet;
  const wide = ladders.flatMap((ladder) => (columnsOf(ladder, sheet) === 1 ? ladder.rungs : []));
  const narrow = ladders.filter((ladder) => columnsOf(ladder, sheet) === 2);
  const rows = narrow.flatMap(({ rungs }, i) =>
    i % 2 === 0 ? [Math.max(rungs.length, narrow[i + 1]?.rungs.length ?? 0)] : [],
  );
  const height =
    HEIGHT.rung * rows.reduce((sum, rungs) => sum + rungs, wide.length) +
    HEIGHT.ladder * (rows.length + ladders.length - narrow.length + exercises.length) +
    HEIGHT.exerciseWord * exercises.flatMap(({ words }) => words).length +
    (list.length > 0 ? HEIGHT.list : 0);
  const isList = ladders.every(({ rungs }) => rungs.some(({ listed }) => listed));
  return !large && (wide.length > MOST_WIDE_RUNGS || (isList && !early && height > HEIGHT.page));
}
