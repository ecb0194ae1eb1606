import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { type Fonts, UNJOINED } from "./fonts.js";
import type { Ink, Paint, Palette, Pen, Role, Type } from "./pen.js";

/** Pages that have been laid out, and what is said of them all. */
export interface Pages {
  title: string;
  author?: string;
  language: string;
  /** The licence of its pictures, if it has any. */
  notice: string;
  size: readonly [width: number, height: number];
  palette: Palette;
  /** No line is drawn thinner. */
  thinnest: number;
  pages: ((pen: Pen) => void)[];
}

class PdfPen implements Pen {
  #parent: PDFKit.PDFStructureElement;
  #isTagged = false;
  #scale = 1;

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
    private readonly pages: Pages,
  ) {
    this.#parent = doc.struct("Document");
    doc.addStructure(this.#parent);
  }

  /** PDFKit writes a grey as three colours, which a press would mix from all its inks. */
  #dip(ink: Ink, use: "fill" | "stroke"): void {
    const parts = this.pages.palette[ink].map((part) => (part / 255).toFixed(3));
    const operator = parts.length === 1 ? "g" : "rg";
    this.doc.addContent(`${parts.join(" ")} ${use === "fill" ? operator : operator.toUpperCase()}`);
  }

  /** A PDF calls whatever is not to be read an artifact. */
  #mark(draw: () => void): void {
    if (!this.#isTagged) this.doc.markContent("Artifact");
    draw();
    if (!this.#isTagged) this.doc.endMarkedContent();
  }

  path(outline: string, { fill, evenOdd, stroke, width = 1, dash, round }: Paint): void {
    const { doc } = this;
    this.#mark(() => {
      doc.save();
      if (fill) this.#dip(fill, "fill");
      if (stroke) this.#dip(stroke, "stroke");
      if (stroke) doc.lineWidth(Math.max(width, this.pages.thinnest / this.#scale));
      if (dash) doc.dash(dash, { space: dash });
      if (round) doc.lineCap("round");
      doc.path(outline);
      if (fill && stroke) doc.fillAndStroke();
      else if (fill) doc.fill(evenOdd ? "even-odd" : "nonzero");
      else doc.stroke();
      doc.restore();
    });
  }

  text(line: string, x: number, y: number, type: Type): void {
    if (!line) return;
    this.fonts.note(line, type);
    const features = type.unjoined && ({ ...UNJOINED } as unknown as PDFKit.Mixins.OpenTypeFeatures[]);
    this.#mark(() => {
      this.#dip(type.ink ?? "ink", "fill");
      this.doc
        .font(type.face)
        .fontSize(type.size)
        .text(line, x, y, { lineBreak: false, baseline: "alphabetic", features });
    });
  }

  at(x: number, y: number, draw: () => void, scale = 1): void {
    const outer = this.#scale;
    this.#scale *= scale;
    this.doc.save().transform(scale, 0, 0, scale, x, y);
    draw();
    this.doc.restore();
    this.#scale = outer;
  }

  tag(role: Role, draw: () => void, label?: string): void {
    const [parent, element] = [this.#parent, this.doc.struct(role, { alt: label })];
    parent.add(element);
    this.#parent = element;
    this.#isTagged = role !== "Div";
    if (this.#isTagged) element.add(this.doc.markStructureContent(role));
    draw();
    if (this.#isTagged) this.doc.endMarkedContent();
    this.#isTagged = false;
    this.#parent = parent;
    element.end();
  }
}

/** Throws if the pages have a character that the fonts lack, which would print as a box. */
export function pdfOf(pages: Pages, fonts: Fonts): Promise<Uint8Array> {
  const { title, author, language, notice, size } = pages;
  const doc = new PDFDocument({
    size: [...size],
    margin: 0,
    autoFirstPage: false,
    pdfVersion: "1.5",
    tagged: true,
    lang: language,
    displayTitle: true,
    info: {
      Title: title,
      Creator: "word-ladder",
      ...(author && { Author: author }),
      ...(notice && { Subject: notice }),
    },
  });
  for (const [face, file] of Object.entries(fonts.files)) doc.registerFont(face, Buffer.from(file));
  const pen = new PdfPen(doc, fonts, pages);
  for (const page of pages.pages) {
    doc.addPage();
    page(pen);
  }
  fonts.check();
  doc.end();
  return buffer(doc);
}
