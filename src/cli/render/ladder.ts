import {
  type Dictionary,
  describeMove,
  type Reason,
  type Remarks,
  type SolveResult,
  splitLetters,
} from "../../dictionary/index.js";
import type { Surface } from "../../errors/index.js";
import { MOVE_NAMES, noLadderInWords, plural, unknownInWords, widenedInWords } from "../../phrases/index.js";
import type { Line } from "../terminal.js";
import type { Flags } from "../usage/index.js";

/** A line for each word. The change is spelled out beside it, so that it shows without colour too. */
export function ladderLines(words: readonly string[], dictionary: Dictionary): Line[] {
  const spelled = words.map(splitLetters);
  const printed = words.map((word) => splitLetters(dictionary.printed(word)));
  const widest = printed.reduce((most, letters) => Math.max(most, letters.length), 0);
  return printed.map((letters, i): Line => {
    const move = i > 0 ? describeMove(words[i - 1] ?? "", words[i] ?? "") : undefined;
    if (!move) return letters.join("");
    const [was, is] = [spelled[i - 1]?.[move.index], spelled[i]?.[move.index]];
    // Where "ß" stands for "ss", the places of the letters are not those of the move.
    const changed = letters.length === spelled[i]?.length ? move.changed : [];
    const short: Partial<typeof MOVE_NAMES> = {
      change: `${was} → ${is}`,
      add: `add ${is}`,
      drop: `drop ${was}`,
    };
    return [
      ...letters.map((text, at) =>
        changed.includes(at) ? { text, style: ["bold", "underline", "cyan"] } : text,
      ),
      " ".repeat(widest - letters.length + 2),
      { text: short[move.kind] ?? MOVE_NAMES[move.kind], style: "dim" },
    ] as Line;
  });
}

const WAYS_OUT: Partial<Record<Reason["kind"], string>> = {
  "lengths-differ": " To add and drop letters, use --allow resize.",
  "end-not-listed": " Without --strict it need not be.",
};

export function failureInWords(result: Exclude<SolveResult, { kind: "ladder" }>, surface: Surface): string {
  if (result.kind === "no-ladder")
    return `No ladder. ${noLadderInWords(result, surface)}${WAYS_OUT[result.reason.kind] ?? ""}`;
  return "Gave up before finding a ladder or ruling one out. Ask for less, or raise --budget.";
}

/** The notes that go with an answer. The classic problem, typed out, seldom lists its ends: that is no typo. */
export function remarkNotes(result: Remarks & { kind: string }, flags: Flags): string[] {
  const { unknown, vocabulary = "common", shorter, gaveUp } = result;
  const widened = vocabulary !== "common" && !flags.vocabulary && result.kind !== "no-ladder";
  return [
    ...(flags.words && flags.length ? [] : unknownInWords({ unknown })),
    ...(widened ? [widenedInWords(result) + (gaveUp ? " To search further, raise --budget." : "")] : []),
    ...(shorter
      ? [
          `Rarer words give a shorter ladder, of ${plural(shorter.moves, "move")}: add --vocabulary ${shorter.vocabulary}`,
        ]
      : []),
  ];
}
