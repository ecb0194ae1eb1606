import type { Dictionary } from "../../index.js";
import { plural } from "../../phrases/index.js";
import { answer, answerInWords, solveOptions } from "../answers.js";
import { DONE, GAVE_UP, misuse, NO } from "../exit.js";
import type { Flags } from "../flags.js";
import { failureInWords, ladderLines, remarkNotes } from "../render/ladder.js";
import type { Terminal } from "../terminal.js";
import { lengthsFor, loadDictionary } from "../word-source.js";

function* allLines(
  dictionary: Dictionary,
  ladders: Iterable<string[]>,
  { json, limit = Infinity }: Flags,
): Generator<string, void> {
  let printed = 0;
  for (const words of ladders) {
    yield json
      ? JSON.stringify({ kind: "ladder", words, moves: words.length - 1, length: words.length })
      : words.map((word) => dictionary.printed(word)).join(" ");
    if (++printed === limit) return;
  }
}

export async function run([start, end]: string[], flags: Flags, terminal: Terminal): Promise<number> {
  if (flags.limit !== undefined && !flags.all)
    throw misuse("--limit goes with --all. Add --all, or leave --limit out.");
  if (flags.pairs !== undefined) {
    if (start !== undefined)
      throw misuse("--pairs takes the ends from its file. Leave the words out, or --pairs.");
    return (await import("./solve-pairs.js")).solvePairs(flags.pairs, flags, terminal);
  }
  if (start === undefined || end === undefined) {
    throw misuse("solve needs a start and an end, such as: word-ladder solve cold warm");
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
    await terminal.print(allLines(dictionary, dictionary.ladders(start, end, solveOptions(flags)), flags));
  } else if (flags.json) await terminal.json(found);
  else if (found.kind !== "ladder")
    await terminal.print([answerInWords(found, dictionary, terminal.surface)]);
  else
    await terminal.print([
      ...ladderLines(found.words, dictionary),
      `${plural(found.moves, "move")} (${plural(found.length, "word")})`,
    ]);

  if (bare && result.kind !== "ladder") await terminal.note([failureInWords(result, terminal.surface)]);
  if (result.kind === "gave-up" || found.kind === "gave-up") return GAVE_UP;
  await terminal.note(remarkNotes(result, flags));
  return result.kind === "ladder" ? DONE : NO;
}
