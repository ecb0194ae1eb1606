import { SHEET_FORMATS, USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { generateFromFlags, loadPuzzleWords, readSets } from "../input/puzzles.js";
import { saveSheet } from "../output/puzzles.js";
import { chosenFormat, isStandardOutput } from "../output/save.js";
import type { Terminal } from "../terminal.js";
import { type Flags, flaggedLanguage } from "../usage/index.js";
export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = flags.as && "-" } = flags;
  const usual = output && isStandardOutput(output) ? "pdf" : undefined;
  const format = output && (chosenFormat(output, flags.as, SHEET_FORMATS) ?? usual);
  if (!format)
    throw misuse(
      "give -o a name that ends in .pdf, .html or .csv, or give --as a format for standard output.",
    );
  // With no list to read, or with a flag for the language of the words, this is only that of the sheet's own.
  const hasList = flags.dict || flags.words || flags.include || flags.practice;
  const reading = hasList && !flaggedLanguage(flags) ? flags : { ...flags, language: undefined };
  const sets = flags.from
    ? await readSets(flags.from, terminal)
    : [await generateFromFlags(await loadPuzzleWords(reading, terminal), reading, terminal, USUAL_PUZZLES)];
  const key = flags.noKey ? "without" : flags.keyOnly ? "only" : undefined;
  await saveSheet(sets, output, format, { ...flags, clues: !flags.noClues, key }, terminal);
  return DONE;
}
