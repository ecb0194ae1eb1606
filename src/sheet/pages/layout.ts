// What the puzzles and the key of a sheet share: rows, a title, and the pages that they fill.
import { printingError } from "../../errors/index.js";
import type { Figure } from "../draw/pen.js";
import { beside, type Column, paragraph, scaled, space, stack } from "../figures/text.js";
import type { Sheet } from "../model.js";
import { chunks, type Give, overflows, pageFigure, place, puzzlesOn, type Row, rowOf } from "./place.js";

export const GAP = 20;
export const TIGHT_GAP = 9;
const GIVE: Give = { little: 0.88, least: 0.38, most: 1.2 };

/** A sheet, with the width and the height between its margins, and the boxes of its longest word. */
export interface Layout extends Column {
  sheet: Sheet;
  height: number;
  widest: number;
}

/** A row is scaled as a whole, so a smaller one has more room for its text. */
export function rowsOf<Item>(
  items: readonly Item[],
  columns: number,
  { fonts, width }: Column,
  figureOf: (item: Item, column: Column) => Figure,
  rest: (some: Item[]) => Omit<Row, "at">,
): Row[] {
  return chunks(items, columns).map((some) =>
    rowOf((zoom) => {
      const column = { fonts, width: (width / zoom + GAP) / columns - GAP };
      return scaled(
        beside(
          some.map((item) => figureOf(item, column)),
          column.width + GAP,
        ),
        zoom,
      );
    }, rest(some)),
  );
}

export function titleFigure(layout: Layout, title: string, note: string): Figure {
  const size = title.length > 70 ? 15 : title.length > 36 ? 19 : 25;
  return stack(
    paragraph(title, { face: "bold", size, ink: "accent", leading: 1.08, role: "H1" }, layout),
    space(6),
    paragraph(note, { face: "regular", size: layout.sheet.large ? 13 : 10.5, leading: 1.23 }, layout),
    space(14),
  );
}

/** `first` stands over the rows of the first page, and `later` over those of the others. */
export function pagesOf(
  { height }: Layout,
  rows: readonly Row[],
  first: Figure,
  later: Figure,
  zoom = 1,
): Figure[] {
  const headOf = (page: number): Figure => (page === 0 ? first : later);
  const placed = place(rows, (page) => height - headOf(page).height, GIVE, zoom);
  const tooTall = placed.find(overflows);
  if (tooTall) throw printingError({ kind: "too-tall", puzzle: puzzlesOn(tooTall)[0] ?? 1 });
  return placed.length > 0 ? placed.map((page, i) => stack(headOf(i), pageFigure(page))) : [first];
}
