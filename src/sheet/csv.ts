import Papa from "papaparse";
import { dotted } from "../phrases/clued.js";
import { joinSets } from "../puzzle/file/join.js";
import { rulesOf } from "../puzzle/kinds/index.js";
import { hasPar, isKind } from "../puzzle/kinds/kind-of.js";
import { oneLine } from "./ladder.js";
import { sheetOf } from "./model.js";
import type { Key, Sets, SheetOptions } from "./options.js";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
/** What a spreadsheet would run or rewrite. A quote mark keeps it text. */
const NOT_PLAIN = new RegExp(
  [
    /^[=+\-@＝＋－＠']/, // A formula, or a quote mark that would vanish.
    /^(?![1-9]\d{0,9}$)[\d\s.,:/%$€£¥()-]+(?:e[+-]?\d+|[ap]m?|T[\d:.]+Z?)?$/, // A number, a date or a time.
    /^(?:true|false|vrai|faux|wahr|falsch|verdadero|falso|#[a-z/0]+[!?]?)$/, // A truth value or an error.
    new RegExp(
      `^(?:\\d{1,4}[-/ .]?${MONTH}(?:[-/ ,]{0,2}\\d{1,4})?|${MONTH}[-/ ,]{0,2}\\d[-\\d/ ,]{0,9})(?: [\\d:]+ ?(?:[ap]m)?)?$`,
    ),
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** A sheet with no key has no answers, and a key alone has no clues. */
const LEFT_OUT: Record<Key, string[]> = { with: [], without: ["Solution", "Sounds"], only: ["End clue"] };

/** One row for each puzzle, and for each word of the exercise. The byte order mark tells Excel that it is UTF-8. */
export function sheetCsv(file: Sets, options: SheetOptions = {}): string {
  const { title, ladders, exercises, key } = sheetOf(file, options);
  const { sets, puzzles } = joinSets(file);
  const clueCount =
    options.clues === false || key === "only"
      ? 0
      : puzzles.reduce((most, { puzzle }) => Math.max(most, puzzle.clues.length), 0);
  const clueColumns = Array.from({ length: clueCount }, (_, i) => `Clue ${i + 1}`);
  const rows: Record<string, unknown>[] = puzzles.map(({ puzzle }, i) => {
    const words = ladders[i]?.rungs.map(({ word }) => word) ?? [];
    return {
      Puzzle: i + 1,
      Start: words[0],
      End: key === "without" && !ladders[i]?.rungs.at(-1)?.given ? "" : words.at(-1),
      Moves: words.length - 1,
      Solution: words.join(" "),
      ...Object.fromEntries(puzzle.clues.map((clue, k) => [clueColumns[k], oneLine(clue ?? "")])),
      "Other rules": rulesOf(puzzle).join(" "),
      Heading: puzzle.title && oneLine(puzzle.title),
      ...(!hasPar(puzzle)
        ? { Kind: puzzle.kind, "End clue": (options.clues !== false && oneLine(puzzle.endClue ?? "")) || "" }
        : { Par: puzzle.par, Difficulty: puzzle.difficulty }),
      Sounds: isKind(puzzle, "phonics") ? oneLine(puzzle.parts.map(dotted).join(" ")) : undefined,
    };
  });
  rows.push(
    ...exercises.flatMap(({ words, note }) =>
      words.map(({ word, prompt }) => ({
        Kind: "exercise",
        End: key === "without" ? "" : word,
        Solution: word,
        "End clue": prompt || note,
      })),
    ),
  );
  const further = ["Kind", "Heading", "End clue", "Sounds"].filter((field) => rows.some((row) => row[field]));
  const fields = [
    "Puzzle",
    "Start",
    "End",
    "Moves",
    "Par",
    "Difficulty",
    "Solution",
    ...clueColumns,
    "Other rules",
    "Title",
    "Seed",
    ...further,
  ].filter((field) => !LEFT_OUT[key].includes(field));
  const seed = oneLine(sets.flatMap((set) => set.seed || []).join(", "));
  const data = rows.map((row) => ({ ...row, Title: title, Seed: seed }));
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: NOT_PLAIN })}\r\n`;
}
