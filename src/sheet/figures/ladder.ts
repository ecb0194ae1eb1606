// A ladder to fill in: its heading, two rails, a box for each letter, and a clue beside each rung.
import { type Figure, line, type Pen, rectangle, type Type } from "../draw/pen.js";
import { hasHelp, type Rung, type SheetLadder, widthOf } from "../ladder.js";
import { bankFigure, box, PICTURE, picture, type Style } from "./parts.js";
import { baselineAt, beside, type Column, centred, paragraph, stack } from "./text.js";

export interface LadderStyle extends Style {
  /** The size of its heading, and of the detail after that. */
  heading: readonly [title: number, detail: number];
  /** The distance between rungs, in boxes, where it is not the usual one. */
  pitch?: number;
  /** A number then stands beside its ladder, and a rule on the line of its clue, where there is room. */
  tight?: boolean;
  /** The detail then stands at the far end of the column, a line leads to it, and a ladder with no clues is centred. */
  isRuled?: boolean;
}

/** From a rail to the boxes, and to the clues. */
const RAIL = 8;
const BESIDE = 9;
const RAIL_WIDTH = 2.6;
export const BADGE = 22;

export const usualPitch = (early: boolean): number => (early ? 1.36 : 1.24);

/** The width of a ladder, from rail to rail. */
const spanOf = ({ width }: SheetLadder, box: number): number => width * box + 2 * RAIL;

/** What a ladder takes of its column, beside its boxes and its clues. */
export const FRAME = 2 * RAIL + BESIDE;

/** A puzzle's number, unless that is 0, its heading and its detail. */
export function headingFigure(
  { number, heading, detail }: Pick<SheetLadder, "number" | "heading" | "detail">,
  { fonts, width, isRuled, heading: [size, small] }: Column & Pick<LadderStyle, "heading" | "isRuled">,
): Figure {
  const [bold, plain]: [Type, Type] = [
    { face: "bold", size },
    { face: "regular", size: small, ink: "muted" },
  ];
  const digits: Type = { face: "bold", size: Math.max(small, size / 1.2), ink: "paper" };
  const row = 1.5 * size;
  const badge = Math.max(row, fonts.widthOf(String(number), digits) + size * 0.7);
  const left = number ? badge + size / 2 : 0;
  const lines = fonts.wrap(heading, bold, width - left);
  const after = heading ? fonts.widthOf(lines.at(-1) ?? "", bold) + size * 0.7 : 0;
  const isAfter = !heading || after + fonts.widthOf(detail, plain) <= width - left;
  const far = width - fonts.widthOf(detail, plain);
  const more = Math.max(0, lines.length - 1) + Number(!isAfter && detail !== "");
  const baseline = (i: number): number => baselineAt(row / 2 + i * size * 1.15, bold) + size / 20;
  const draw = (pen: Pen): void => {
    if (number) pen.path(rectangle(0, 0, badge, row, row / 2), { fill: "accent" });
    pen.tag("H2", () => {
      if (number) centred(pen, fonts, String(number), badge / 2, row * 0.53, digits);
      for (const [i, each] of lines.entries()) pen.text(each, left, baseline(i), bold);
      pen.text(detail, !isAfter ? left : isRuled ? far : left + after, baseline(more), plain);
    });
    const [from, y] = [left + after, baseline(more) - small * 0.28];
    if (isRuled && detail && isAfter && far - from > 2 * size)
      pen.path(line(from, y, far - 0.7 * size, y), { stroke: "muted", width: 0.75 });
  };
  return { height: row + more * size * 1.15, draw };
}

/** What a rung says to do, and its clue. */
function wordsOf({ rule, clue }: Rung, { fonts, width, text: size, early, tight }: LadderStyle): Figure {
  const [bold, plain] = [early ? "early" : "bold", "regular"].map(
    (face) => ({ face, size, leading: 1.08 }) as Type,
  ) as [Type, Type];
  const figures = [paragraph(rule, bold, { fonts, width }), paragraph(clue, plain, { fonts, width })];
  const stride = fonts.widthOf(rule, bold) + 6;
  return tight && rule && stride + fonts.widthOf(clue, plain) < width
    ? beside(figures, stride)
    : stack(...figures);
}

function rungFigure(rung: Rung, span: number, style: LadderStyle): Figure {
  const { box: size, early, tight, pitch = usualPitch(early) } = style;
  const { cells, given, picture: paths } = rung;
  const x = span + BESIDE + (paths ? PICTURE * size + 6 : 0);
  const words = wordsOf(rung, { ...style, width: Math.max(30, style.width - x) });
  const height = Math.max(size * pitch, words.height + (tight ? 3 : style.text / 2));
  const [middle, left] = [height / 2, (span - widthOf(cells) * size) / 2];
  const drawBoxes = (pen: Pen): void => {
    pen.path(line(RAIL_WIDTH / 2, middle, span - RAIL_WIDTH / 2, middle), {
      stroke: "accent",
      width: RAIL_WIDTH,
    });
    for (const [i, cell] of cells.entries())
      box(pen, left + widthOf(cells.slice(0, i)) * size, middle - size / 2, style, cell, given);
  };
  const label = cells.every(({ shown }) => shown) ? rung.word : style.words.blankBoxes(cells.length);
  const draw = (pen: Pen): void => {
    pen.tag("Figure", () => drawBoxes(pen), label);
    if (paths) picture(pen, paths, span + BESIDE, middle - size / 2, style);
    if (words.height > 0) pen.at(x, middle - words.height / 2, () => words.draw(pen));
  };
  return { height, draw };
}

export function ladderFigure(ladder: SheetLadder, style: LadderStyle): Figure {
  const heading = headingFigure(ladder, style);
  const isBare = !ladder.heading && !ladder.detail;
  const isBeside = style.tight && isBare;
  const span = spanOf(ladder, style.box);
  const indent = isBeside
    ? BADGE
    : style.isRuled && !ladder.rungs.some(hasHelp)
      ? (style.width - span) / 2
      : 0;
  const top = isBeside || (isBare && !ladder.number) ? 0 : heading.height + style.heading[0] * 0.65;
  const within = { ...style, width: style.width - indent };
  const rungs = stack(...ladder.rungs.map((rung) => rungFigure(rung, span, within)));
  const bank = bankFigure(style.words.bank, ladder.bank, within);
  const foot = top + rungs.height + 6;
  const rails = [RAIL_WIDTH / 2, span - RAIL_WIDTH / 2].map((x) => line(indent + x, top, indent + x, foot));
  const draw = (pen: Pen): void =>
    pen.tag("Div", () => {
      if (ladder.number || !isBare) heading.draw(pen);
      pen.path(rails.join(""), { stroke: "accent", width: RAIL_WIDTH, round: true });
      pen.at(indent, top + 3, () => rungs.draw(pen));
      pen.at(indent, foot, () => bank.draw(pen));
    });
  return { height: foot + bank.height, draw };
}
