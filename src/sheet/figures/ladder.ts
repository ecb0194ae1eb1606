// The drawings on the pupil's pages of a PDF sheet. Each is measured first, so that it can be placed whole. Sizes are in points.
import type { Exercise, SheetWord } from "../exercise.js";
import { type Cell, type Picture, type SheetLadder, widthOf } from "../ladder.js";

export type Doc = PDFKit.PDFDocument;

export const INK = "#111111";
export const ACCENT = "#16395a";
export const MUTED = "#333333";
const SHADE = "#ececec";
const HEADING = 26;
const RAIL = 8;
export const BADGE = 22;
export const ON_BASELINE = { lineBreak: false, baseline: "alphabetic" } as const;

/** Something that is drawn from the origin. */
export interface Figure {
  height: number;
  draw(): void;
}

/** The sizes and the fonts of one ladder. */
export interface Style {
  width: number;
  box: number;
  text: number;
  early: boolean;
  /** A number then stands beside its ladder, and a rule on the line of its clue, where there is room. */
  tight: boolean;
  bankLabel: string;
}

/** One line of text, centred on a point by the height of its small letters. */
function centred(doc: Doc, text: string, x: number, y: number, size: number): void {
  doc.fontSize(size);
  doc.text(text, x - doc.widthOfString(text) / 2, y + size * 0.28, ON_BASELINE);
}

/** A puzzle's number, its heading and its detail. A long heading is drawn smaller. */
export function heading(doc: Doc, number: number, title: string, detail: string, width: number): void {
  const badge = Math.max(18, doc.font("bold").fontSize(10).widthOfString(String(number)) + 8);
  doc.roundedRect(0, 0, badge, 18, 9).fill(ACCENT);
  centred(doc.fillColor("white"), String(number), badge / 2, 9.5, 10);
  const room = width - badge - 14 - doc.font("regular").fontSize(9).widthOfString(detail);
  const natural = doc.font("bold").fontSize(12).widthOfString(title);
  const used = Math.min(natural, Math.max(0, room));
  if (title)
    doc
      .fillColor(INK)
      .fontSize((12 * used) / natural)
      .text(title, badge + 6, 13, ON_BASELINE);
  doc
    .fillColor(MUTED)
    .font("regular")
    .fontSize(9)
    .text(detail, badge + 6 + (title ? used + 8 : 0), 13, ON_BASELINE);
}

function box(doc: Doc, x: number, y: number, { box: size, early }: Style, cell: Cell, given: boolean): void {
  const width = widthOf([cell]) * size;
  doc.lineWidth(Math.max(0.8, size / 45));
  if (cell.tail) doc.dash(size / 10, { space: size / 10 });
  doc
    .rect(x, y, width, size)
    .fillAndStroke(given ? SHADE : "white", INK)
    .undash();
  if (cell.tail) {
    const [from, to, at] = [x - 1.5 * size, x + size / 2, y + 0.88 * size];
    doc
      .moveTo(from, at)
      .bezierCurveTo(from + size / 4, at + size * 0.52, to - size / 4, at + size * 0.52, to, at)
      .stroke(INK);
  }
  if (cell.goes) doc.rect(x, y + size - 1, width, Math.max(3, size / 8)).fill(INK);
  if (cell.marked) doc.circle(x + size * 0.17, y + size * 0.17, size * 0.09).fill(INK);
  const scale = /^[a-z]{3}/.test(cell.text) ? 0.5 : 0.66;
  if (cell.shown)
    centred(
      doc.fillColor(INK).font(early ? "early" : "bold"),
      cell.text,
      x + width / 2,
      y + size / 2,
      size * scale,
    );
}

function picture(doc: Doc, paths: Picture, x: number, y: number, size: number): void {
  doc
    .save()
    .translate(x, y)
    .scale(size / 32);
  for (const [d, evenOdd] of paths) doc.path(d).fill(INK, evenOdd ? "even-odd" : "nonzero");
  doc.restore();
}

export function bankFigure(
  doc: Doc,
  words: readonly string[],
  { width, text, early, bankLabel }: Style,
): Figure {
  if (words.length === 0) return { height: 0, draw: () => {} };
  const label =
    doc
      .font("bold")
      .fontSize(text * 0.9)
      .widthOfString(bankLabel) + 14;
  const font = (): Doc => doc.font(early ? "early" : "regular").fontSize(text * 1.15);
  const [line, options] = [words.join("    "), { width: width - label - 6, lineGap: -1, height: Infinity }];
  const height = font().heightOfString(line, options) + 6;
  const draw = (): void => {
    doc.lineWidth(0.8).dash(3, { space: 3 }).roundedRect(0, 8, width, height, 4).stroke(INK).undash();
    doc
      .font("bold")
      .fontSize(text * 0.9)
      .fillColor(INK)
      .text(bankLabel, 6, 11 + text * 1.2, ON_BASELINE);
    font().text(line, label, 11, options);
  };
  return { height: height + 8, draw };
}

