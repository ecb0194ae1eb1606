// A sheet as pages: which figures it has, and how large they are.
import { puzzleError } from "../../errors/index.js";
import type { Fonts } from "../draw/fonts.js";
import type { Pages } from "../draw/pdf-pen.js";
import { COLOURS, type Figure, line, type Pen, type Type } from "../draw/pen.js";
import { answerOf, type Exercise } from "../exercise.js";
import { exerciseHeading, wordFigure } from "../figures/exercise.js";
import { answerFigure, answerWidth } from "../figures/key.js";
import { type LadderStyle, ladderFigure, usualPitch } from "../figures/ladder.js";
import { bankFigure } from "../figures/parts.js";
import { beside, type Column, centred, paragraph, scaled, space, stack } from "../figures/text.js";
import type { SheetLadder } from "../ladder.js";
import { columnsOf, isTight, type Sheet } from "../model.js";
import {
  chunks,
  type Give,
  heightOf,
  overflows,
  pageFigure,
  place,
  puzzlesOn,
  type Row,
  rowOf,
  zoomFor,
} from "./place.js";

const SIZES = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const MARGIN = 42;
const FOOTER = 14;
const GAP = 20;
const TIGHT_GAP = 9;
const GIVE: Give = { little: 0.88, least: 0.38, most: 1.2 };
const MOST_LETTERS = 28;
/** A tight sheet is drawn this much smaller at most, if that brings it onto one page. */
const SMALLEST_SHRINK = { shortWords: 0.9, longWords: 0.8 };
/** Only older children are set longer words. */
const LONGEST_SHORT_WORD = 9;
const ANSWERS_ON_A_LINE = 20;
const LONGEST_TITLE = 200;

/** A sheet, with the width and the height between its margins, and the boxes of its longest word. */
interface Layout extends Column {
  sheet: Sheet;
  height: number;
  widest: number;
}

/** A row is scaled as a whole, so a smaller one has more room for its text. */
function rowsOf<Item>(
  items: readonly Item[],
  columns: number,
  { fonts, width }: Column,
  figureOf: (item: Item, column: Column) => Figure,
  rest: (some: Item[]) => Omit<Row, "at">,
): Row[] {
  return chunks(items, columns).map((some) =>
    rowOf((zoom) => {
      const column = { fonts, width: (width / zoom + GAP) / columns - GAP };
      return scaled(
        beside(
          some.map((item) => figureOf(item, column)),
          column.width + GAP,
        ),
        zoom,
      );
    }, rest(some)),
  );
}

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
    const pitch = Math.max(usualPitch(early), Math.min(2.4, (0.7 * rung) / box));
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
        role: "H2",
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

function titleFigure(layout: Layout, title: string, note: string): Figure {
  const size = title.length > 70 ? 15 : title.length > 36 ? 19 : 25;
  return stack(
    paragraph(title, { face: "bold", size, ink: "accent", leading: 1.08, role: "H1" }, layout),
    space(6),
    paragraph(note, { face: "regular", size: layout.sheet.large ? 13 : 10.5, leading: 1.23 }, layout),
    space(14),
  );
}

/** `first` stands over the rows of the first page, and `later` over those of the others. */
function pagesOf({ height }: Layout, rows: readonly Row[], first: Figure, later: Figure, zoom = 1): Figure[] {
  const headOf = (page: number): Figure => (page === 0 ? first : later);
  const placed = place(rows, (page) => height - headOf(page).height, GIVE, zoom);
  const tooTall = placed.find(overflows);
  if (tooTall) throw puzzleError({ kind: "too-tall", puzzle: puzzlesOn(tooTall)[0] ?? 1 });
  return placed.length > 0 ? placed.map((page, i) => stack(headOf(i), pageFigure(page))) : [first];
}

function puzzlePages(layout: Layout): Figure[] {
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

function keyPages(layout: Layout): Figure[] {
  const { ladders, exercises, words, keyTitle, keyNote } = layout.sheet;
  const isChain = ({ tiles }: SheetLadder): boolean => tiles !== "";
  const scripted = ladders.some(isChain);
  const columns = scripted
    ? 2
    : Math.min(5, Math.floor((layout.width + GAP) / (answerWidth(layout.widest) + GAP)));
  const answers = rowsOf(
    ladders,
    columns,
    layout,
    (ladder, column) =>
      answerFigure(
        ladder,
        isChain(ladder) ? column : { ...column, width: Math.min(column.width, answerWidth(ladder.width)) },
      ),
    (some) => ({ gap: scripted ? TIGHT_GAP : GAP, puzzles: some.map(({ number }) => number) }),
  );
  const texts = exercises.flatMap(({ heading, words: all }) =>
    chunks(all, ANSWERS_ON_A_LINE).map(
      (some, i) => `${i === 0 ? `${heading}${words.colon}  ` : ""}${some.map(answerOf).join("    ")}`,
    ),
  );
  const lines = rowsOf(
    texts,
    1,
    layout,
    (text, column) => paragraph(text, { face: "regular", size: 12 }, column),
    () => ({ gap: 0 }),
  );
  const continued = `${scripted ? words.script : words.key}, ${words.continued}`;
  return pagesOf(
    layout,
    [...answers, ...lines],
    titleFigure(layout, keyTitle, keyNote),
    titleFigure(layout, continued, keyNote),
  );
}

export function worksheetPages(sheet: Sheet, fonts: Fonts): Pages {
  const { title, ladders, language, notice } = sheet;
  const widest = ladders.reduce((most, ladder) => Math.max(most, ladder.width), 0);
  if (widest > MOST_LETTERS) throw puzzleError({ kind: "does-not-fit", what: "word", most: MOST_LETTERS });
  if (
    title.length > LONGEST_TITLE ||
    Math.max(sheet.keyNote.length, sheet.instructions.length / 3) > 2 * LONGEST_TITLE
  )
    throw puzzleError({ kind: "does-not-fit", what: "title", most: LONGEST_TITLE });
  const size = SIZES[sheet.paper];
  const layout = { sheet, fonts, widest, width: size[0] - 2 * MARGIN, height: size[1] - 2 * MARGIN - FOOTER };
  const parts = [
    sheet.key === "only" ? [] : puzzlePages(layout),
    sheet.key === "without" ? [] : keyPages(layout),
  ];
  const pages = parts.flat().map((page, i) => (pen: Pen): void => {
    pen.at(MARGIN, MARGIN, () => page.draw(pen));
    centred(pen, fonts, String(i + 1), size[0] / 2, size[1] - MARGIN + 6, {
      face: "regular",
      size: 8.5,
      ink: "muted",
    });
  });
  return {
    title: sheet.key === "only" ? sheet.keyTitle : title,
    language,
    notice,
    size,
    palette: COLOURS,
    thinnest: 0,
    pages,
  };
}
