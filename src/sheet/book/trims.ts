// The sizes of a book's pages, and what print-on-demand asks of them. Sizes are in points.

export const INCH = 72;

export const TRIMS = {
  "5x8": [5 * INCH, 8 * INCH],
  "5.5x8.5": [5.5 * INCH, 8.5 * INCH],
  "6x9": [6 * INCH, 9 * INCH],
  "8x10": [8 * INCH, 10 * INCH],
  "8.5x11": [8.5 * INCH, 11 * INCH],
  a5: [419.53, 595.28],
  a4: [595.28, 841.89],
} as const;

export type Trim = keyof typeof TRIMS;

export const TRIM_NAMES = Object.keys(TRIMS) as Trim[];

export const USUAL_TRIM: Trim = "6x9";

export const FEWEST_PAGES = 24;
export const MOST_PAGES = 828;
export const USUAL_IN_A_BOOK = 100;
export const MOST_IN_A_BOOK = 2000;

/** A thicker book loses more in its binding. Each is a number of pages, and the least inside margin up to that. */
export const GUTTERS = [
  [150, 0.375 * INCH],
  [300, 0.5 * INCH],
  [500, 0.625 * INCH],
  [700, 0.75 * INCH],
  [MOST_PAGES, 0.875 * INCH],
] as const;

export const THINNEST_LINE = 0.75;
