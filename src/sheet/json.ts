import type { AnyPuzzle, PuzzleFile } from "../puzzle/types.js";

/** A puzzle file laid out for a person to edit. */
export function puzzleFileText(file: PuzzleFile<AnyPuzzle>): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}
