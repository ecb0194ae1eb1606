// Shares rows of figures out among pages. No row is split, and no page but the last is left half empty.
import { remembered } from "../../dictionary/index.js";
import type { Figure } from "../draw/pen.js";

export interface Row {
  /** The row at some multiple of its usual size. It keeps its width. */
  at(zoom: number): Figure;
  /** The space below it. */
  gap: number;
  /** It starts a page. */
  alone?: boolean;
  /** The numbers of its puzzles. */
  puzzles?: number[];
}

/** How far the rows of a page may differ from their usual size. */
export interface Give {
  /** To take one more row onto a page that is a quarter empty. */
  little: number;
  /** To fit a tall row at all, or to save a page from being half empty. */
  least: number;
  most: number;
}

/** The rows of one page, and the size at which they are drawn. */
export interface Placed {
  rows: readonly Row[];
  zoom: number;
  room: number;
}

const STEP = 0.02;
/** Parts of a page's room. */
const SPARSE = 0.55;
const WELL_FILLED = 0.75;

export const rowOf = (at: Row["at"], rest: Omit<Row, "at">): Row => ({ at: remembered(at), ...rest });

export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

export const heightOf = (rows: readonly Row[], zoom: number): number =>
  rows.reduce((sum, row, i) => sum + row.at(zoom).height + (rows[i - 1]?.gap ?? 0) * zoom, 0);

/** The largest zoom, from `most` down to `least`, at which some rows fit. */
export function zoomFor(rows: readonly Row[], room: number, most: number, least: number): number | undefined {
  for (let zoom = most; zoom > least + STEP / 2; zoom -= STEP) if (heightOf(rows, zoom) <= room) return zoom;
  return heightOf(rows, least) <= room ? least : undefined;
}

function pageFrom(all: readonly Row[], first: number, room: number, give: Give, usual: number): Placed {
  const upTo = (count: number): Row[] => all.slice(first, first + count);
  const mayJoin = (count: number): boolean => first + count < all.length && !all[first + count]?.alone;
  let count = 1;
  while (mayJoin(count) && heightOf(upTo(count + 1), usual) <= room) count++;
  const rows = upTo(count);
  const filled = heightOf(rows, usual) / room;
  if (filled < WELL_FILLED && mayJoin(count)) {
    const zoom = zoomFor(upTo(count + 1), room, usual, filled < SPARSE ? give.least : give.little * usual);
    if (zoom) return { rows: upTo(count + 1), zoom, room };
  }
  // The last page grows only if it could not have taken another such row, and so looks like those before it.
  const isFull = mayJoin(count) || (count === 1 && filled > 0.5);
  const most = isFull && filled < (count === 1 ? WELL_FILLED : SPARSE) ? give.most : usual;
  return { rows, room, zoom: zoomFor(rows, room, most, give.least) ?? give.least };
}

/** A row that is too tall even at its smallest still gets a page, which then `overflows`. */
export function place(
  rows: readonly Row[],
  roomOn: (page: number) => number,
  give: Give,
  usual = 1,
): Placed[] {
  const pages: Placed[] = [];
  for (let first = 0; first < rows.length; first += pages.at(-1)?.rows.length ?? 1)
    pages.push(pageFrom(rows, first, roomOn(pages.length), give, usual));
  return pages;
}

export const overflows = ({ rows, zoom, room }: Placed): boolean => heightOf(rows, zoom) > room;

/** The rows of a page as one figure. Each gap may widen by up to `spread`, to bring the last row to its foot. */
export function pageFigure({ rows, zoom, room }: Placed, spread = 0): Figure {
  const height = heightOf(rows, zoom);
  const extra = Math.min(spread, (room - height) / Math.max(1, rows.length - 1));
  return {
    height: height + extra * (rows.length - 1),
    draw(pen) {
      let y = 0;
      for (const { at, gap } of rows) {
        pen.at(0, y, () => at(zoom).draw(pen));
        y += at(zoom).height + gap * zoom + extra;
      }
    },
  };
}

export const puzzlesOn = (...pages: readonly Placed[]): number[] =>
  pages.flatMap(({ rows }) => rows.flatMap(({ puzzles = [] }) => puzzles));
