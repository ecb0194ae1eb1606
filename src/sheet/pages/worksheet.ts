// A sheet as pages.
import { printingError } from "../../errors/index.js";
import { TRIMS } from "../book/trims.js";
import type { Fonts } from "../draw/fonts.js";
import type { Pages } from "../draw/pdf-pen.js";
import { COLOURS, type Pen } from "../draw/pen.js";
import { centred } from "../figures/text.js";
import type { Sheet } from "../model.js";
import { keyPages } from "./key.js";
import { puzzlePages } from "./puzzles.js";

const SIZES = { a4: TRIMS.a4, letter: TRIMS["8.5x11"] };
const MARGIN = 42;
const FOOTER = 14;
const MOST_LETTERS = 28;
const LONGEST_TITLE = 200;

export function worksheetPages(sheet: Sheet, fonts: Fonts): Pages {
  const { title, ladders, language, notice } = sheet;
  const widest = ladders.reduce((most, ladder) => Math.max(most, ladder.width), 0);
  if (widest > MOST_LETTERS) throw printingError({ kind: "does-not-fit", what: "word", most: MOST_LETTERS });
  if (
    title.length > LONGEST_TITLE ||
    Math.max(sheet.keyNote.length, sheet.instructions.length / 3) > 2 * LONGEST_TITLE
  )
    throw printingError({ kind: "does-not-fit", what: "title", most: LONGEST_TITLE });
  const size = SIZES[sheet.paper];
  const layout = { sheet, fonts, widest, width: size[0] - 2 * MARGIN, height: size[1] - 2 * MARGIN - FOOTER };
  const parts = [
    sheet.key === "only" ? [] : puzzlePages(layout),
    sheet.key === "without" ? [] : keyPages(layout),
  ];
  const pages = parts.flat().map((page, i) => (pen: Pen): void => {
    pen.at(MARGIN, MARGIN, () => page.draw(pen));
    centred(pen, fonts, String(i + 1), size[0] / 2, size[1] - MARGIN + 6, {
      face: "regular",
      size: 8.5,
      ink: "muted",
    });
  });
  return {
    title: sheet.key === "only" ? sheet.keyTitle : title,
    language,
    notice,
    size,
    palette: COLOURS,
    thinnest: 0,
    pages,
  };
}
