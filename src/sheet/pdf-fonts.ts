import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { puzzleError } from "../errors/puzzles.js";
import type { Sheet } from "./model.js";

const load = (weight: string): Buffer =>
  readFileSync(new URL(`../../generated/SourceSans3-${weight}.ttf`, import.meta.url));

/** The two fonts of a PDF. Throws if the sheet has a character that they lack, which would print as a box. */
export function fontsFor(sheet: Sheet): { regular: Buffer; bold: Buffer } {
  const fonts = { regular: load("Regular"), bold: load("Bold") };
  const font = create(fonts.regular) as Font;
  const rungs = sheet.ladders.flatMap((ladder) =>
    ladder.rungs.map(({ letters, clue }) => letters.join("") + clue),
  );
  const missing = [...new Set([sheet.title, sheet.keyNote, ...rungs].join(""))].filter(
    (char) =>
      !font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0) && !/\p{Default_Ignorable_Code_Point}/u.test(char),
  );
  if (missing.length === 0) return fonts;
  throw puzzleError({ kind: "missing-glyphs", characters: missing });
}
