// The words below the ladders.
import { type Figure, line, type Pen, type Type } from "../draw/pen.js";
import { boxesInWords, type Exercise, type SheetWord } from "../exercise.js";
import { box, picture, type Style } from "./parts.js";
import { type Column, fitted, paragraph } from "./text.js";

/** A word of an exercise: its prompt, and then its boxes or a line to write on. */
export function wordFigure({ number, prompt, cells, picture: paths }: SheetWord, style: Style): Figure {
  const { fonts, width, text, words } = style;
  const left = prompt ? 0.48 * width : 2.6 * text;
  const type = { face: "regular", size: text + 1, leading: 1.13 } as const;
  const label = paragraph(`${number}. ${prompt}`, type, { fonts, width: left - 6 });
  const places = cells.map((_, i) => i + cells.slice(0, i + 1).filter(({ gap }) => gap).length / 3);
  const across = (places.at(-1) ?? 0) + 1;
  const size = Math.min(style.box, (width - left) / (across + (paths ? 1.4 : 0)));
  const sized = { ...style, box: size };
  const height = Math.max(label.height, size * (cells.some(({ tail }) => tail) ? 1.25 : 1));
  const drawBoxes = (pen: Pen): void => {
    for (const [i, cell] of cells.entries())
      box(pen, left + (places[i] ?? 0) * size, 0, sized, cell, cell.shown);
  };
  const draw = (pen: Pen): void => {
    pen.at(0, Math.max(0, size - label.height) / 2, () => label.draw(pen));
    if (cells.length > 0) pen.tag("Figure", () => drawBoxes(pen), boxesInWords(cells, words));
    else pen.path(line(left, height, width, height), { stroke: "muted", width: 0.7 });
    if (paths) picture(pen, paths, left + (across + 0.2) * size, 0, sized);
  };
  return { height, draw };
}

export function exerciseHeading({ heading, note }: Exercise, { fonts, width }: Column): Figure {
  const bold: Type = { face: "bold", size: 12 };
  const x = fonts.widthOf(heading, bold) + 10;
  const draw = (pen: Pen): void => {
    pen.tag("H2", () => pen.text(heading, 0, 13, bold));
    if (note)
      pen.tag("P", () =>
        pen.text(note, x, 13, fitted(note, { face: "regular", size: 10 }, { fonts, width: width - x })),
      );
  };
  return { height: 26, draw };
}
