import { type PuzzleFile, readPuzzleFile } from "../../puzzle/index.js";
import { USUAL_PUZZLES } from "../../sheet/index.js";
import { DONE, misuse } from "../exit.js";
import { readInput } from "../files.js";
import type { Flags } from "../flags.js";
import { formatOf, isStandardOutput } from "../output.js";
import { savePuzzles } from "../puzzle-output.js";
import { generateFromFlags, loadPuzzleWords } from "../puzzle-source.js";
import type { Terminal } from "../terminal.js";

const FORMATS = ["pdf", "html", "csv"] as const;

/** Several sets as one. It keeps the first title, and every seed. */
function joined(a: PuzzleFile, b: PuzzleFile): PuzzleFile {
  return {
    ...b,
    ...a,
    seed: [a.seed, b.seed].filter(Boolean).join(", "),
    puzzles: [...a.puzzles, ...b.puzzles],
    printed: { ...b.printed, ...a.printed },
    caveats: [...(a.caveats ?? []), ...(b.caveats ?? [])],
  };
}

async function readSets(paths: readonly string[], terminal: Terminal): Promise<PuzzleFile> {
  const sets: PuzzleFile[] = [];
  for (const path of paths) {
    const { bytes, name } = await readInput(path, "the puzzles", terminal);
    sets.push(await readPuzzleFile(bytes, { name }));
  }
  return sets.reduce(joined);
}

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output = "", from, title, clues, paper } = flags;
  const named = formatOf(output, FORMATS);
  const format =
    FORMATS.find((each) => each === flags.as) ?? named ?? (isStandardOutput(output) ? "pdf" : undefined);
  if (!format) throw misuse("give -o a name that ends in .pdf, .html or .csv.");
  if (named && named !== format)
    throw misuse(`--as ${format} does not go with a .${named} file. Leave --as out.`);
  const file = from
    ? await readSets(from, terminal)
    : await generateFromFlags(await loadPuzzleWords(flags, terminal), flags, terminal, USUAL_PUZZLES);
  await savePuzzles(file, output, format, { title, clues, paper }, terminal);
  return DONE;
}
