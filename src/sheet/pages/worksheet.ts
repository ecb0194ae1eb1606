// A sheet as a PDF: which figures it has, and how large they are.
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { puzzleError } from "../../errors/index.js";
import { fontsFor } from "../draw/fonts.js";
import { answerOf, type Exercise } from "../exercise.js";
import { answerFigure, answerWidth, textFigure } from "../figures/key.js";
import { bankFigure, headed, puzzleFigure, type Style, wordFigure } from "../figures/ladder.js";
import type { SheetLadder } from "../ladder.js";
import { columnsOf, isTight, type Sheet } from "../model.js";
import { GAP, type Grid, heightOf, Pages } from "./place.js";

const TIGHT_GAP = 9;
const MOST_LETTERS = 28;
/** A tight sheet is drawn this much smaller at most, if that brings it onto one page. */
const SMALLEST_SHRINK = { shortWords: 0.9, longWords: 0.8 };
/** Only older children are set longer words. */
const LONGEST_SHORT_WORD = 9;
const ANSWERS_ON_A_LINE = 20;
const LONGEST_TITLE = 200;

/** Boxes are of one size through a sheet, but a ladder that has a page to itself fills it. */
function styleOf(
  sheet: Sheet,
  ladder: SheetLadder | undefined,
  widest: number,
  tight: boolean,
  { width: whole, room }: Pages,
): Style {
  const { large, early } = sheet;
  const columns = ladder ? columnsOf(ladder, sheet) : 1;
  const width = (whole + GAP) / columns - GAP;
  const rungs = ladder?.rungs.length ?? 1;
  const filling = Math.min(
    84,
    (width * 0.62) / (ladder?.width ?? 1),
    (room - (ladder?.bank.length ? 95 : 40)) / rungs / (early ? 1.36 : 1.24),
  );
  const box = large
    ? Math.max(14, filling)
    : Math.min(
        early ? 32 : tight ? (columns === 1 ? 18 : 21) : 25,
        (width * (early ? 0.68 : tight ? 0.54 : 0.58) - 16) / widest,
      );
  return {
    width,
    box,
    text: large ? Math.min(17, Math.max(11, box / 3.4)) : tight ? 9 : 10,
    early,
    tight,
    bankLabel: sheet.words.bank,
  };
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

function exerciseGrids(pages: Pages, exercise: Exercise, sheet: Sheet, tight: boolean): Grid[] {
  const { doc } = pages;
  const { large, early, words } = sheet;
  const columns = exercise.isSort && !large ? 2 : 1;
  const width = (pages.width + GAP) / columns - GAP;
  const box = large ? 40 : exercise.isSort ? 30 : tight ? 18 : 23;
  const style = { width, box, text: large ? 14 : tight ? 8.5 : 10, early, tight, bankLabel: words.bank };
  const figures = exercise.words.map((word, i) => {
    const figure = wordFigure(doc, word, style);
    return i < columns ? headed(doc, exercise, figure, pages.width, i === 0) : figure;
  });
  const bank =
    exercise.bank.length > 0 ? [bankFigure(doc, exercise.bank, { ...style, width: pages.width })] : [];
  const gap = tight ? 5 : 12;
  return [
    { figures, columns, gap },
    { figures: bank, columns: 1, gap },
  ];
}

function drawPuzzles(pages: Pages, sheet: Sheet, widest: number): void {
  const { doc } = pages;
  const { words, exercises, list, large } = sheet;
  pages.nameAndDate();
  pages.title(sheet.title, sheet.instructions);
  const line = { ...styleOf(sheet, undefined, widest, false, pages), bankLabel: words.thisWeek };
  if (list.length > 0)
    pages.place([{ figures: [bankFigure(doc, list, line)], columns: 1, gap: TIGHT_GAP }], () => {});
  const gridsOf = (tight: boolean): Grid[] => [
    ...runsOf(sheet).map(({ columns, run }): Grid => {
      const letters = run.reduce((most, { width }) => Math.max(most, width), 0);
      const figures = run.map((ladder) =>
        puzzleFigure(doc, ladder, styleOf(sheet, ladder, letters, tight, pages)),
      );
      return { figures, columns, gap: tight ? TIGHT_GAP : GAP, alone: large };
    }),
    ...exercises.flatMap((each) => exerciseGrids(pages, each, sheet, tight)),
  ];
  // Here the figures can be measured, so a sheet that fits as it is stays so.
  const usual = gridsOf(false);
  const tight = isTight(sheet) && heightOf(usual) > pages.room;
  const grids = tight ? gridsOf(true) : usual;
  const fitting = Math.min(1, pages.room / heightOf(grids));
  pages.place(
    grids,
    () => pages.nameAndDate(),
    tight && fitting >= SMALLEST_SHRINK[widest > LONGEST_SHORT_WORD ? "longWords" : "shortWords"]
      ? fitting
      : 1,
  );
}

function drawKey(
  pages: Pages,
  { ladders, exercises, words, keyTitle, keyNote }: Sheet,
  widest: number,
): void {
  const { doc, width } = pages;
  pages.title(keyTitle, keyNote);
  const scripted = ladders.some(({ rungs }) => rungs[0]?.script);
  const columns = scripted ? 2 : Math.min(5, Math.floor((width + GAP) / (answerWidth(widest) + GAP)));
  const answers = ladders.map((ladder) =>
    answerFigure(doc, ladder, ladder.rungs[0]?.script ? (width - GAP) / 2 : answerWidth(ladder.width)),
  );
  const lines = exercises.flatMap(({ heading, words: all }) =>
    Array.from({ length: Math.ceil(all.length / ANSWERS_ON_A_LINE) }, (_, i) => {
      const some = all.slice(ANSWERS_ON_A_LINE * i, ANSWERS_ON_A_LINE * (i + 1));
      return textFigure(
        doc,
        `${i === 0 ? `${heading}${words.colon}  ` : ""}${some.map(answerOf).join("    ")}`,
        width,
      );
    }),
  );
  pages.place(
    [
      { figures: answers, columns, gap: scripted ? TIGHT_GAP : GAP },
      { figures: lines, columns: 1, gap: 0 },
    ],
    () => pages.title(`${scripted ? words.script : words.key}, ${words.continued}`, keyNote),
  );
}

export async function drawPdf(sheet: Sheet): Promise<Uint8Array> {
  const { title, ladders } = sheet;
  const widest = ladders.reduce((most, ladder) => Math.max(most, ladder.width), 0);
  if (widest > MOST_LETTERS) throw puzzleError({ kind: "does-not-fit", what: "word", most: MOST_LETTERS });
  if (
    title.length > LONGEST_TITLE ||
    Math.max(sheet.keyNote.length, sheet.instructions.length / 3) > 2 * LONGEST_TITLE
  ) {
    throw puzzleError({ kind: "does-not-fit", what: "title", most: LONGEST_TITLE });
  }
  const fonts = fontsFor(sheet);
  const doc = new PDFDocument({
    size: sheet.paper.toUpperCase(),
    margin: 0,
    info: { Title: title, Creator: "word-ladder", ...(sheet.notice && { Subject: sheet.notice }) },
  });
  for (const [name, font] of Object.entries(fonts)) doc.registerFont(name, font);
  const pages = new Pages(doc, sheet);
  drawPuzzles(pages, sheet, widest);
  pages.next();
  drawKey(pages, sheet, widest);
  pages.footer();
  doc.end();
  return buffer(doc);
}
