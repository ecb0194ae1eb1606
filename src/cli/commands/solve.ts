import type { Dictionary } from "../../dictionary/dictionary.js";
import type { SolveOptions, SolveResult } from "../../dictionary/types.js";
import { hasCode, WordLadderError } from "../../errors.js";
import { conflict } from "../../expect.js";
import { plural } from "../../text.js";
import { DONE, GAVE_UP, NO } from "../exit.js";
import type { Flags } from "../flags.js";
import { failureInWords, ladderLines, remarkNotes } from "../render/ladder.js";
import type { Terminal } from "../terminal.js";
import { lengthsFor, loadDictionary, wordOptions } from "../word-source.js";

/** What `--json` prints for one pair. */
export type Answer = SolveResult | { kind: "count"; count: string; moves: number | null };

function optionsOf(flags: Flags): SolveOptions {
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
  const result = dictionary.solve(start, end, optionsOf(flags));
  if (!flags.count || result.kind === "gave-up") return [result, result];
  try {
    const count = String(dictionary.count(start, end, optionsOf(flags)));
    return [{ kind: "count", count, moves: result.kind === "ladder" ? result.moves : null }, result];
  } catch (error) {
    if (!hasCode(error, "gave-up")) throw error;
    return [{ kind: "gave-up" }, { kind: "gave-up" }];
  }
}

/** An answer on one line. */
export function answerInWords(found: Answer): string {
  if (found.kind === "ladder") return `${found.words.join(" ")} (${plural(found.moves, "move")})`;
  if (found.kind !== "count") return failureInWords(found);
  return `${plural(BigInt(found.count), "ladder")}${found.moves === null ? "" : ` of ${plural(found.moves, "move")}`}`;
}

function* allLines(ladders: Iterable<string[]>, { json, limit = Infinity }: Flags): Generator<string, void> {
  let printed = 0;
  for (const words of ladders) {
    yield json
      ? JSON.stringify({ kind: "ladder", words, moves: words.length - 1, length: words.length })
      : words.join(" ");
    if (++printed === limit) return;
  }
}

export async function run([start, end]: string[], flags: Flags, terminal: Terminal): Promise<number> {
  if (flags.limit !== undefined && !flags.all)
    throw conflict("--limit goes with --all. Add --all, or leave --limit out.");
  if (flags.pairs !== undefined) {
    if (start !== undefined)
      throw conflict("--pairs takes the ends from its file. Leave the words out, or --pairs.");
    return (await import("./solve-pairs.js")).solvePairs(flags.pairs, flags, terminal);
  }
  if (start === undefined || end === undefined) {
    throw new WordLadderError(
      "invalid-argument",
      "solve needs a start and an end, such as: word-ladder solve cold warm",
    );
  }
  const dictionary = await loadDictionary(
    flags,
    terminal,
    lengthsFor([start, end, ...(flags.via ?? [])], flags),
  );
  const [found, result] = answer(dictionary, start, end, flags);

  // Where standard output is a number or a list, why there is none goes to standard error.
  const bare =
    flags.length || (flags.all && result.kind !== "gave-up") || (flags.count && result.kind === "no-ladder");
  if (flags.length) {
    if (result.kind !== "gave-up")
      await terminal.print([String(result.kind === "ladder" ? result.length : 0)]);
  } else if (flags.all && result.kind !== "gave-up") {
    await terminal.print(allLines(dictionary.ladders(start, end, optionsOf(flags)), flags));
  } else if (flags.json) await terminal.json(found);
  else if (found.kind !== "ladder") await terminal.print([answerInWords(found)]);
  else
    await terminal.print([
      ...ladderLines(found.words),
      `${plural(found.moves, "move")} (${plural(found.length, "word")})`,
    ]);

  if (bare && result.kind !== "ladder") await terminal.note([failureInWords(result)]);
  if (result.kind === "gave-up") return GAVE_UP;
  await terminal.note(remarkNotes(result, flags));
  return result.kind === "ladder" ? DONE : NO;
}
