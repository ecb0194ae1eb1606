import { daily } from "../../puzzle/index.js";
import { DONE } from "../exit.js";
import type { Flags } from "../flags.js";
import { puzzleHeading, solutionLines } from "../render/puzzles.js";
import type { Terminal } from "../terminal.js";

export async function run(
  _: string[],
  { date, days, json, solution }: Flags,
  terminal: Terminal,
): Promise<number> {
  const file = daily({ date, days });
  const lines = file.puzzles.flatMap((puzzle) => [
    `${puzzle.date}  ${puzzleHeading(puzzle)}`,
    ...(solution ? solutionLines(puzzle) : []),
  ]);
  await (json ? terminal.json(file) : terminal.print(lines));
  return DONE;
}
