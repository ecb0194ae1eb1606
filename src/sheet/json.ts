import type { AnySet } from "../puzzle/file/write.js";

/** A puzzle file laid out for a person to edit. */
export function puzzleFileText(file: AnySet): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}
