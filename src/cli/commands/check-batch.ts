import type { CheckResult, Dictionary } from "../../dictionary/index.js";
import { type Surface, WordLadderError } from "../../errors/index.js";
import { errorInWords, plural } from "../../phrases/index.js";
import { type AnswerLine, readAnswers } from "../../wordlist/index.js";
import { DONE, MISUSE } from "../exit.js";
import { readEach, tableOptions } from "../input/files.js";
import { wordsIn } from "../input/ladder.js";
import { loadDictionary } from "../input/words.js";
import { checked, checkedInWords } from "../render/check.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

type Score = CheckResult | { kind: "error"; line: number; message: string };

function scoreOf(dictionary: Dictionary, given: AnswerLine, flags: Flags, surface: Surface): Score {
  if ("problem" in given) return { kind: "error", line: given.line, message: given.problem };
  const { start = flags.start, end = flags.end, answer } = given;
  try {
    const words = wordsIn(typeof answer === "string" ? answer : answer.join(" "), flags);
    // No answer is a wrong answer, not a bad line.
    if (words.length === 0)
      return {
        kind: "invalid",
        problems: [{ kind: "wrong-start", move: 0, word: "", expected: start ?? "" }],
      };
    return checked(dictionary, words, { ...flags, start, end });
  } catch (error) {
    if (!(error instanceof WordLadderError)) throw error;
    return { kind: "error", line: given.line, message: errorInWords(error, surface) };
  }
}

/** A wrong answer is scored like any other, so only bad lines affect the status. */
export async function checkBatch(
  paths: readonly string[],
  flags: Flags,
  terminal: Terminal,
): Promise<number> {
  const files = await readEach(paths, "the answers", terminal, (bytes, name) =>
    readAnswers(bytes, tableOptions(name, flags, terminal)),
  );
  const dictionary = await loadDictionary(flags, terminal);
  const tally = { valid: 0, invalid: 0, error: 0, atPar: 0 };
  function* lines(): Generator<string, void> {
    for (const given of files.flat()) {
      const score = scoreOf(dictionary, given, flags, terminal.surface);
      tally[score.kind]++;
      if (score.kind === "valid" && score.moves === score.par) tally.atPar++;
      const name =
        typeof given.id === "string" ? given.id : (JSON.stringify(given.id) ?? `line ${given.line}`);
      yield flags.json
        ? JSON.stringify({ id: given.id, ...score })
        : `${name}: ${score.kind === "error" ? score.message : checkedInWords(score, dictionary).join(" ")}`;
    }
  }
  await terminal.print(lines());
  await terminal.note([
    `${tally.valid} of ${plural(tally.valid + tally.invalid, "answer")} valid, and ${tally.atPar} at par.`,
    ...(tally.error > 0 ? [`${plural(tally.error, "line")} could not be scored.`] : []),
  ]);
  return tally.error > 0 ? MISUSE : DONE;
}
