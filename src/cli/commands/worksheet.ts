import { USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import type { Flags } from "../flags/index.js";
import { generateFromFlags, loadPuzzleWords, readSets } from "../input/puzzles.js";
import { savePuzzles } from "../output/puzzles.js";
import { chosenFormat, isStandardOutput } from "../output/save.js";
import type { Terminal } from "../terminal.js";

const FORMATS = ["pdf", "html", "csv"] as const;

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const {
    output = "",
    from,
    title,
    clues,
    paper,
    support,
    large,
    pictures,
    hideLevel,
    instructions,
    language,
  } = flags;
  // With no list to read, a language is only that of the sheet's own words.
  const reading =
    flags.dict || flags.words || flags.include || flags.practice ? flags : { ...flags, language: undefined };
  const format = chosenFormat(output, flags.as, FORMATS) ?? (isStandardOutput(output) ? "pdf" : undefined);
  if (!format) throw misuse("give -o a name that ends in .pdf, .html or .csv.");
  const file = from
    ? await readSets(from, terminal)
    : await generateFromFlags(await loadPuzzleWords(reading, terminal), flags, terminal, USUAL_PUZZLES);
  await savePuzzles(
    file,
    output,
    format,
    { title, clues, paper, support, large, pictures, hideLevel, instructions, language },
    terminal,
  );
  return DONE;
}
