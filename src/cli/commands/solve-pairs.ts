import type { Dictionary } from "../../dictionary/index.js";
import { type Surface, WordLadderError } from "../../errors/index.js";
import { errorInWords, plural } from "../../phrases/index.js";
import { type PairLine, readPairs } from "../../wordlist/index.js";
import { DONE, GAVE_UP, MISUSE } from "../exit.js";
import { readEach, tableOptions } from "../input/files.js";
import { lengthsFor, loadDictionary } from "../input/words.js";
import { type Answer, answer, answerInWords } from "../output/answers.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

type Row = (Answer & { start: string; end: string }) | { kind: "error"; line: number; message: string };

function rowOf(dictionary: Dictionary, pair: PairLine, flags: Flags, surface: Surface): Row {
  if ("problem" in pair) return { kind: "error", line: pair.line, message: pair.problem };
  try {
    const [start, end] = [dictionary.spell(pair.start), dictionary.spell(pair.end)];
    return { start, end, ...answer(dictionary, start, end, flags)[0] };
  } catch (error) {
    if (!(error instanceof WordLadderError)) throw error;
    return { kind: "error", line: pair.line, message: errorInWords(error, surface) };
  }
}

function lineOf(row: Row, dictionary: Dictionary, flags: Flags, surface: Surface): string {
  if (flags.length && row.kind === "ladder") return String(row.length);
  if (flags.length && row.kind === "no-ladder") return "0";
  if (flags.json) return JSON.stringify(row);
  return row.kind === "error"
    ? `line ${row.line}: ${row.message}`
    : `${dictionary.printed(row.start)} → ${dictionary.printed(row.end)}: ${answerInWords(row, dictionary, surface)}`;
}

async function progressBar(
  { streams }: Terminal,
  total: number,
): Promise<import("cli-progress").SingleBar | undefined> {
  // Answers that scroll past on the same terminal are their own progress, and would tear a bar.
  if (!streams.stderr.isTTY || streams.stdout.isTTY) return undefined;
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    stream: streams.stderr,
    format: "{bar} {value}/{total} pairs",
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}

/** A pair with no ladder is answered like any other, so only bad lines and giving up affect the status. */
export async function solvePairs(
  paths: readonly string[],
  flags: Flags,
  terminal: Terminal,
): Promise<number> {
  const files = await readEach(paths, "the pairs", terminal, (bytes, name) =>
    readPairs(bytes, tableOptions(name, flags, terminal)),
  );
  const pairs = files.flat();
  const words = pairs.flatMap((pair) => ("problem" in pair ? [] : [pair.start, pair.end]));
  const dictionary = await loadDictionary(flags, terminal, lengthsFor(words.concat(flags.via ?? []), flags));
  const bar = await progressBar(terminal, pairs.length);
  let errors = 0;
  let gaveUp = false;
  function* lines(): Generator<string, void> {
    for (const pair of pairs) {
      const row = rowOf(dictionary, pair, flags, terminal.surface);
      if (row.kind === "error") errors++;
      gaveUp ||= row.kind === "gave-up";
      yield lineOf(row, dictionary, flags, terminal.surface);
      bar?.increment();
    }
  }
  try {
    await terminal.print(lines());
  } finally {
    bar?.stop();
  }
  if (errors > 0)
    await terminal.note([`${plural(errors, "line")} of ${pairs.length} could not be answered.`]);
  return errors > 0 ? MISUSE : gaveUp ? GAVE_UP : DONE;
}
