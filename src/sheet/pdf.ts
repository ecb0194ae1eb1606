// What needs PDFKit, which takes long to load.
import { pdfOf } from "./draw/pdf-pen.js";
import { loadFonts } from "./font-files.js";
import type { Sheet } from "./model.js";
import { worksheetPages } from "./pages/worksheet.js";

export function drawSheet(sheet: Sheet): Promise<Uint8Array> {
  const fonts = loadFonts();
  return pdfOf(worksheetPages(sheet, fonts), fonts);
}
