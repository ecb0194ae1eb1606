// What a worksheet says, whatever it is drawn on.
import { describeMove, splitLetters } from "../dictionary/describe-move.js";
import { printedIn } from "../phrases/puzzles.js";
import { MOVE_NAMES } from "../phrases/results.js";
import { editionOfSeed } from "../puzzle/seeds.js";
import type { Puzzle, PuzzleFile } from "../puzzle/types.js";
import { capitalized, plural } from "../text.js";
import type { Paper } from "./paper.js";

export interface SheetOptions {
  /** Overrides the title in the puzzle file. */
  title?: string;
  /** True by default. */
  clues?: boolean;
  paper?: Paper;
}

export interface Rung {
  letters: string[];
  /** The ends are printed; the other rungs are blank. */
  given: boolean;
  /** The letters that the move to this rung changed. */
  changed: number[];
  /** The kind of that move, where a puzzle has more than one kind. */
  rule: string;
  clue: string;
}

export interface SheetLadder {
  number: number;
  heading: string;
  detail: string;
  rungs: Rung[];
}

export interface Sheet {
  title: string;
  instructions: string;
  keyNote: string;
  paper: Paper;
  ladders: SheetLadder[];
}

/** Text on one line, without control characters or the marks that reorder it. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
}

function ladderOf(puzzle: Puzzle, number: number, clues: boolean, file: PuzzleFile): SheetLadder {
  const shown = (word: string): string => printedIn(file, word);
  // "ß" and "œ" take two boxes each.
  const boxed = (word: string): string[] =>
    splitLetters(splitLetters(shown(word)).length === splitLetters(word).length ? shown(word) : word);
  // Where nothing is known of the words, "easy" would be a promise about them.
  const level = file.caveats?.some(({ kind }) => kind === "difficulty-by-moves")
    ? undefined
    : puzzle.difficulty;
  const { solution, allow = [] } = puzzle;
  const rungs = solution.map((word, i): Rung => {
    const move = i > 0 ? describeMove(solution[i - 1] ?? "", word, allow) : undefined;
    return {
      letters: boxed(word).map(oneLine),
      given: i === 0 || i === solution.length - 1,
      changed: move?.changed ?? [],
      rule: move && allow.length > 0 ? capitalized(MOVE_NAMES[move.kind]) : "",
      clue: clues ? oneLine(puzzle.clues[i - 1] ?? "") : "",
    };
  });
  const detail = [puzzle.date, plural(solution.length - 1, "move"), level].filter(Boolean).join(" · ");
  return { number, heading: oneLine(`${shown(puzzle.start)} to ${shown(puzzle.end)}`), detail, rungs };
}

export function sheetOf(
  file: PuzzleFile,
  { title = file.title, clues = true, paper = "a4" }: SheetOptions,
): Sheet {
  const ladders = file.puzzles.map((puzzle, i) => ladderOf(puzzle, i + 1, clues, file));
  const anyRung = (field: "rule" | "clue"): boolean =>
    ladders.some(({ rungs }) => rungs.some((rung) => rung[field]));
  const step = anyRung("rule")
    ? "Each rung tells you what to do to the word above it."
    : "Change one letter on each rung.";
  const edition = (file.edition ?? 1) > editionOfSeed(file.seed) ? ` (edition ${file.edition})` : "";
  const seed = file.seed === "" ? "" : ` Seed: ${oneLine(file.seed)}${edition}`;
  const accents = Object.entries(file.printed ?? {}).some(([word, shown]) => shown.toLowerCase() !== word);
  return {
    title: oneLine(title ?? "") || "Word Ladders",
    instructions: `Climb down from the top word to the bottom word. ${step} Every rung must be a real word.${accents ? " An accent does not count as a change." : ""}${anyRung("clue") ? " The clues will help you." : ""}`,
    keyNote: `The shaded letters are the ones that change.${anyRung("clue") ? "" : " Any other ladder of real words is right too."}${seed}`,
    paper,
    ladders,
  };
}

/** The letters of a ladder's longest word. */
export function widthOf({ rungs }: SheetLadder): number {
  return rungs.reduce((most, rung) => Math.max(most, rung.letters.length), 0);
}

/** Two ladders stand side by side, unless long words or long clues need the whole width. */
export function columnsOf({ ladders }: Sheet): 1 | 2 {
  return ladders.some((ladder) => widthOf(ladder) > 6 || ladder.rungs.some(({ clue }) => clue.length > 120))
    ? 1
    : 2;
}
