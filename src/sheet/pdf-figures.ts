// The drawings on a PDF sheet. Each is measured first, so that it can be placed whole. Sizes are in points.
import { type Rung, type SheetLadder, widthOf } from "./model.js";

type Doc = PDFKit.PDFDocument;

export const INK = "#1d2433";
export const ACCENT = "#1f4e79";
export const MUTED = "#556066";
const SHADE = "#d9e8f6";
const HEADING = 26;
const RAIL = 8;
const CLUE_SIZE = 10;
const KEY_SHADE = "#bcd8f2";
const KEY_SIZE = 13;
const KEY_ROW = 19;
const ON_BASELINE = { lineBreak: false, baseline: "alphabetic" } as const;
/** A ligature would draw two letters as one. */
const UNJOINED = { features: { liga: false } } as unknown as PDFKit.Mixins.TextOptions;

/** Something that is drawn from the origin. */
export interface Figure {
  height: number;
  draw(): void;
}

/** One line of text, centred on a point by the height of its small letters. */
function centred(doc: Doc, text: string, x: number, y: number, size: number): void {
  doc.fontSize(size);
  doc.text(text, x - doc.widthOfString(text) / 2, y + size * 0.28, ON_BASELINE);
}

/** Draws a puzzle's number, and returns where it ends. */
function badge(doc: Doc, number: number): number {
  const width = Math.max(18, doc.font("bold").fontSize(10).widthOfString(String(number)) + 8);
  doc.roundedRect(0, 0, width, 18, 9).fill(ACCENT);
  centred(doc.fillColor("white"), String(number), width / 2, 9.5, 10);
  return width;
}

function box(doc: Doc, x: number, y: number, size: number, letter: string): void {
  doc
    .lineWidth(0.7)
    .rect(x, y, size, size)
    .fillAndStroke(letter ? SHADE : "white", INK);
  if (letter) centred(doc.fillColor(INK).font("bold"), letter, x + size / 2, y + size / 2, size * 0.66);
}

function heading(doc: Doc, ladder: SheetLadder, width: number): void {
  const x = badge(doc, ladder.number) + 6;
  const detail = doc.font("regular").fontSize(9).widthOfString(ladder.detail) + 8;
  const natural = doc.font("bold").fontSize(12).widthOfString(ladder.heading);
  const used = Math.min(natural, width - x - detail);
  doc
    .fillColor(INK)
    .fontSize((12 * used) / natural)
    .text(ladder.heading, x, 13, ON_BASELINE);
  doc
    .fillColor(MUTED)
    .font("regular")
    .fontSize(9)
    .text(ladder.detail, x + used + 8, 13, ON_BASELINE);
}

/** A ladder to fill in: two rails, a box for each letter, and a clue beside each rung. */
export function puzzleFigure(doc: Doc, ladder: SheetLadder, width: number, widest: number): Figure {
  const size = Math.min(25, (width * 0.56 - 2 * RAIL) / widest);
  const span = widthOf(ladder) * size + 2 * RAIL;
  const text = { width: width - span - 9, lineGap: -2.5, height: Infinity };
  const heightOf = (font: string, words: string): number =>
    words ? doc.font(font).fontSize(CLUE_SIZE).heightOfString(words, text) : 0;
  const rows = ladder.rungs.map((rung: Rung) => {
    const [rule, clue] = [heightOf("bold", rung.rule), heightOf("regular", rung.clue)];
    return { rung, rule, words: rule + clue, height: Math.max(size + 6, rule + clue + 5) };
  });
  const height = rows.reduce((sum, row) => sum + row.height, HEADING + 6);
  const draw = (): void => {
    heading(doc, ladder, width);
    doc.lineWidth(2.6).lineCap("round").strokeColor(ACCENT);
    for (const x of [1.3, span - 1.3]) doc.moveTo(x, HEADING).lineTo(x, height).stroke();
    let y = HEADING + 3;
    for (const row of rows) {
      const { letters, given, rule, clue } = row.rung;
      const middle = y + row.height / 2;
      doc
        .lineWidth(2.6)
        .moveTo(1.3, middle)
        .lineTo(span - 1.3, middle)
        .stroke(ACCENT);
      const left = (span - letters.length * size) / 2;
      for (const [i, letter] of letters.entries()) {
        box(doc, left + i * size, middle - size / 2, size, given ? letter : "");
      }
      const top = middle - row.words / 2 - 1.5;
      doc.fontSize(CLUE_SIZE);
      if (rule)
        doc
          .font("bold")
          .fillColor(ACCENT)
          .text(rule, span + 9, top, text);
      if (clue)
        doc
          .font("regular")
          .fillColor(INK)
          .text(clue, span + 9, top + row.rule, text);
      y += row.height;
    }
  };
  return { height, draw };
}

/** How wide the key draws a ladder of words this long. */
export const answerWidth = (letters: number): number => 16 + letters * KEY_SIZE * 0.8;

/** A solved ladder for the key. Its words are whole, to be read at a glance, with the changed letters shaded. */
export function answerFigure(doc: Doc, ladder: SheetLadder): Figure {
  const width = answerWidth(widthOf(ladder));
  const draw = (): void => {
    badge(doc, ladder.number);
    doc.font("regular").fontSize(KEY_SIZE);
    for (const [row, { letters, changed }] of ladder.rungs.entries()) {
      const y = 23 + row * KEY_ROW;
      const upTo = (i: number): number => doc.widthOfString(letters.slice(0, i).join(""), UNJOINED);
      const x = (width - upTo(letters.length)) / 2;
      doc.lineWidth(0.7).rect(0, y, width, KEY_ROW).stroke("#9aa5b1");
      for (const i of changed)
        doc.rect(x + upTo(i), y + 2, upTo(i + 1) - upTo(i), KEY_ROW - 4).fill(KEY_SHADE);
      doc.fillColor(INK).text(letters.join(""), x, y + 13.5, { ...ON_BASELINE, ...UNJOINED });
    }
  };
  return { height: 23 + ladder.rungs.length * KEY_ROW, draw };
}
