import { SHEET_FORMATS, USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { setsToPrint } from "../input/puzzles.js";
import { keeperFor, saveSheet } from "../output/puzzles.js";
import { chosenFormat, isStandardOutput } from "../output/save.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";
export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = flags.as && "-" } = flags;
  const usual = output && isStandardOutput(output) ? "pdf" : undefined;
  const format = output && (chosenFormat(output, flags.as, SHEET_FORMATS) ?? usual);
  if (!format)
    throw misuse(
      "give -o a name that ends in .pdf, .html, .csv or .svg, or give --as a format for standard output.",
    );
  const keep = keeperFor(flags, output, terminal);
  const sets = await setsToPrint(flags, terminal, format === "svg" ? 1 : USUAL_PUZZLES);
  await keep(sets);
  const key = flags.noKey ? "without" : flags.keyOnly ? "only" : undefined;
  await saveSheet(sets, output, format, { ...flags, clues: !flags.noClues, key }, terminal);
  return DONE;
}
