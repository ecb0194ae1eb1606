import type { Puzzle } from "../../puzzle/types.js";
import { plural } from "../../text.js";

export function puzzleHeading({ start, end, par, difficulty, solution, allow, guided }: Puzzle): string {
  const facts = [
    guided && `guided in ${plural(solution.length - 1, "move")}`,
    `par ${plural(par, "move")}`,
    difficulty,
  ];
  return `${start} → ${end} (${[...facts, allow && `allows ${allow.join(", ")}`].filter(Boolean).join(", ")})`;
}

/** The solution, with each clue beside its word. */
export function solutionLines({ solution, clues }: Puzzle): string[] {
  const widest = solution.reduce((most, word) => Math.max(most, word.length), 0);
  return solution.map((word, i) => `   ${word.padEnd(widest)}  ${clues[i - 1] ?? ""}`.trimEnd());
}
