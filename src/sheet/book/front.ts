// The pages before the puzzles: the title and its back, the contents, and how to play.
import { puzzleError } from "../../errors/index.js";
import { type Figure, line, type Pen, type Type } from "../draw/pen.js";
import { ladderFigure, spanOf } from "../figures/ladder.js";
import { baselineAt, paragraph, space, stack } from "../figures/text.js";
import { type Give, pageFigure, place, type Row, rowOf } from "../pages/place.js";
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
import { drawerFor } from "./sections.js";

/** A line of the contents. */
export interface Entry {
  title: string;
  note?: string;
  page: number;
}

/** A title is as large as lets it stand on this many lines, in whole words. */
const TITLE_LINES = 3;

/** The example, with nothing but its boxes, in the middle of the page. */
function emblem({ example, sheet: { words } }: Book, { fonts, width, type }: Design): Figure {
  const box = Math.max(26, width / 13);
  const bare = {
    ...example,
    heading: "",
    detail: "",
    rungs: example.rungs.map((rung) => ({
      ...rung,
      clue: "",
      cells: rung.cells.map((cell) => ({ ...cell, goes: false })),
    })),
  };
  const { height, draw } = ladderFigure(bare, {
    fonts,
    width,
    words,
    box,
    text: type.text,
    early: false,
    role: "H2",
    heading: [0, 0],
  });
  return { height, draw: (pen) => pen.at((width - spanOf(bare, box)) / 2, 0, () => draw(pen)) };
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
  if (!middle) throw puzzleError({ kind: "overfull-page", page: "title" });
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
  if (lines.height > design.height) throw puzzleError({ kind: "overfull-page", page: "imprint" });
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

function partOf(title: string, rows: readonly Row[], design: Design, give: Give, spread: number): Page[] {
  const head = opening(design, title);
  return pagesUnder(
    head,
    title,
    place(rows, roomUnder(head, design), give).map((page) => pageFigure(page, spread)),
  );
}

export function howToPlayPages(book: Book, design: Design): Page[] {
  const { sheet, phrases, example } = book;
  const gap = 0.6 * design.type.text;
  const text = (words: string, after = gap): Row => rowOf(() => textIn(design, words), { gap: after });
  const headed = (heading: string, figure: Row["at"]): Row =>
    rowOf((zoom) => stack(headingIn(design, heading), space(gap / 2), figure(zoom)), { gap });
  const drawn = drawerFor([example], book, design);
  const [tip = "", ...tips] = phrases.tips;
  const rows = [
    text(`${phrases.what} ${sheet.instructions}`, 2 * gap),
    headed(phrases.example, (zoom) => drawn({ ...example, heading: "", detail: "" }, zoom)),
    text(phrases.explained, 2 * gap),
    headed(phrases.stuck, () => textIn(design, tip)),
    ...[...tips, sheet.others].filter(Boolean).map((each) => text(each)),
  ];
  return partOf(phrases.howToPlay, rows, design, { ...RIGID, least: 0.7 }, 3);
}

/** The title, its back and the contents. */
export function frontPages(book: Book, design: Design, entries: readonly Entry[]): Page[] {
  const rows = entries.map((entry) =>
    rowOf(() => entryFigure(entry, design), { gap: 0.8 * design.type.text }),
  );
  return [
    titlePage(book, design),
    imprintPage(book, design),
    ...partOf(book.phrases.contents, rows, design, RIGID, 12),
  ];
}
