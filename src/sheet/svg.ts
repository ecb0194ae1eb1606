import type { FontSource } from "./draw/fonts.js";
import { sheetOf } from "./model.js";
import type { Sets, SheetOptions } from "./options.js";

/** A picture of each puzzle, or with `key: "only"` of its answer. The code that reads fonts is large, and loads only now. */
export async function sheetSvgs(file: Sets, options: SheetOptions, fonts: FontSource): Promise<string[]> {
  return (await import("./pictures.js")).drawPictures(sheetOf(file, options), fonts);
}
