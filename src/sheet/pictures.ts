// Each puzzle of a sheet as a picture of its own, for a newsletter or a layout program.
import { type FontSource, type Fonts, loadFonts } from "./draw/fonts.js";
import type { Figure } from "./draw/pen.js";
import { svgOf } from "./draw/svg-pen.js";
import { FRAME, type LadderStyle, ladderFigure } from "./figures/ladder.js";
import { PICTURE } from "./figures/parts.js";
import { paragraph, space, stack } from "./figures/text.js";
import { type SheetLadder, solved } from "./ladder.js";
import type { Sheet } from "./model.js";

const MARGIN = 10;
const SIZES = {
  usual: { box: 26, text: 11, heading: [13, 9.5] },
  large: { box: 36, text: 16, heading: [18, 16] },
} as const;
/** The width of the clues, and the least of a whole picture, in multiples of the size of its text. */
const CLUE_ROOM = 14;
const NARROWEST = 15;

/** Pictures of words of one length are of one width, so that next week's takes the place of this week's. */
function drawn(ladder: SheetLadder, sheet: Sheet, fonts: Fonts): string {
  const { words, early, key, own, language, notice } = sheet;
  const { box, text, heading } = SIZES[sheet.large ? "large" : "usual"];
  const hasPicture = ladder.rungs.some(({ picture }) => picture);
  const beside =
    (hasPicture ? PICTURE * box + 6 : 0) +
    (ladder.rungs.some(({ rule, clue }) => rule || clue) ? CLUE_ROOM * text : 0);
  const width = Math.max(NARROWEST * text, ladder.width * box + FRAME + beside);
  const style: LadderStyle = { fonts, width, words, early, box, text, heading, isRuled: true };
  const over = (figure: Figure): Figure => (figure.height > 0 ? stack(figure, space(text * 0.6)) : figure);
  const isAnswer = key === "only";
  const inner = stack(
    over(paragraph(own.title, { face: "bold", size: 1.4 * heading[0], ink: "accent", leading: 1.1 }, style)),
    over(paragraph(isAnswer ? "" : own.instructions, { face: "regular", size: text }, style)),
    ladderFigure(isAnswer ? { ...solved(ladder), detail: words.key } : ladder, style),
    ...(isAnswer && sheet.others
      ? [space(text * 0.6), paragraph(sheet.others, { face: "regular", size: heading[1] }, style)]
      : []),
  );
  const figure: Figure = {
    height: inner.height + 2 * MARGIN,
    draw: (pen) => pen.at(MARGIN, MARGIN, () => inner.draw(pen)),
  };
  const title = [isAnswer ? sheet.keyTitle : sheet.title, ladder.heading]
    .filter(Boolean)
    .join(`${words.colon} `);
  return svgOf(
    { figure, width: width + 2 * MARGIN, title, language, notice: hasPicture ? notice : "" },
    fonts,
  );
}

/** One that stands alone has no number. */
export async function drawPictures(sheet: Sheet, source: FontSource): Promise<string[]> {
  const fonts = await loadFonts(source);
  return sheet.ladders.map((ladder) =>
    drawn(sheet.ladders.length > 1 ? ladder : { ...ladder, number: 0 }, sheet, fonts),
  );
}
