// What needs PDFKit, which takes long to load.
import type { AnySet } from "../puzzle/file/write.js";
import { type Book, type BookOptions, bookOf } from "./book/model.js";
import { bookPages } from "./book/pages.js";
import { loadFonts } from "./draw/fonts.js";
import { pdfOf } from "./draw/pdf-pen.js";
import { fontFile } from "./font-files.js";
import type { Sheet } from "./model.js";
import { worksheetPages } from "./pages/worksheet.js";

export interface PrintedBook {
  bytes: Uint8Array;
  book: Book;
  pages: number;
  /** The puzzles that are too long for one page. */
  continued: number[];
}

export async function drawSheet(sheet: Sheet): Promise<Uint8Array> {
  const fonts = await loadFonts(fontFile);
  return pdfOf(worksheetPages(sheet, fonts), fonts);
}

export async function drawBook(sets: readonly AnySet[], options: BookOptions): Promise<PrintedBook> {
  const [book, fonts] = [bookOf(sets, options), await loadFonts(fontFile)];
  const bound = bookPages(book, fonts);
  return { bytes: await pdfOf(bound, fonts), book, pages: bound.pages.length, continued: bound.continued };
}
