import { dotted, plural, printedIn, stepInWords } from "../../phrases/index.js";
import { type AnyPuzzle, type AnySet, cluesOf, hasPar, isKind, isRated, stepTo } from "../../puzzle/index.js";

export function puzzleHeading(puzzle: AnyPuzzle, file: AnySet): string {
  const ends = `${printedIn(file, puzzle.start)} → ${printedIn(file, puzzle.end)}`;
  if (!hasPar(puzzle)) return `${ends} (${puzzle.kind}, ${plural(puzzle.solution.length - 1, "move")})`;
  const { par, difficulty, solution, allow, guided, title } = puzzle;
  const facts = [
    guided && `guided in ${plural(solution.length - 1, "move")}`,
    `par ${plural(par, "move")}`,
    isRated(file) ? difficulty : `${difficulty} by its moves alone`,
    allow && `allows ${allow.join(", ")}`,
  ];
  return `${title ?? ends} (${facts.filter(Boolean).join(", ")})`;
}

/** The solution, with each clue beside its word. */
export function solutionLines(puzzle: AnyPuzzle, file: AnySet): string[] {
  const clues = cluesOf(puzzle);
  const words = isKind(puzzle, "phonics")
    ? puzzle.parts.map(dotted)
    : puzzle.solution.map((word) => printedIn(file, word));
  const widest = words.reduce((most, word) => Math.max(most, word.length), 0);
  return words.map((word, i) => {
    const rule = stepTo(puzzle, i) ? `(${stepInWords(puzzle, i)})` : "";
    return `   ${word.padEnd(widest)}  ${[clues[i - 1], rule].filter(Boolean).join("  ")}`.trimEnd();
  });
}
