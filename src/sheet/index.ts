// A puzzle file as HTML, CSV or PDF.

import { sheetOf } from "./model.js";
import type { Sets, SheetOptions } from "./options.js";

export * from "./browser.js";

/** The sheet and its key as a PDF. This needs Node; the rest of the entry runs in a browser too. */
export async function sheetPdf(file: Sets, options: SheetOptions = {}): Promise<Uint8Array> {
  return (await import("./pdf.js")).drawSheet(sheetOf(file, options));
}
