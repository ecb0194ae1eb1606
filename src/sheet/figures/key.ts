// The drawings on the key of a PDF sheet. Sizes are in points.
import type { SheetLadder } from "../ladder.js";
import { BADGE, type Doc, type Figure, heading, INK, ON_BASELINE } from "./ladder.js";

const KEY_SIZE = 13;
const KEY_ROW = 19;
const SCRIPT_ROW = 23;
/** A ligature would draw two letters as one. */
const UNJOINED = { features: { liga: false } } as unknown as PDFKit.Mixins.TextOptions;

/** How wide the key draws a ladder of words this long. */
export const answerWidth = (letters: number): number => Math.max(64, 16 + letters * KEY_SIZE * 0.8);

/** A solved ladder for the key, with what the teacher says if it is a chain. Its words are whole, to be read at a glance. */
export function answerFigure(doc: Doc, ladder: SheetLadder, width: number): Figure {
  const rowHeight = ladder.tiles ? SCRIPT_ROW : KEY_ROW;
  const room =
    width -
    14 -
    Math.max(...ladder.rungs.map(({ word }) => doc.font("regular").fontSize(KEY_SIZE).widthOfString(word)));
  /** It is drawn smaller if it is too long. */
  const line = (text: string, x: number, y: number, most: number): Doc =>
    doc.fontSize(Math.min(9, (9 * most) / doc.fontSize(9).widthOfString(text))).text(text, x, y, ON_BASELINE);
  const draw = (): void => {
    heading(doc, ladder.number, "", ladder.keyDetail, width);
    if (ladder.tiles) line(ladder.tiles, BADGE + 4, 13, width - BADGE - 4);
    for (const [row, { cells, script, dictation, listed }] of ladder.rungs.entries()) {
      const top = 23 + row * rowHeight;
      const y = top + (rowHeight - KEY_ROW) / 2;
      doc.lineWidth(0.7).rect(0, top, width, rowHeight).stroke("#555555").fillColor(INK).font("regular");
      if (script) line(script, 5, top + (dictation ? 9.5 : 14.5), room);
      if (dictation) line(dictation, 5, top + 19.5, room);
      const texts = cells.map(({ text }) => text);
      const upTo = (i: number): number =>
        doc.fontSize(KEY_SIZE).widthOfString(texts.slice(0, i).join(""), UNJOINED);
      const x = script ? width - 6 - upTo(texts.length) : (width - upTo(texts.length)) / 2;
      for (const [i, { changed }] of cells.entries())
        if (changed) doc.rect(x + upTo(i), y + 15.4, upTo(i + 1) - upTo(i), 1.7).fill(INK);
      doc
        .fontSize(KEY_SIZE)
        .text(texts.join("") + (listed ? "*" : ""), x, y + 13, { ...ON_BASELINE, ...UNJOINED });
    }
  };
  return { height: 23 + ladder.rungs.length * rowHeight, draw };
}

/** Some running text, such as the answers to the exercise. */
export function textFigure(doc: Doc, text: string, width: number): Figure {
  const font = (): Doc => doc.font("regular").fontSize(12).fillColor(INK);
  const options = { width, height: Infinity };
  return { height: font().heightOfString(text, options), draw: () => font().text(text, 0, 0, options) };
}
