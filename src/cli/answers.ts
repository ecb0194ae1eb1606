// The answer for one pair, as `solve` gives it alone and in a batch.
import { type Dictionary, type SolveOptions, type SolveResult, WordLadderError } from "../index.js";
import { plural, type Surface } from "../phrases/index.js";
import type { Flags } from "./flags.js";
import { failureInWords } from "./render/ladder.js";
import { wordOptions } from "./word-source.js";

/** What `--json` prints for one pair. */
export type Answer =
  SolveResult | { kind: "gave-up"; counting: true } | { kind: "count"; count: string; moves: number | null };

export function solveOptions(flags: Flags): SolveOptions {
  const { strict: endInList, avoid, via, moves, budget, friendliest, allow } = flags;
  return { endInList, avoid, via, moves, budget, friendliest, allow, ...wordOptions(flags) };
}

/** The answer to print, and the one ladder (or reason) that the notes and the exit status come from. */
export function answer(
  dictionary: Dictionary,
  start: string,
  end: string,
  flags: Flags,
): [Answer, SolveResult] {
  const result = dictionary.solve(start, end, solveOptions(flags));
  if (!flags.count || result.kind === "gave-up") return [result, result];
  try {
    const count = String(
      dictionary.count(start, end, { ...solveOptions(flags), vocabulary: result.vocabulary }),
    );
    return [{ kind: "count", count, moves: result.kind === "ladder" ? result.moves : null }, result];
  } catch (error) {
    if (!(error instanceof WordLadderError && error.code === "gave-up")) throw error;
    return [{ kind: "gave-up", counting: true }, result];
  }
}

/** An answer on one line. */
export function answerInWords(found: Answer, dictionary: Dictionary, surface: Surface): string {
  if (found.kind === "ladder")
    return `${found.words.map((word) => dictionary.printed(word)).join(" ")} (${plural(found.moves, "move")})`;
  if ("counting" in found)
    return "There are such ladders, but counting them gave up. Ask for fewer moves, or raise --budget.";
  if (found.kind !== "count") return failureInWords(found, surface);
  return `${plural(BigInt(found.count), "ladder")}${found.moves === null ? "" : ` of ${plural(found.moves, "move")}`}`;
}