/** A ladder to fill in: two rails, a box for each letter, and a clue beside each rung. */
export function puzzleFigure(doc: Doc, ladder: SheetLadder, style: Style): Figure {
  const { box: size, early, text, tight } = style;
  const [indent, top] = tight && !ladder.heading && !ladder.detail ? [BADGE, 0] : [0, HEADING];
  const width = style.width - indent;
  const span = ladder.width * size + 2 * RAIL;
  const rows = ladder.rungs.map((rung) => {
    const x = span + 9 + (rung.picture ? 1.15 * size + 6 : 0);
    const options = { width: Math.max(30, width - x), lineGap: -text / 4, height: Infinity };
    const lines = [[early ? "early" : "bold", rung.rule] as const, ["regular", rung.clue] as const].filter(
      ([, line]) => line,
    );
    const widths = lines.map(([font, line]) => doc.font(font).fontSize(text).widthOfString(line) + 6);
    const isInline = tight && widths.reduce((a, b) => a + b, 0) < options.width;
    const heights = lines.map(([font, line]) => doc.font(font).fontSize(text).heightOfString(line, options));
    const words = isInline ? (heights[0] ?? 0) : heights.reduce((a, b) => a + b, 0);
    const second = isInline ? { right: widths[0] ?? 0, down: 0 } : { right: 0, down: heights[0] ?? 0 };
    const height = Math.max(size * (early ? 1.36 : 1.24), words + (tight ? 3 : 5));
    return { rung, x, options, lines, second, words, height };
  });
  const foot = rows.reduce((sum, row) => sum + row.height, top + 6);
  const bank = bankFigure(doc, ladder.bank, { ...style, width });
  const draw = (): void => {
    heading(doc, ladder.number, ladder.heading, ladder.detail, width);
    doc.translate(indent, 0);
    doc.lineWidth(2.6).lineCap("round").strokeColor(ACCENT);
    for (const x of [1.3, span - 1.3]) doc.moveTo(x, top).lineTo(x, foot).stroke();
    let y = top + 3;
    for (const { rung, x, options, lines, second, words, height } of rows) {
      const middle = y + height / 2;
      doc
        .lineWidth(2.6)
        .moveTo(1.3, middle)
        .lineTo(span - 1.3, middle)
        .stroke(ACCENT)
        .lineCap("butt");
      const left = (span - widthOf(rung.cells) * size) / 2;
      for (const [i, cell] of rung.cells.entries())
        box(doc, left + widthOf(rung.cells.slice(0, i)) * size, middle - size / 2, style, cell, rung.given);
      if (rung.picture) picture(doc, rung.picture, span + 9, middle - 0.575 * size, 1.15 * size);
      for (const [i, [font, line]] of lines.entries()) {
        doc
          .font(font)
          .fontSize(text)
          .fillColor(INK)
          .text(line, x + i * second.right, middle - words / 2 - 1.5 + i * second.down, options);
      }
      y += height;
    }
    doc.save().translate(0, foot);
    bank.draw();
    doc.restore();
  };
  return { height: foot + bank.height, draw };
}

/** A word of an exercise: its prompt, and then its boxes or a line to write on. */
export function wordFigure(
  doc: Doc,
  { number, prompt, cells, picture: paths }: SheetWord,
  style: Style,
): Figure {
  const { width, text } = style;
  const left = prompt ? 0.48 * width : 2.6 * text;
  const options = { width: left - 6, lineGap: -2, height: Infinity };
  const font = (): Doc =>
    doc
      .font("regular")
      .fontSize(text + 1)
      .fillColor(INK);
  const label = `${number}. ${prompt}`;
  const places = cells.map((_, i) => i + cells.slice(0, i + 1).filter(({ gap }) => gap).length / 3);
  const across = (places.at(-1) ?? 0) + 1;
  const size = Math.min(style.box, (width - left) / (across + (paths ? 1.4 : 0)));
  const lines = font().heightOfString(label, options);
  const height = Math.max(lines, size * (cells.some(({ tail }) => tail) ? 1.25 : 1));
  const draw = (): void => {
    font().text(label, 0, Math.max(0, size - lines) / 2, options);
    for (const [i, cell] of cells.entries())
      box(doc, left + (places[i] ?? 0) * size, 0, { ...style, box: size }, cell, cell.shown);
    if (paths) picture(doc, paths, left + (across + 0.2) * size, -0.075 * size, 1.15 * size);
    if (cells.length === 0) doc.lineWidth(0.7).moveTo(left, height).lineTo(width, height).stroke(MUTED);
  };
  return { height, draw };
}

/** A figure under the heading of its exercise, so that no page ends between them. */
export function headed(
  doc: Doc,
  { heading: title, note }: Exercise,
  figure: Figure,
  width: number,
  shown: boolean,
): Figure {
  const draw = (): void => {
    if (shown) {
      const x = doc
        .font("bold")
        .fontSize(12)
        .fillColor(INK)
        .text(title, 0, 13, ON_BASELINE)
        .widthOfString(title);
      const natural = doc.font("regular").fontSize(10).widthOfString(note);
      doc.fontSize(Math.min(10, (10 * (width - x - 10)) / natural)).text(note, x + 10, 13, ON_BASELINE);
    }
    doc.translate(0, HEADING);
    figure.draw();
  };
  return { height: HEADING + figure.height, draw };
}
