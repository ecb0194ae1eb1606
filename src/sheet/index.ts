// A puzzle file as a sheet, a book or pictures.

import type { AnySet } from "../puzzle/file/write.js";
import type { BookOptions } from "./book/model.js";
import { sheetOf } from "./model.js";
import type { Sets, SheetOptions } from "./options.js";
import type { PrintedBook } from "./pdf.js";

export * from "./book/trims.js";
export * from "./browser.js";
export * from "./font-files.js";
export type { PrintedBook };

/** The sheet and its key as a PDF. This needs Node; the rest of the entry runs in a browser too. */
export async function sheetPdf(file: Sets, options: SheetOptions = {}): Promise<Uint8Array> {
  return (await import("./pdf.js")).drawSheet(sheetOf(file, options));
}

export const bookPdf = async (sets: readonly AnySet[], options: BookOptions): Promise<PrintedBook> =>
  (await import("./pdf.js")).drawBook(sets, options);
