import { create, type Font } from "fontkit";
import { puzzleError } from "../../errors/index.js";
import { load } from "../font-files.js";
import type { Sheet } from "../model.js";

/** The fonts of a PDF. Throws if the sheet has a character that they lack, which would print as a box. */
export function fontsFor(sheet: Sheet): Record<"regular" | "bold" | "early", Buffer> {
  const fonts = {
    regular: load("SourceSans3-Regular.ttf"),
    bold: load("SourceSans3-Bold.ttf"),
    early: load("readers-font.ttf"),
  };
  const font = create(fonts.regular) as Font;
  const rungs = sheet.ladders.flatMap((ladder) => [
    ladder.heading + ladder.tiles,
    ...ladder.rungs.map(({ word, rule, clue, script, dictation }) => word + rule + clue + script + dictation),
  ]);
  const missing = [
    ...new Set(
      [
        sheet.title,
        sheet.instructions,
        sheet.keyNote,
        ...sheet.exercises.flatMap(({ note, words }) => [
          note,
          ...words.map(({ word, prompt }) => word + prompt),
        ]),
        ...rungs,
      ].join(""),
    ),
  ].filter(
    (char) =>
      !font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0) && !/\p{Default_Ignorable_Code_Point}/u.test(char),
  );
  if (missing.length === 0) return fonts;
  throw puzzleError({ kind: "missing-glyphs", characters: missing });
}
