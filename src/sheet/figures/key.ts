// The answers on the key of a sheet.
import { type Figure, type Pen, rectangle, type Type } from "../draw/pen.js";
import type { Rung, SheetLadder } from "../ladder.js";
import { BADGE, headingFigure } from "./ladder.js";
import { type Column, fitted } from "./text.js";

const WORD: Type = { face: "regular", size: 13, unjoined: true };
const SMALL: Type = { face: "regular", size: 9 };
const HEADING = 23;
const WORD_ROW = 19;
const SCRIPT_ROW = 23;

/** How wide the key draws a ladder of words this long. */
export const answerWidth = (letters: number): number => Math.max(64, 16 + letters * WORD.size * 0.8);

/** A solved ladder, with what the teacher says if it is a chain. Its words are whole, to be read at a glance. */
export function answerFigure(ladder: SheetLadder, { fonts, width }: Column): Figure {
  const { number, keyDetail, tiles, rungs } = ladder;
  const row = tiles ? SCRIPT_ROW : WORD_ROW;
  const heading = headingFigure(
    { number, heading: "", detail: keyDetail },
    { fonts, width, heading: [12, 9] },
  );

  function drawRung(pen: Pen, { cells, script, dictation, listed }: Rung, top: number): void {
    const texts = cells.map(({ text }) => text);
    const upTo = (i: number): number => fonts.widthOf(texts.slice(0, i).join(""), WORD);
    const whole = upTo(texts.length);
    const [x, y] = [script ? width - 6 - whole : (width - whole) / 2, top + (row - WORD_ROW) / 2];
    pen.path(rectangle(0, top, width, row), { stroke: "muted", width: 0.6 });
    for (const [i, { changed }] of cells.entries())
      if (changed) pen.path(rectangle(x + upTo(i), y + 15.4, upTo(i + 1) - upTo(i), 1.7), { fill: "ink" });
    pen.tag("P", () => {
      const say = (text: string, down: number): void =>
        pen.text(text, 5, top + down, fitted(text, SMALL, { fonts, width: x - 8 }));
      if (script) say(script, dictation ? 9.5 : 14.5);
      if (dictation) say(dictation, 19.5);
      pen.text(texts.join("") + (listed ? "*" : ""), x, y + 13, WORD);
    });
  }

  const draw = (pen: Pen): void =>
    pen.tag("Div", () => {
      heading.draw(pen);
      const left = BADGE + 4;
      if (tiles)
        pen.tag("P", () =>
          pen.text(
            tiles,
            left,
            13,
            fitted(tiles, { ...SMALL, ink: "muted" }, { fonts, width: width - left }),
          ),
        );
      for (const [i, rung] of rungs.entries()) drawRung(pen, rung, HEADING + i * row);
    });
  return { height: HEADING + rungs.length * row, draw };
}
