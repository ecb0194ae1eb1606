// All that a figure needs of whatever it is drawn on. Sizes are in points, and y runs down the page.

export type Face = "regular" | "bold" | "early";

export type Ink = "ink" | "accent" | "muted" | "shade" | "paper";

/** Each ink as red, green and blue from 0 to 255, or as one grey. */
export type Palette = Readonly<Record<Ink, readonly number[]>>;

export const COLOURS: Palette = {
  ink: [17, 17, 17],
  accent: [22, 57, 90],
  muted: [51, 51, 51],
  shade: [236, 236, 236],
  paper: [255, 255, 255],
};

export interface Type {
  face: Face;
  size: number;
  ink?: Ink;
  /** With no ligature, which would draw two letters as one. */
  unjoined?: true;
}

export interface Paint {
  fill?: Ink;
  evenOdd?: boolean;
  stroke?: Ink;
  width?: number;
  /** The length of each dash and gap. */
  dash?: number;
  round?: true;
}

/** As a PDF names them. A `Div` holds others, and the rest hold drawing. */
export type Role = "Div" | "H1" | "H2" | "P" | "Figure";

export interface Pen {
  /** `outline` is in SVG's notation. */
  path(outline: string, paint: Paint): void;
  /** One line, from the left end of its baseline. */
  text(line: string, x: number, y: number, type: Type): void;
  /** Draws from another origin, and at another scale. */
  at(x: number, y: number, draw: () => void, scale?: number): void;
  /** Draws the next thing to be read. A `Figure` is read as its `label`, and what has no role is passed over. */
  tag(role: Role, draw: () => void, label?: string): void;
}

/** Something that is drawn from the origin. It is measured first, so that it can be placed whole. */
export interface Figure {
  height: number;
  draw(pen: Pen): void;
}

/** A number as an outline has it. A hundredth of a point is finer than a printer draws. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

export const line = (x: number, y: number, toX: number, toY: number): string =>
  `M${rounded(x)} ${rounded(y)}L${rounded(toX)} ${rounded(toY)}`;

/** A square whose `radius` is half its side is a circle. */
export function rectangle(x: number, y: number, width: number, height: number, radius = 0): string {
  const [r, across, down] = [radius, width - 2 * radius, height - 2 * radius].map(rounded) as [
    number,
    number,
    number,
  ];
  const corner = (right: number, below: number): string =>
    r ? `a${r} ${r} 0 0 1 ${right * r} ${below * r}` : "";
  return `M${rounded(x + r)} ${rounded(y)}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}
