import { plural } from "../../phrases/index.js";
import { puzzleFileText } from "../../sheet/index.js";
import { DONE } from "../exit.js";
import { saveFile } from "../files.js";
import type { Flags } from "../flags.js";
import { generateFromFlags, loadPuzzleWords } from "../puzzle-source.js";
import { puzzleHeading, solutionLines } from "../render/puzzles.js";
import type { Terminal } from "../terminal.js";

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const file = await generateFromFlags(await loadPuzzleWords(flags, terminal), flags, terminal);
  if (flags.output !== undefined) {
    saveFile(flags.output, puzzleFileText(file));
    await terminal.note([`saved ${plural(file.puzzles.length, "puzzle")} in ${flags.output}`]);
  } else if (flags.json) await terminal.json(file);
  else {
    const lines = file.puzzles.flatMap((puzzle, i) => [
      `${i + 1}. ${puzzleHeading(puzzle, file)}`,
      ...solutionLines(puzzle, file),
      "",
    ]);
    await terminal.print([...lines, `Seed: ${file.seed}`]);
  }
  return DONE;
}
