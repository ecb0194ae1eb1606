// What ladders and exercises both have: boxes, pictures and a word bank.

import type { Phrases } from "../../languages/phrases.js";
import { type Figure, type Pen, rectangle, rounded, type Type } from "../draw/pen.js";
import { type Cell, type Picture, widthOf } from "../ladder.js";
import { baselineAt, type Column, centred, paragraph, space } from "./text.js";

/** The sizes of one ladder or exercise, and its fonts. */
export interface Style extends Column {
  words: Phrases;
  box: number;
  text: number;
  early: boolean;
}

/** The size of a letter in a box, and of a picture beside it, as parts of the box. */
export const LETTER = 0.66;
export const PICTURE = 1.15;

export function box(
  pen: Pen,
  x: number,
  y: number,
  { fonts, box: size, early }: Style,
  cell: Cell,
  given: boolean,
): void {
  const width = widthOf([cell]) * size;
  const edge = { stroke: "ink", width: Math.max(0.8, size / 45) } as const;
  pen.path(rectangle(x, y, width, size), {
    ...edge,
    fill: given ? "shade" : "paper",
    dash: cell.tail && size / 10,
  });
  if (cell.tail) {
    const bend = [0.25, 0.52, 1.75, 0.52, 2, 0].map((part) => rounded(part * size));
    pen.path(`M${rounded(x - 1.5 * size)} ${rounded(y + 0.88 * size)}c${bend.join(" ")}`, edge);
  }
  if (cell.goes) pen.path(rectangle(x, y + size - 1, width, Math.max(3, size / 8)), { fill: "ink" });
  const [corner, dot] = [0.08 * size, 0.18 * size];
  if (cell.marked) pen.path(rectangle(x + corner, y + corner, dot, dot, dot / 2), { fill: "ink" });
  const type: Type = {
    face: early ? "early" : "bold",
    size: size * (/^[a-z]{3}/.test(cell.text) ? 0.5 : LETTER),
  };
  if (cell.shown) centred(pen, fonts, cell.text, x + width / 2, y + size / 2, type);
}

/** It stands level with a box whose top is at `y`. To name it would give the answer away, so it is not read out. */
export function picture(pen: Pen, paths: Picture, x: number, y: number, { box: size }: Style): void {
  const draw = (): void => {
    for (const [outline, evenOdd] of paths) pen.path(outline, { fill: "ink", evenOdd });
  };
  pen.at(x, y - ((PICTURE - 1) / 2) * size, draw, (PICTURE * size) / 32);
}

export function bankFigure(
  label: string,
  words: readonly string[],
  { fonts, width, text, early }: Style,
): Figure {
  if (words.length === 0) return space(0);
  const bold: Type = { face: "bold", size: text * 0.9 };
  const left = fonts.widthOf(label, bold) + 14;
  const type: Type = { face: early ? "early" : "regular", size: text * 1.15 };
  const list = paragraph(words.join("    "), type, { fonts, width: width - left - 6 });
  const draw = (pen: Pen): void => {
    pen.path(rectangle(0, 8, width, list.height + 6, 4), { stroke: "ink", width: 0.8, dash: 3 });
    pen.tag("P", () => pen.text(label, 6, baselineAt(11 + 0.625 * type.size, type), bold));
    pen.at(left, 11, () => list.draw(pen));
  };
  return { height: list.height + 14, draw };
}
