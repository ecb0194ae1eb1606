// The pages of puzzles.
import { printingError } from "../../errors/index.js";
import type { Figure } from "../draw/pen.js";
import { FRAME, ladderFigure, usualPitch } from "../figures/ladder.js";
import { LETTER } from "../figures/parts.js";
import { beside } from "../figures/text.js";
import { hasHelp, type SheetLadder } from "../ladder.js";
import {
  chunks,
  type Give,
  heightOf,
  type Placed,
  pageFigure,
  place,
  puzzlesOn,
  rowOf,
} from "../pages/place.js";
import { type Design, opening, type Page, pagesUnder, roomUnder } from "./design.js";
import type { Book, Section } from "./model.js";

const GAP = 20;
/** The most that a gap between puzzles widens, to fill a page. */
const SPREAD = 36;
/** The usual and the largest size of a box, the least for which a page is parted into columns, and the least that can be written in. */
const BOX = { usual: 27, large: 35, most: 33, mostLarge: 39, inColumns: 20, least: 15 };
/** The width of a heading, in multiples of its size: with a puzzle's ends, and with its detail too. */
const ROOM_FOR_ENDS = 9.5;
const ROOM_FOR_DETAIL = 12;
/** The width of a clue, in multiples of its size: what it should have, and the least that it can do with. */
const CLUE_ROOM = { wanted: 8.5, least: 5.5 };
const GIVE: Give = { little: 0.96, least: 0.5, most: 1.4 };
/** A section takes the one of these that fills its pages best. Each step from the usual size must gain this much of a page. */
const ZOOMS = [1, 1.04, 0.96, 1.08, 0.92, 1.12, 0.88, 1.16, 0.84, 1.2];
const WORTH_A_STEP = 0.004;

const leastBox = ({ type }: Design): number => Math.max(BOX.least, type.least / LETTER);

const clueRoom = (ladders: readonly SheetLadder[], { type }: Design, room: keyof typeof CLUE_ROOM): number =>
  ladders.some(({ rungs }) => rungs.some(hasHelp)) ? CLUE_ROOM[room] * type.text : 0;

/** Whether a ladder can stand across the page. */
export const fitsAcross = (ladder: SheetLadder, design: Design): boolean =>
  ladder.width * leastBox(design) + FRAME + clueRoom([ladder], design, "least") <= design.width;

/** A ladder in a column of some width. */
export function puzzleFigure(
  ladder: SheetLadder,
  zoom: number,
  { sheet: { words } }: Book,
  design: Design,
  width = design.width,
): Figure {
  const { fonts, type, large } = design;
  const widest = (width - FRAME - clueRoom([ladder], design, "wanted")) / ladder.width;
  const wanted = zoom * (large ? BOX.large : BOX.usual);
  const box = Math.max(leastBox(design), Math.min(widest, wanted, large ? BOX.mostLarge : BOX.most));
  // Where the boxes can grow no wider, the rungs move apart.
  const pitch = usualPitch(false) * Math.max(1, wanted / box);
  const text = Math.max(type.least, Math.min(type.text, box / 2));
  const heading = [type.heading, type.small] as const;
  const detail = width < ROOM_FOR_DETAIL * type.heading && !ladder.rungs.some(hasHelp) ? "" : ladder.detail;
  return ladderFigure(
    { ...ladder, detail },
    { fonts, width, words, box, pitch, text, heading, early: false, isRuled: true },
  );
}

function columnsFor(ladders: readonly SheetLadder[], design: Design): number {
  const letters = Math.max(...ladders.map(({ width }) => width));
  const ladder =
    letters * Math.max(BOX.inColumns, leastBox(design)) + FRAME + clueRoom(ladders, design, "wanted");
  return Math.max(
    1,
    Math.floor((design.width + GAP) / (Math.max(ladder, ROOM_FOR_ENDS * design.type.heading) + GAP)),
  );
}

/** The mean share of their room that all pages but the last fill. */
function fillOf(pages: readonly Placed[]): number {
  const full = pages.slice(0, -1);
  return (
    full.reduce((sum, { rows, zoom, room }) => sum + heightOf(rows, zoom) / room, 0) /
    Math.max(1, full.length)
  );
}

/** A ladder that is too long for one page is in pieces, and its number comes once for each. */
export function sectionPages(
  { title, numbers, moves, ladders }: Section,
  book: Book,
  design: Design,
): Page[] {
  const head = opening(design, title, `${numbers} · ${moves}`);
  const roomOn = roomUnder(head, design);
  const columns = columnsFor(ladders, design);
  const stride = (design.width + GAP) / columns;
  const figureOf = (ladder: SheetLadder, zoom: number): Figure =>
    puzzleFigure(ladder, zoom, book, design, stride - GAP);

  function piecesOf(ladder: SheetLadder, room: number): SheetLadder[] {
    const { number, rungs } = ladder;
    const upTo = (count: number): SheetLadder => ({ ...ladder, rungs: rungs.slice(0, count) });
    let count = rungs.length;
    while (count > 0 && figureOf(upTo(count), GIVE.least).height > room) count--;
    if (count === rungs.length) return [ladder];
    if (count === 0) throw printingError({ kind: "too-tall", puzzle: number });
    count = Math.ceil(rungs.length / Math.ceil(rungs.length / count));
    return [
      upTo(count),
      ...piecesOf({ ...ladder, detail: book.sheet.words.continued, rungs: rungs.slice(count) }, room),
    ];
  }

  const pieces = ladders.flatMap((ladder, i) => piecesOf(ladder, roomOn(i < columns ? 0 : 1)));
  const rows = chunks(pieces, columns).map((some) =>
    rowOf(
      (zoom) =>
        beside(
          some.map((ladder) => figureOf(ladder, zoom)),
          stride,
        ),
      { gap: GAP, puzzles: some.map(({ number }) => number) },
    ),
  );
  // Large print is not made smaller just to save paper.
  const { placed } = ZOOMS.filter((zoom) => !design.large || zoom >= 1)
    .map((zoom, i) => {
      const pages = place(rows, roomOn, GIVE, zoom);
      const uneven = pages.filter((page) => Math.abs(page.zoom - zoom) > 0.05).length / pages.length;
      return { placed: pages, merit: fillOf(pages) - WORTH_A_STEP * i - uneven / 4 };
    })
    .reduce((best, each) => (each.merit > best.merit ? each : best));
  const bodies = placed.map((page) => pageFigure(page, SPREAD));
  return pagesUnder(head, title, bodies).map((page, i) => ({
    ...page,
    puzzles: puzzlesOn(placed[i] as Placed),
  }));
}
