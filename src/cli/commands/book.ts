import { plural, quote } from "../../phrases/index.js";
import {
  bookPdf,
  FEWEST_PAGES,
  type PrintedBook,
  type Rung,
  USUAL_IN_A_BOOK,
  wordingNotes,
} from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { setsToPrint } from "../input/puzzles.js";
import { detourNotes, exerciseNotes, naming, namingPuzzles } from "../output/print-notes.js";
import { checkPdfPath, checkSaveFlag, saveFlaggedSet } from "../output/puzzles.js";
import { formatOf, isStandardOutput, saveFile } from "../output/save.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

function bookNotes(
  { book: { repeated, sheet, sets }, continued }: PrintedBook,
  { noClues }: Flags,
): string[] {
  const isPoor = ({ given, clue }: Rung): boolean =>
    !given && (!clue || clue.includes("…") || clue.startsWith(sheet.words.unscramble));
  const unclued = noClues ? [] : sheet.ladders.filter(({ rungs }) => rungs.some(isPoor));
  const pairs = repeated.map((pair) => pair.map(quote).join(" to "));
  return [
    ...detourNotes(sets, !noClues),
    ...naming(
      pairs,
      (named) => `Left out ${plural(pairs.length, "puzzle")} whose pair the book has earlier: ${named}.`,
    ),
    ...namingPuzzles(continued, (named) => `Too long for a page of this size, and so in pieces: ${named}.`),
    ...namingPuzzles(
      unclued.map(({ number }) => number),
      (named) =>
        `Check the clues of ${named}: one is missing, is cut short, or only mixes up the letters. You can write your own in the puzzle file.`,
    ),
  ];
}

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output } = flags;
  if (!output || !(formatOf(output, ["pdf"]) || isStandardOutput(output)))
    throw misuse("give -o a name that ends in .pdf.");
  checkPdfPath(output, terminal);
  checkSaveFlag(flags, output);
  const sets = await setsToPrint({ ...flags, graded: true }, terminal, USUAL_IN_A_BOOK);
  const printed = await bookPdf(sets, { ...flags, clues: !flags.noClues });
  const { bytes, book, pages } = printed;
  await saveFile(output, bytes, terminal);
  const size = book.trim.includes("x") ? `${book.trim} inches` : book.trim.toUpperCase();
  await terminal.note([
    ...wordingNotes(sets, { language: flags.language }, terminal.surface),
    ...exerciseNotes(sets, "A book"),
    ...bookNotes(printed, flags),
    `saved ${plural(book.sheet.ladders.length, "puzzle")} on ${plural(pages, "page")} of ${size}${isStandardOutput(output) ? "" : ` in ${output}`}`,
  ]);
  await saveFlaggedSet(sets, flags, terminal);
  if (pages < FEWEST_PAGES) {
    const way = flags.theme
      ? "Save several themes with generate, and join them with --from"
      : "Add more puzzles";
    terminal.complain(
      `warning: print-on-demand asks for at least ${FEWEST_PAGES} pages, and this book has ${pages}. ${way}.`,
    );
  }
  return DONE;
}
