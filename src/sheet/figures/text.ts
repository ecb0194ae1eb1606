// Words as figures, and figures put together.
import type { Fonts } from "../draw/fonts.js";
import type { Figure, Pen, Role, Type } from "../draw/pen.js";

/** The room that a figure has, and what measures its text. */
export interface Column {
  fonts: Fonts;
  width: number;
}

interface Setting extends Type {
  role?: Role;
  /** The distance between baselines, as a multiple of the size. */
  leading?: number;
  centred?: true;
}

export const space = (height: number): Figure => ({ height, draw: () => {} });

/** The baseline that puts the middle of the small letters at `y`. */
export const baselineAt = (y: number, { size }: Type): number => y + size * 0.28;

/** One line, centred on a point. */
export function centred(pen: Pen, fonts: Fonts, text: string, x: number, y: number, type: Type): void {
  pen.text(text, x - fonts.widthOf(text, type) / 2, baselineAt(y, type), type);
}

/** The type, made smaller if a line would otherwise be too long. */
export const fitted = (text: string, type: Type, { fonts, width }: Column): Type => ({
  ...type,
  size: type.size * Math.min(1, width / fonts.widthOf(text, type)),
});

export function paragraph(text: string, setting: Setting, { fonts, width }: Column): Figure {
  const { size, role = "P", leading = 1.25 } = setting;
  const lines = fonts.wrap(text, setting, width);
  if (lines.length === 0) return space(0);
  const draw = (pen: Pen): void =>
    pen.tag(role, () => {
      for (const [i, each] of lines.entries()) {
        const x = setting.centred ? (width - fonts.widthOf(each, setting)) / 2 : 0;
        pen.text(each, x, baselineAt((i + 0.5) * leading * size, setting), setting);
      }
    });
  return { height: lines.length * leading * size, draw };
}

/** Each under the one before. */
export function stack(...figures: readonly Figure[]): Figure {
  const draw = (pen: Pen): void => {
    let y = 0;
    for (const figure of figures) {
      if (figure.height > 0) pen.at(0, y, () => figure.draw(pen));
      y += figure.height;
    }
  };
  return { height: figures.reduce((sum, { height }) => sum + height, 0), draw };
}

/** Side by side, each `stride` to the right of the one before. */
export function beside(figures: readonly Figure[], stride: number): Figure {
  const draw = (pen: Pen): void => {
    for (const [i, figure] of figures.entries()) pen.at(i * stride, 0, () => figure.draw(pen));
  };
  return { height: Math.max(...figures.map(({ height }) => height)), draw };
}

export const scaled = ({ height, draw }: Figure, scale: number): Figure => ({
  height: height * scale,
  draw: (pen) => pen.at(0, 0, () => draw(pen), scale),
});
