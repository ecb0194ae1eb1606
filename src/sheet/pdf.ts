// Lays the figures out on pages, row by row. No figure is split: one that is too tall is drawn smaller.
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { puzzleError } from "../errors/puzzles.js";
import { columnsOf, type Sheet, widthOf } from "./model.js";
import { ACCENT, answerFigure, answerWidth, type Figure, INK, MUTED, puzzleFigure } from "./pdf-figures.js";
import { fontsFor } from "./pdf-fonts.js";

const MARGIN = 42;
const FOOTER = 14;
const GAP = 20;
const MOST_LETTERS = 28;
const SMALLEST_SCALE = 0.38;
const LONGEST_TITLE = 200;

class Pages {
  readonly width: number;
  readonly #bottom: number;
  #y = MARGIN;
  #count = 1;

  constructor(readonly doc: PDFKit.PDFDocument) {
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
      ["Name", 0, 0.62],
      ["Date", 0.66, 1],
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
      .fontSize(10.5)
      .fillColor(INK)
      .text(note, MARGIN, doc.y + 6, { width, lineGap: -1 });
    this.#y = doc.y + 14;
  }

  grid(figures: readonly Figure[], columns: number, onNewPage: () => void): void {
    const stride = (this.width + GAP) / columns;
    for (let first = 0; first < figures.length; first += columns) {
      const row = figures.slice(first, first + columns);
      const height = Math.max(...row.map((figure) => figure.height));
      if (first > 0 && this.#y + height > this.#bottom) {
        this.next();
        onNewPage();
      }
      for (const [i, figure] of row.entries()) {
        const scale = Math.min(1, (this.#bottom - this.#y) / figure.height);
        if (scale < SMALLEST_SCALE) {
          throw puzzleError({ kind: "too-tall", puzzle: first + i + 1 });
        }
        this.doc
          .save()
          .translate(MARGIN + i * stride, this.#y)
          .scale(scale);
        figure.draw();
        this.doc.restore();
      }
      this.#y += height + GAP;
    }
  }
}

export async function drawPdf(sheet: Sheet): Promise<Uint8Array> {
  const { title, ladders } = sheet;
  const widest = ladders.reduce((most, ladder) => Math.max(most, widthOf(ladder)), 0);
  if (widest > MOST_LETTERS) throw puzzleError({ kind: "does-not-fit", what: "word", most: MOST_LETTERS });
  if (title.length > LONGEST_TITLE || sheet.keyNote.length > 2 * LONGEST_TITLE) {
    throw puzzleError({ kind: "does-not-fit", what: "title", most: LONGEST_TITLE });
  }
  const fonts = fontsFor(sheet);
  const doc = new PDFDocument({
    size: sheet.paper.toUpperCase(),
    margin: 0,
    info: { Title: title, Creator: "word-ladder" },
  });
  doc.registerFont("regular", fonts.regular).registerFont("bold", fonts.bold);
  const pages = new Pages(doc);

  const columns = columnsOf(sheet);
  const width = (pages.width + GAP) / columns - GAP;
  pages.nameAndDate();
  pages.title(title, sheet.instructions);
  pages.grid(
    ladders.map((ladder) => puzzleFigure(doc, ladder, width, widest)),
    columns,
    () => pages.nameAndDate(),
  );

  pages.next();
  pages.title(`Answer key: ${title}`, sheet.keyNote);
  const across = Math.min(5, Math.floor((pages.width + GAP) / (answerWidth(widest) + GAP)));
  pages.grid(
    ladders.map((ladder) => answerFigure(doc, ladder)),
    across,
    () => pages.title("Answer key, continued", sheet.keyNote),
  );
  pages.footer();
  doc.end();
  return buffer(doc);
}
