// Lays figures out on pages, row by row. No figure is split: one that is too tall is drawn smaller.
import { puzzleError } from "../../errors/index.js";
import { ACCENT, type Figure, INK, MUTED } from "../figures/ladder.js";
import type { Sheet } from "../model.js";

const MARGIN = 42;
const FOOTER = 14;
export const GAP = 20;
const SMALLEST_SCALE = 0.38;

/** Figures in rows. One that is `alone` starts a page. */
export interface Grid {
  figures: readonly Figure[];
  columns: number;
  gap: number;
  alone?: boolean;
}

function rowsOf({ figures, columns }: Grid): { row: Figure[]; height: number }[] {
  return Array.from({ length: Math.ceil(figures.length / columns) }, (_, i) => {
    const row = figures.slice(i * columns, (i + 1) * columns);
    return { row, height: Math.max(...row.map(({ height }) => height)) };
  });
}

export const heightOf = (grids: readonly Grid[]): number =>
  grids.reduce((sum, grid) => rowsOf(grid).reduce((rows, { height }) => rows + height + grid.gap, sum), 0);

export class Pages {
  readonly width: number;
  readonly #bottom: number;
  #y = MARGIN;
  #count = 1;

  constructor(
    readonly doc: PDFKit.PDFDocument,
    private readonly sheet: Sheet,
  ) {
    this.width = doc.page.width - 2 * MARGIN;
    this.#bottom = doc.page.height - MARGIN - FOOTER;
  }

  next(): void {
    this.footer();
    this.doc.addPage();
    this.#count++;
    this.#y = MARGIN;
  }

  footer(): void {
    const options = { width: this.width, align: "center" } as const;
    this.doc
      .font("regular")
      .fontSize(8.5)
      .fillColor(MUTED)
      .text(String(this.#count), MARGIN, this.#bottom + FOOTER, options);
  }

  /** Every page of puzzles has these, since pages come apart in a classroom. */
  nameAndDate(): void {
    const { doc, width } = this;
    doc.font("regular").fontSize(10.5).fillColor(INK).lineWidth(0.6).strokeColor(MUTED);
    for (const [label, from, to] of [
      [this.sheet.words.name, 0, 0.62],
      [this.sheet.words.date, 0.66, 1],
    ] as const) {
      const x = MARGIN + from * width;
      doc.text(label, x, this.#y, { lineBreak: false });
      doc
        .moveTo(x + doc.widthOfString(label) + 6, this.#y + 12)
        .lineTo(MARGIN + to * width, this.#y + 12)
        .stroke();
    }
    this.#y += 26;
  }

  title(title: string, note: string): void {
    const { doc, width } = this;
    const size = title.length > 70 ? 15 : title.length > 36 ? 19 : 25;
    doc
      .font("bold")
      .fontSize(size)
      .fillColor(ACCENT)
      .text(title, MARGIN, this.#y, { width, lineGap: -size / 4 });
    doc
      .font("regular")
      .fontSize(this.sheet.large ? 13 : 10.5)
      .fillColor(INK)
      .text(note, MARGIN, doc.y + 6, { width, lineGap: -1 });
    this.#y = doc.y + 14;
  }

  /** The height that is left on this page. */
  get room(): number {
    return this.#bottom - this.#y;
  }

  /** The first row stays on the page that has the title, even if it must be drawn smaller. `shrink` scales them all. */
  place(grids: readonly Grid[], onNewPage: () => void, shrink = 1): void {
    for (const [at, grid] of grids.entries()) {
      const { columns, gap, alone } = grid;
      const stride = (this.width + GAP) / columns;
      for (const [r, { row, height }] of rowsOf(grid).entries()) {
        if (at + r > 0 && (alone || height * shrink > this.room)) {
          this.next();
          onNewPage();
        }
        for (const [i, figure] of row.entries()) {
          const scale = Math.min(shrink, this.room / figure.height);
          if (scale < SMALLEST_SCALE) throw puzzleError({ kind: "too-tall", puzzle: r * columns + i + 1 });
          this.doc
            .save()
            .translate(MARGIN + i * stride, this.#y)
            .scale(scale);
          figure.draw();
          this.doc.restore();
        }
        this.#y += (height + gap) * shrink;
      }
    }
  }
}
