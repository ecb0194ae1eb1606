import { extname } from "node:path";
import { plural } from "../../phrases/index.js";
import { type AnySet, isKind, joinSets } from "../../puzzle/index.js";
import { fontFile, type SheetOptions, sheetSvgs } from "../../sheet/index.js";
import { misuse } from "../exit.js";
import type { Terminal } from "../terminal.js";
import { exerciseNotes } from "./print-notes.js";
import { isStandardOutput, saveFile } from "./save.js";

const MOST_PICTURES = 1000;

/** Several are numbered, to one width so that they sort in order. */
export async function savePictures(
  sets: readonly AnySet[],
  path: string,
  options: SheetOptions,
  terminal: Terminal,
): Promise<void> {
  const { puzzles } = joinSets(sets);
  const count = puzzles.length;
  if (count === 0) throw misuse("there is no ladder to draw. Give -o a name that ends in .pdf or .html.");
  if (count > MOST_PICTURES)
    throw misuse(
      `that would be ${plural(count, "file")}. Ask for at most ${plural(MOST_PICTURES, "puzzle")}.`,
    );
  if (count > 1 && isStandardOutput(path))
    throw misuse(
      `standard output takes one picture, and these are ${count}. Give -o a name that ends in .svg.`,
    );
  const stem = path.slice(0, path.length - extname(path).length);
  const pathOf = (i: number): string =>
    count > 1 ? `${stem}-${String(i + 1).padStart(String(count).length, "0")}${extname(path)}` : path;
  for (const [i, svg] of (await sheetSvgs(sets, options, fontFile)).entries())
    await saveFile(pathOf(i), svg, terminal);
  const what = plural(count, options.key === "only" ? "answer" : "puzzle");
  const notes = [
    ...exerciseNotes(sets, "A picture"),
    options.paper && "a picture is as large as its puzzle, so --paper is not used",
    options.support?.includes("list") &&
      "a picture has no place for this week's list, so --support list is not used",
    !options.pictures &&
      puzzles.some(({ puzzle }) => isKind(puzzle, "phonics")) &&
      "a chain is read aloud from your script, which only the key of a .pdf or .html sheet has",
    !isStandardOutput(path) && `saved ${what} in ${pathOf(0)}${count > 1 ? ` to ${pathOf(count - 1)}` : ""}`,
  ];
  await terminal.note(notes.filter((note) => typeof note === "string"));
}
