import { DONE } from "../exit.js";
import type { Flags } from "../flags/index.js";
import { generateFromFlags, loadPuzzleWords } from "../input/puzzles.js";
import { savePuzzles } from "../output/puzzles.js";
import { formatOf } from "../output/save.js";
import { puzzleHeading, solutionLines } from "../render/puzzles.js";
import type { Terminal } from "../terminal.js";

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { output } = flags;
  const format = formatOf(output ?? "", ["json", "jsonl", "pdf", "html", "csv"]) ?? "json";
  const file = await generateFromFlags(await loadPuzzleWords(flags, terminal), flags, terminal);
  if (output !== undefined) {
    await savePuzzles(file, output, format, {}, terminal);
  } else if (flags.json) await terminal.json(file);
  else {
    const lines = file.puzzles.flatMap((puzzle, i) => [
      `${i + 1}. ${puzzleHeading(puzzle, file)}`,
      ...solutionLines(puzzle, file),
      "",
    ]);
    await terminal.print([
      ...lines,
      ...(file.exercise ?? []).map(({ word, clue }) => `Exercise: ${word}  ${clue ?? ""}`),
      `Seed: ${file.seed}`,
    ]);
  }
  return DONE;
}
