import { plural, printedIn } from "../../phrases/index.js";
import type { Puzzle, PuzzleFile } from "../../puzzle/index.js";

export function puzzleHeading(
  { start, end, par, difficulty, solution, allow, guided }: Puzzle,
  file: PuzzleFile,
): string {
  const facts = [
    guided && `guided in ${plural(solution.length - 1, "move")}`,
    `par ${plural(par, "move")}`,
    file.caveats?.some(({ kind }) => kind === "difficulty-by-moves")
      ? `${difficulty} by its moves alone`
      : difficulty,
    allow && `allows ${allow.join(", ")}`,
  ];
  return `${printedIn(file, start)} → ${printedIn(file, end)} (${facts.filter(Boolean).join(", ")})`;
}

/** The solution, with each clue beside its word. */
export function solutionLines({ solution, clues }: Puzzle, file: PuzzleFile): string[] {
  const words = solution.map((word) => printedIn(file, word));
  const widest = words.reduce((most, word) => Math.max(most, word.length), 0);
  return words.map((word, i) => `   ${word.padEnd(widest)}  ${clues[i - 1] ?? ""}`.trimEnd());
}
