import { SHEET_FORMATS, USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { setsToPrint } from "../input/puzzles.js";
import { checkSaveFlag, saveFlaggedSet, saveSheet } from "../output/puzzles.js";
import { chosenFormat, isStandardOutput } from "../output/save.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

/** Where the puzzles and their key are made apart, both must come from one set. */
function partingNotes(
  { save, from, ladder, seed, noKey, keyOnly }: Flags,
  format: string,
  { surface }: Terminal,
): string[] {
  const isFixed = from || ladder;
  if (keyOnly)
    return isFixed || seed !== undefined
      ? []
      : [
          "this is the key to a new set. For one that you have printed, add its --seed, or take its puzzle file with --from",
        ];
  if (!noKey && format !== "svg") return [];
  // A saved file is the sure way, since the files to exclude may have changed by then.
  const same = save
    ? `use ${surface.control("from", save)}`
    : `give the same flags${isFixed ? "" : " and seed"}`;
  return [`this has no key. For the answers, ${same} with --key-only, and another name for -o`];
}

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = flags.as && "-" } = flags;
  const usual = output && isStandardOutput(output) ? "pdf" : undefined;
  const format = output && (chosenFormat(output, flags.as, SHEET_FORMATS) ?? usual);
  if (!format)
    throw misuse(
      "give -o a name that ends in .pdf, .html, .csv or .svg, or give --as a format for standard output.",
    );
  checkSaveFlag(flags, output);
  const sets = await setsToPrint(flags, terminal, format === "svg" ? 1 : USUAL_PUZZLES);
  const key = flags.noKey ? "without" : flags.keyOnly ? "only" : undefined;
  await saveSheet(sets, output, format, { ...flags, clues: !flags.noClues, key }, terminal);
  await saveFlaggedSet(sets, flags, terminal);
  await terminal.note(partingNotes(flags, format, terminal));
  return DONE;
}
