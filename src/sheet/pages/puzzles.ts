// The pupil's pages of a sheet: which figures they have, and how large those are.
import { type Figure, line, type Pen, type Type } from "../draw/pen.js";
import type { Exercise } from "../exercise.js";
import { exerciseHeading, wordFigure } from "../figures/exercise.js";
import { type LadderStyle, ladderFigure, usualPitch } from "../figures/ladder.js";
import { bankFigure } from "../figures/parts.js";
import { type Column, space, stack } from "../figures/text.js";
import type { SheetLadder } from "../ladder.js";
import { columnsOf, isTight, type Sheet } from "../model.js";
import { GAP, type Layout, pagesOf, rowsOf, TIGHT_GAP, titleFigure } from "./layout.js";
import { heightOf, type Row, rowOf, zoomFor } from "./place.js";

/** A tight sheet is drawn this much smaller at most, if that brings it onto one page. */
const SMALLEST_SHRINK = { shortWords: 0.9, longWords: 0.8 };
/** The rungs of a short ladder in large boxes move apart until it fills this much of its page. */
const LEAST_FILLED = 0.58;
/** Only older children are set longer words. */
const LONGEST_SHORT_WORD = 9;

/** Boxes are of one size through a run of ladders, but a ladder that has a page to itself fills it. */
function sizesOf(
  sheet: Sheet,
  { width }: Column,
  ladder: SheetLadder,
  letters: number,
  tight: boolean,
  room: number,
): Pick<LadderStyle, "box" | "text" | "pitch"> {
  const { large, early } = sheet;
  const columns = columnsOf(ladder, sheet);
  if (large) {
    const rung = (room - (ladder.bank.length > 0 ? 95 : 40)) / ladder.rungs.length;
    const box = Math.max(14, Math.min(84, (width * 0.62) / ladder.width, rung / usualPitch(early)));
    const pitch = Math.max(usualPitch(early), Math.min(2.4, (LEAST_FILLED * rung) / box));
    return { box, pitch, text: Math.min(17, Math.max(11, box / 3.4)) };
  }
  const usual = early ? 32 : tight ? (columns === 1 ? 18 : 21) : 25;
  const share = columns === 3 ? 1 : early ? 0.68 : tight ? 0.54 : 0.58;
  return { box: Math.min(usual, (width * share - 16) / letters), text: tight ? 9 : 10 };
}

/** Neighbouring ladders that take the same number of columns. */
function runsOf(sheet: Sheet): { columns: number; run: SheetLadder[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const ladder of sheet.ladders) {
    const columns = columnsOf(ladder, sheet);
    if (runs.at(-1)?.columns !== columns) runs.push({ columns, run: [] });
    runs.at(-1)?.run.push(ladder);
  }
  return runs;
}

function ladderRows(layout: Layout, tight: boolean, room: number): Row[] {
  const { words, early, large } = layout.sheet;
  return runsOf(layout.sheet).flatMap(({ columns, run }) => {
    const letters = run.reduce((most, { width }) => Math.max(most, width), 0);
    const figureOf = (ladder: SheetLadder, column: Column): Figure =>
      ladderFigure(ladder, {
        ...column,
        ...sizesOf(layout.sheet, column, ladder, letters, tight, room),
        words,
        early,
        tight,
        heading: [12, 9],
      });
    return rowsOf(run, columns, layout, figureOf, (some) => ({
      gap: tight ? TIGHT_GAP : GAP,
      alone: large,
      puzzles: some.map(({ number }) => number),
    }));
  });
}

function exerciseRows(layout: Layout, exercise: Exercise, tight: boolean): Row[] {
  const { large, early, words } = layout.sheet;
  const box = large ? 40 : exercise.isSort ? 30 : tight ? 18 : 23;
  const style = { box, text: large ? 14 : tight ? 8.5 : 10, early, words };
  const rest = (): { gap: number } => ({ gap: tight ? 5 : 12 });
  const columns = exercise.isSort && !large ? 2 : 1;
  const [first, ...others] = rowsOf(
    exercise.words,
    columns,
    layout,
    (word, column) => wordFigure(word, { ...style, ...column }),
    rest,
  );
  const [heading] = rowsOf([exercise], 1, layout, exerciseHeading, rest);
  const banks = exercise.bank.length > 0 ? [exercise.bank] : [];
  return [
    // No page ends between a heading and its first words.
    rowOf((zoom) => stack((heading as Row).at(zoom), (first as Row).at(zoom)), rest()),
    ...others,
    ...rowsOf(
      banks,
      1,
      layout,
      (bank, column) => bankFigure(words.bank, bank, { ...style, ...column }),
      rest,
    ),
  ];
}

/** Every page of puzzles has these, since pages come apart in a classroom. */
function nameAndDate({ sheet: { words }, fonts, width }: Layout): Figure {
  const type: Type = { face: "regular", size: 10.5 };
  const draw = (pen: Pen): void => {
    for (const [label, from, to] of [
      [words.name, 0, 0.62],
      [words.date, 0.66, 1],
    ] as const) {
      pen.tag("P", () => pen.text(label, from * width, 10.5, type));
      pen.path(line(from * width + fonts.widthOf(label, type) + 6, 12, to * width, 12), {
        stroke: "muted",
        width: 0.6,
      });
    }
  };
  return { height: 26, draw };
}

export function puzzlePages(layout: Layout): Figure[] {
  const { sheet, widest } = layout;
  const { words, exercises, list, early, large } = sheet;
  const lines = nameAndDate(layout);
  const week = bankFigure(words.thisWeek, list, { ...layout, words, early, box: 0, text: large ? 17 : 10 });
  const head = stack(
    lines,
    titleFigure(layout, sheet.title, sheet.instructions),
    week,
    space(list.length > 0 ? TIGHT_GAP : 0),
  );
  const room = layout.height - head.height;
  const rowsFor = (tight: boolean): Row[] => [
    ...ladderRows(layout, tight, room),
    ...exercises.flatMap((each) => exerciseRows(layout, each, tight)),
  ];
  // Here the figures can be measured, so a sheet that fits as it is stays so.
  const usual = rowsFor(false);
  if (!isTight(sheet) || heightOf(usual, 1) <= room) return pagesOf(layout, usual, head, lines);
  const rows = rowsFor(true);
  const least = SMALLEST_SHRINK[widest > LONGEST_SHORT_WORD ? "longWords" : "shortWords"];
  return pagesOf(layout, rows, head, lines, zoomFor(rows, room, 1, least));
}
