// The answers at the back: a line or two for each puzzle, in columns.
import type { Figure, Pen, Type } from "../draw/pen.js";
import { baselineAt, beside, type Column, paragraph, space, stack } from "../figures/text.js";
import type { SheetLadder } from "../ladder.js";
import { chunks, pageFigure, place, puzzlesOn, rowOf } from "../pages/place.js";
import { type Design, headingIn, opening, type Page, pagesUnder, RIGID, roomUnder } from "./design.js";
import type { Book } from "./model.js";

const GAP = 14;
const LEADING = 1.25;
/** The least width of a column, in multiples of the size of its type. */
const COLUMN = 16;

function answerFigure(
  { number, rungs }: SheetLadder,
  indent: number,
  size: number,
  { fonts, width }: Column,
): Figure {
  const bold: Type = { face: "bold", size };
  const words = paragraph(
    rungs.map(({ word }) => word).join("  "),
    { face: "regular", size, leading: LEADING, unjoined: true },
    { fonts, width: width - indent },
  );
  const draw = (pen: Pen): void => {
    const x = indent - 0.6 * size - fonts.widthOf(String(number), bold);
    pen.tag("P", () => pen.text(String(number), x, baselineAt((LEADING * size) / 2, bold), bold));
    pen.at(indent, 0, () => words.draw(pen));
  };
  return { height: words.height, draw };
}

export function keyPages({ sheet, sections, phrases }: Book, design: Design): Page[] {
  const { fonts, width, type } = design;
  const columns = Math.max(1, Math.floor((width + GAP) / (COLUMN * type.key + GAP)));
  const stride = (width + GAP) / columns;
  const column = { ...design, width: stride - GAP };
  const indent =
    fonts.widthOf(String(sheet.ladders.length), { face: "bold", size: type.key }) + 0.6 * type.key;
  const rows = sections.flatMap(({ title, ladders }) =>
    ladders.map((ladder, i) => {
      const answer = answerFigure(ladder, indent, type.key, column);
      const figure =
        i === 0 && sections.length > 1 ? stack(headingIn(column, title), space(3), answer) : answer;
      return rowOf(() => figure, {
        gap: (i === ladders.length - 1 ? 1.2 : 0.35) * type.key,
        puzzles: [ladder.number],
      });
    }),
  );
  const head = opening(design, phrases.answers, sheet.others);
  const pages = chunks(
    place(rows, (at) => roomUnder(head, design)(Math.floor(at / columns)), RIGID),
    columns,
  );
  const bodies = pages.map((some) =>
    beside(
      some.map((each) => pageFigure(each)),
      stride,
    ),
  );
  return pagesUnder(head, phrases.answers, bodies).map((page, i) => ({
    ...page,
    puzzles: puzzlesOn(...(pages[i] ?? [])),
  }));
}
