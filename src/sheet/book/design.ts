// The margins and the sizes of type of a book, and what all its parts are made of.
import type { Fonts } from "../draw/fonts.js";
import { type Figure, line } from "../draw/pen.js";
import { type Column, paragraph, space, stack } from "../figures/text.js";
import type { Give } from "../pages/place.js";
import { INCH, TRIMS, type Trim } from "./trims.js";

/** Large print is at least 16 points throughout, and a printer takes nothing under 7. */
const TYPE = {
  usual: { least: 7.5, small: 9, key: 9.5, text: 11, heading: 13, title: 24 },
  large: { least: 16, small: 16, key: 16, text: 16, heading: 18, title: 28 },
};

/** The inside margin is this much more than a printer asks, since a solver must write near it. */
const ELBOW_ROOM = 0.3 * INCH;

/** `width` and `height` are those of the page's body. */
export interface Design extends Column {
  height: number;
  size: readonly [width: number, height: number];
  margins: Record<"top" | "outside" | "inside", number>;
  large: boolean;
  type: (typeof TYPE)["usual"];
}

export function designOf(trim: Trim, gutter: number, large: boolean, fonts: Fonts): Design {
  const size = TRIMS[trim];
  const isSmall = size[0] < 6 * INCH;
  const [top, bottom] = [(large ? 0.85 : 0.8) * INCH, (large ? 0.8 : 0.75) * INCH];
  const margins = { top, outside: (isSmall ? 0.45 : 0.55) * INCH, inside: gutter + ELBOW_ROOM };
  const width = size[0] - margins.outside - margins.inside;
  return {
    fonts,
    size,
    margins,
    large,
    width,
    height: size[1] - top - bottom,
    type: TYPE[large ? "large" : "usual"],
  };
}

/** A page, before it has its number. */
export interface Page {
  body: Figure;
  /** The part that its running head names. The first page of a part has none. */
  part?: string;
  /** The numbers of the puzzles that it sets, or answers. */
  puzzles?: number[];
  isUnnumbered?: true;
}

/** For text, which has one size. */
export const RIGID: Give = { little: 1, least: 1, most: 1 };

export const textIn = (design: Design, text: string, size = design.type.text): Figure =>
  paragraph(text, { face: "regular", size, leading: design.large ? 1.25 : 1.35 }, design);

export const headingIn = (design: Design, text: string): Figure =>
  paragraph(text, { face: "bold", size: design.type.heading, role: "H2" }, design);

/** What opens a part: its title, a rule and a note. */
export function opening(design: Design, title: string, note = ""): Figure {
  const { type, width } = design;
  const size = title.length > 40 ? type.heading : type.title;
  return stack(
    paragraph(title, { face: "bold", size, leading: 1.1, role: "H1" }, design),
    { height: 9, draw: (pen) => pen.path(line(0, 4, width, 4), { stroke: "ink", width: 1.5 }) },
    textIn(design, note, Math.max(type.least, type.text - 1)),
    space(12),
  );
}

/** The room on each page of a part. */
export const roomUnder =
  (head: Figure, { height }: Design) =>
  (page: number): number =>
    height - (page === 0 ? head.height : 0);

export const pagesUnder = (head: Figure, part: string, bodies: readonly Figure[]): Page[] =>
  bodies.map((body, i) => (i === 0 ? { body: stack(head, body) } : { body, part }));
