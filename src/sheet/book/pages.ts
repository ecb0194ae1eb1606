// Binds the parts of a book: their order, page numbers, running heads and margins.
import { type Fix, printingError } from "../../errors/index.js";
import type { Fonts } from "../draw/fonts.js";
import type { Pages } from "../draw/pdf-pen.js";
import type { Palette, Pen, Type } from "../draw/pen.js";
import { space } from "../figures/text.js";
import { type Design, designOf, type Page } from "./design.js";
import { type Entry, frontPages, howToPlayPages } from "./front.js";
import { keyPages } from "./key.js";
import type { Book } from "./model.js";
import { fitsAcross, sectionPages } from "./sections.js";
import { GUTTERS, INCH, MOST_PAGES, THINNEST_LINE, TRIM_NAMES } from "./trims.js";

/** A press holds no tint under a tenth. */
const BLACK: Palette = { ink: [0], accent: [0], muted: [0], shade: [224], paper: [255] };

/** From the edge of the page to the baselines of its head and its foot. */
const HEAD = 0.55 * INCH;
const FOOT = 0.42 * INCH;

export interface Bound extends Pages {
  /** The puzzles that are too long for one page. */
  continued: number[];
}

/** A page of puzzles has a foot, which says where their answers are. */
type Footed = Page & { foot?: string };

function continuedOn(pages: readonly Footed[]): number[] {
  const numbers = pages.flatMap(({ foot, puzzles = [] }) => (foot ? puzzles : []));
  return [...new Set(numbers.filter((number, i) => number === numbers[i - 1]))];
}

function checkWidths({ sheet: { ladders, large }, trim }: Book, gutter: number, fonts: Fonts): void {
  const tooWideIn = (design: Design): number | undefined =>
    ladders.find((ladder) => !fitsAcross(ladder, design))?.number;
  const puzzle = tooWideIn(designOf(trim, gutter, large, fonts));
  if (!puzzle) return;
  const wider = TRIM_NAMES.find((each) => !tooWideIn(designOf(each, gutter, large, fonts)));
  const fixes: (Fix | false | undefined)[] = [
    wider && { trim: wider },
    large && !tooWideIn(designOf(trim, gutter, false, fonts)) && { large: null },
  ];
  throw printingError({ kind: "too-wide", puzzle, fixes: fixes.filter((fix) => typeof fix === "object") });
}

function allPages(book: Book, design: Design): Footed[] {
  const { phrases, sections } = book;
  const key = keyPages(book, design);
  const parts = [
    { title: phrases.howToPlay, pages: howToPlayPages(book, design) },
    ...sections.map((each) => ({
      title: each.title,
      note: each.numbers,
      pages: sectionPages(each, book, design),
    })),
    { title: phrases.answers, pages: key },
  ];
  const entriesAfter = (before: number): Entry[] =>
    parts.map((part, i) => ({
      ...part,
      page: parts.slice(0, i).reduce((sum, { pages }) => sum + pages.length, before + 1),
    }));
  // The contents leave room for any number, so their length does not depend on their numbers.
  const entries = entriesAfter(frontPages(book, design, entriesAfter(0)).length);
  const keyAt = entries.at(-1)?.page ?? 0;
  const answeredOn = (puzzle = 0): number =>
    keyAt + key.findIndex(({ puzzles }) => puzzles?.includes(puzzle));
  const pages = [...frontPages(book, design, entries), ...parts.flatMap((part) => part.pages)].map(
    (page, i) =>
      page.puzzles && i + 1 < keyAt
        ? { ...page, foot: phrases.answersOn(answeredOn(page.puzzles[0]), answeredOn(page.puzzles.at(-1))) }
        : page,
  );
  return pages.length % 2 === 0 ? pages : [...pages, { body: space(0), isUnnumbered: true }];
}

/** A left page is headed by the book's title, and a right one by its part. */
function drawPage(pen: Pen, page: Footed, number: number, title: string, design: Design): void {
  const { fonts, width, margins, size, type } = design;
  const isRight = number % 2 === 1;
  const left = isRight ? margins.inside : margins.outside;
  const [plain, bold]: [Type, Type] = [
    { face: "regular", size: type.small },
    { face: "bold", size: type.small },
  ];
  const write = (text: string, atRight: boolean, y: number, font: Type): void =>
    pen.text(text, left + (atRight ? width - fonts.widthOf(text, font) : 0), y, font);
  if (page.part) {
    const [head = "", more] = fonts.wrap(isRight ? page.part : title, plain, width - plain.size);
    write(more ? `${head}…` : head, isRight, HEAD, plain);
  }
  pen.at(left, margins.top, () => page.body.draw(pen));
  if (page.isUnnumbered) return;
  write(String(number), isRight, size[1] - FOOT, bold);
  write(page.foot ?? "", !isRight, size[1] - FOOT, plain);
}

/** The inside margin depends on the number of pages, and that on the margin. So each margin is tried in turn. */
export function bookPages(book: Book, fonts: Fonts): Bound {
  const { title, language, notice, large } = book.sheet;
  let count = 0;
  for (const [most, gutter] of GUTTERS) {
    if (count > most) continue;
    checkWidths(book, gutter, fonts);
    const design = designOf(book.trim, gutter, large, fonts);
    const pages = allPages(book, design);
    count = pages.length;
    if (count > most) continue;
    return {
      title,
      language,
      notice,
      author: book.author,
      size: design.size,
      palette: BLACK,
      thinnest: THINNEST_LINE,
      continued: continuedOn(pages),
      pages: pages.map((page, i) => (pen) => drawPage(pen, page, i + 1, title, design)),
    };
  }
  throw printingError({ kind: "too-many-pages", pages: count, most: MOST_PAGES });
}
