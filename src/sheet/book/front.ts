// The pages before the puzzles: the title and its back, the contents, and how to play.
import { printingError } from "../../errors/index.js";
import { type Figure, line, type Pen, type Type } from "../draw/pen.js";
import { baselineAt, paragraph, space, stack } from "../figures/text.js";
import { overflows, pageFigure, place, type Row, rowOf, zoomFor } from "../pages/place.js";
import {
  type Design,
  headingIn,
  opening,
  type Page,
  pagesUnder,
  RIGID,
  roomUnder,
  textIn,
} from "./design.js";
import type { Book } from "./model.js";
import { puzzleFigure } from "./sections.js";

/** A line of the contents. */
export interface Entry {
  title: string;
  note?: string;
  page: number;
}

/** A title is as large as lets it stand on this many lines, in whole words. */
const TITLE_LINES = 3;
/** The example shrinks this far, if that brings how to play onto one page. */
const SMALLEST_EXAMPLE = 0.7;

/** These few words would be lost on a big page, so they grow with it. */
const zoomOn = ({ width, large }: Design): number => (large ? 1 : Math.min(1.35, Math.max(1, width / 345)));

function enlarged(design: Design): Design {
  const { text, heading } = design.type;
  return {
    ...design,
    type: { ...design.type, text: text * zoomOn(design), heading: heading * zoomOn(design) },
  };
}

/** The example, with nothing but its boxes. */
function emblem(book: Book, design: Design): Figure {
  const rungs = book.example.rungs.map((rung) => ({
    ...rung,
    clue: "",
    cells: rung.cells.map((cell) => ({ ...cell, goes: false })),
  }));
  return puzzleFigure({ ...book.example, rungs }, zoomOn(design), book, design);
}

function titlePage(book: Book, design: Design): Page {
  const {
    sheet: { title },
    subtitle,
    author,
    phrases,
  } = book;
  const { fonts, width, height, type, large } = design;
  const bold = (size: number): Type => ({ face: "bold", size });
  const isWhole = (size: number): boolean =>
    fonts.wrap(title, bold(size), width).length <= TITLE_LINES &&
    title.split(/[ -]/).every((word) => fonts.widthOf(word, bold(size)) <= width);
  let size = Math.round(width / 8.5);
  while (size > type.heading + 2 && !isWhole(size)) size--;
  const centred = (text: string, setting: Type): Figure =>
    paragraph(text, { ...setting, centred: true }, design);
  const plain = Math.max(type.text, width / 26);
  const top = stack(
    paragraph(title, { ...bold(size), leading: 1.08, centred: true, role: "H1" }, design),
    space(12),
    centred(subtitle, { face: "regular", size: plain }),
    ...(large ? [space(8), centred(phrases.largePrint, bold(plain))] : []),
  );
  const foot = centred(author, { face: "regular", size: 1.25 * plain });
  const spare = (middle: Figure): number => height - top.height - middle.height - foot.height;
  const middle = [emblem(book, design), space(0)].find((each) => spare(each) > 60);
  if (!middle) throw printingError({ kind: "overfull-page", page: "title" });
  return {
    isUnnumbered: true,
    body: stack(
      space(0.28 * spare(middle)),
      top,
      space(0.24 * spare(middle)),
      middle,
      space(0.3 * spare(middle)),
      foot,
    ),
  };
}

function imprintPage({ imprint }: Book, design: Design): Page {
  const { small } = design.type;
  const lines = stack(
    ...imprint.map((text) => stack(textIn(design, text, small), space(text ? small / 3 : small))),
  );
  if (lines.height > design.height) throw printingError({ kind: "overfull-page", page: "imprint" });
  return { isUnnumbered: true, body: stack(space(design.height - lines.height), lines) };
}

function entryFigure({ title, note = "", page }: Entry, design: Design): Figure {
  const { fonts, width, type } = design;
  const bold: Type = { face: "bold", size: type.heading };
  const lines = fonts.wrap(title, bold, width - 3.5 * bold.size);
  const baseline = (i: number): number => baselineAt((i + 0.5) * 1.25 * bold.size, bold);
  const [y, right] = [baseline(lines.length - 1), width - fonts.widthOf(String(page), bold)];
  const draw = (pen: Pen): void => {
    pen.tag("P", () => {
      for (const [i, each] of lines.entries()) pen.text(each, 0, baseline(i), bold);
      pen.text(String(page), right, y, bold);
    });
    pen.path(line(right - 6, y, fonts.widthOf(lines.at(-1) ?? "", bold) + 6, y), {
      stroke: "muted",
      width: 0.75,
      dash: 1.5,
    });
  };
  return stack({ height: lines.length * 1.25 * bold.size, draw }, textIn(design, note));
}

function partOf(title: string, rows: readonly Row[], design: Design, zoom = 1): Page[] {
  const head = opening(design, title);
  const roomOn = roomUnder(head, design);
  const placed = place(
    rows,
    roomOn,
    { ...RIGID, least: SMALLEST_EXAMPLE },
    zoomFor(rows, roomOn(0), zoom, SMALLEST_EXAMPLE) ?? zoom,
  );
  if (placed.some(overflows)) throw printingError({ kind: "overfull-page", page: "instructions" });
  return pagesUnder(
    head,
    title,
    placed.map((page) => pageFigure(page, design.type.text / 2)),
  );
}

export function howToPlayPages(book: Book, given: Design): Page[] {
  const { sheet, phrases, example } = book;
  const design = enlarged(given);
  const { text: size } = design.type;
  const text = (words: string): Figure => stack(space(words ? size / 3 : 0), textIn(design, words));
  const figures: Row["at"][] = [
    () => textIn(design, `${phrases.what} ${sheet.instructions}`),
    (zoom) =>
      stack(
        headingIn(design, phrases.example),
        space(size / 2),
        puzzleFigure(example, zoom, book, design),
        space(size / 3),
        text(phrases.explained),
        text(sheet.ladders.some(({ rungs }) => rungs.some(({ rule }) => rule)) ? phrases.otherMoves : ""),
      ),
    () => stack(headingIn(design, phrases.stuck), ...[...phrases.tips, sheet.others].map(text)),
  ];
  return partOf(
    phrases.howToPlay,
    figures.map((at) => rowOf(at, { gap: size })),
    design,
    zoomOn(given),
  );
}

/** The title, its back and the contents. */
export function frontPages(book: Book, design: Design, entries: readonly Entry[]): Page[] {
  const rows = entries.map((entry) =>
    rowOf(() => entryFigure(entry, enlarged(design)), { gap: design.type.text }),
  );
  return [titlePage(book, design), imprintPage(book, design), ...partOf(book.phrases.contents, rows, design)];
}
