import { plural, quote, series } from "../../phrases/index.js";
import { bookPdf, FEWEST_PAGES, USUAL_IN_A_BOOK, wordingNotes } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { setsToPrint } from "../input/puzzles.js";
import { checkPdfPath, exerciseNotes, keeperFor } from "../output/puzzles.js";
import { formatOf, isStandardOutput, saveFile } from "../output/save.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

const MOST_NAMED = 10;

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output } = flags;
  if (!output || !(formatOf(output, ["pdf"]) || isStandardOutput(output)))
    throw misuse("give -o a name that ends in .pdf.");
  checkPdfPath(output, terminal);
  const keep = keeperFor(flags, output, terminal);
  const sets = await setsToPrint({ ...flags, graded: true }, terminal, USUAL_IN_A_BOOK);
  const { bytes, book, pages, continued } = await bookPdf(sets, { ...flags, clues: !flags.noClues });
  await keep(sets);
  await saveFile(output, bytes, terminal);
  const pairs = book.repeated.map((pair) => pair.map(quote).join(" to "));
  const size = book.trim.includes("x") ? `${book.trim} inches` : book.trim.toUpperCase();
  await terminal.note([
    ...wordingNotes(sets, { language: flags.language }, terminal.surface),
    ...exerciseNotes(sets, "A book"),
    ...(pairs.length > 0
      ? [
          `Left out ${plural(pairs.length, "puzzle")} whose pair the book has earlier: ${series(pairs, "and", MOST_NAMED)}.`,
        ]
      : []),
    ...(continued.length > 0
      ? [
          `Too long for a page of this size, and so in pieces: ${continued.length > 1 ? "puzzles" : "puzzle"} ${series(continued.map(String), "and", MOST_NAMED)}.`,
        ]
      : []),
    `saved ${plural(book.sheet.ladders.length, "puzzle")} on ${plural(pages, "page")} of ${size}${isStandardOutput(output) ? "" : ` in ${output}`}`,
  ]);
  if (pages < FEWEST_PAGES)
    terminal.complain(
      `warning: print-on-demand asks for at least ${FEWEST_PAGES} pages, and this book has ${pages}. Add more puzzles.`,
    );
  return DONE;
}
