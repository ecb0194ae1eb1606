import type { Sheet } from "./shapes.js";
import { keepStorage, savedSheets } from "./stores.js";

/** Of the sheets that their links can make again. One with edits is kept until it is deleted. */
const KEPT_UNEDITED = 10;

/** Saves a sheet as the latest. */
export function saveSheet(sheet: Sheet): void {
  savedSheets.update(({ sheets }) => {
    const all = [sheet, ...sheets.filter(({ id }) => id !== sheet.id)];
    const old = all.filter(({ file }) => !file).slice(KEPT_UNEDITED);
    return { sheets: all.filter((each) => !old.includes(each)) };
  });
  if (sheet.file) keepStorage();
}

export function deleteSheet(id: string): void {
  savedSheets.update(({ sheets }) => ({ sheets: sheets.filter((sheet) => sheet.id !== id) }));
}
