// The key of a sheet, which for phonics chains is the teacher's script.
import type { Figure } from "../draw/pen.js";
import { answerOf } from "../exercise.js";
import { answerFigure, answerWidth } from "../figures/key.js";
import { paragraph } from "../figures/text.js";
import type { SheetLadder } from "../ladder.js";
import { GAP, type Layout, pagesOf, rowsOf, TIGHT_GAP, titleFigure } from "./layout.js";
import { chunks } from "./place.js";

const ANSWERS_ON_A_LINE = 20;

export function keyPages(layout: Layout): Figure[] {
  const { ladders, exercises, words, keyTitle, keyNote } = layout.sheet;
  const isChain = ({ tiles }: SheetLadder): boolean => tiles !== "";
  const scripted = ladders.some(isChain);
  const columns = scripted
    ? 2
    : Math.min(5, Math.floor((layout.width + GAP) / (answerWidth(layout.widest) + GAP)));
  const answers = rowsOf(
    ladders,
    columns,
    layout,
    (ladder, column) =>
      answerFigure(
        ladder,
        isChain(ladder) ? column : { ...column, width: Math.min(column.width, answerWidth(ladder.width)) },
      ),
    (some) => ({ gap: scripted ? TIGHT_GAP : GAP, puzzles: some.map(({ number }) => number) }),
  );
  const texts = exercises.flatMap(({ heading, words: all }) =>
    chunks(all, ANSWERS_ON_A_LINE).map(
      (some, i) => `${i === 0 ? `${heading}${words.colon}  ` : ""}${some.map(answerOf).join("    ")}`,
    ),
  );
  const lines = rowsOf(
    texts,
    1,
    layout,
    (text, column) => paragraph(text, { face: "regular", size: 12 }, column),
    () => ({ gap: 0 }),
  );
  const continued = `${scripted ? words.script : words.key}, ${words.continued}`;
  return pagesOf(
    layout,
    [...answers, ...lines],
    titleFigure(layout, keyTitle, keyNote),
    titleFigure(layout, continued, keyNote),
  );
}
