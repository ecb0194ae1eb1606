// Results in words, for people. The command line and the page share them, so they name no flag or button.
import type { Hint, HintResult, Problem, Reason, Remarks } from "../dictionary/types.js";
import type { MoveKind } from "../graph/moves.js";
import { plural, quote } from "../text.js";

export const MOVE_NAMES: Readonly<Record<MoveKind, string>> = {
  change: "change a letter",
  add: "add a letter",
  drop: "drop a letter",
  swap: "swap two letters",
  anagram: "rearrange the letters",
};

export function reasonInWords(reason: Reason): string {
  switch (reason.kind) {
    case "lengths-differ":
      return `The start has ${plural(reason.startLetters, "letter")} and the end has ${reason.endLetters}.`;
    case "end-not-listed":
      return `The end, ${quote(reason.word)}, is not in the word list.`;
    case "via-not-listed":
      return `A ladder cannot pass through ${quote(reason.word)}, which is not in the word list.`;
    case "no-neighbors":
      return `No word is one move from ${quote(reason.word)}.`;
    case "different-islands":
      return `The ends are on different islands: ${plural(reason.startIsland, "word")} can be reached from the start, and ${plural(reason.endIsland, "other")} from the end.`;
    case "constraints":
      return `The constraints cut every ladder. Without them the shortest has ${plural(reason.par, "move")}.`;
  }
}

export function problemInWords(problem: Problem): string {
  const word = quote(problem.word);
  switch (problem.kind) {
    case "not-a-word":
      return `${word} is not in the word list.`;
    case "no-change":
      return `${word} changes nothing.`;
    case "repeated-word":
      return `${word} is already on the ladder.`;
    case "too-many-changes":
      return `${word} changes ${plural(problem.changed.length, "letter")}, which is more than one move.`;
    case "wrong-length":
      return `${word} has the wrong length: the word before it has ${plural(problem.expected, "letter")}.`;
    case "wrong-start":
      return `The ladder must start with ${quote(problem.expected)}, not ${word}.`;
    case "wrong-end":
      return `The ladder must end with ${quote(problem.expected)}, not ${word}.`;
  }
}

function nudge({ move = "change", index }: Hint): string {
  const letter = `letter ${index + 1}`;
  return {
    change: `Change ${letter}`,
    add: `Add a letter, to become ${letter}`,
    drop: `Drop ${letter}`,
    swap: `Swap letters ${index + 1} and ${index + 2}`,
    anagram: "Rearrange the letters",
  }[move];
}

/** Where everyday words take the long way round, both figures are given, so that par makes sense beside them. */
function toGo({ movesLeft, shorter, vocabulary }: Hint): string {
  const moves = `${plural(movesLeft, "move")} to go`;
  if (!shorter) return moves;
  return `${moves} in ${vocabulary === "common" ? "everyday" : "less rare"} words, or ${shorter.moves} with rarer ones`;
}

/** `printed` gives a word as people should see it. */
export function hintInWords(hint: HintResult, printed = (word: string): string => word): string[] {
  switch (hint.kind) {
    case "solved":
      return ["The ladder is complete."];
    case "dead-end":
      return [`This is a dead end. Go back ${plural(hint.back, "move")}, to ${quote(printed(hint.word))}.`];
    case "no-ladder":
      return [`No ladder. ${reasonInWords(hint.reason)}`];
    case "invalid":
      return hint.problems.map(
        (problem) => `${problem.move > 0 ? `Move ${problem.move}: ` : ""}${problemInWords(problem)}`,
      );
    case "hint":
      return [
        `${nudge(hint)} (${toGo(hint)}).`,
        ...(hint.clue === undefined
          ? []
          : [hint.clue === null ? "This word has no clue." : `Clue: ${hint.clue}`]),
        ...(hint.word === undefined ? [] : [`The next word is ${quote(printed(hint.word))}.`]),
      ];
  }
}

export function unknownInWords({ unknown = [] }: Pick<Remarks, "unknown">): string[] {
  return unknown.map((word) => `${quote(word)} is not in the word list. Is it a typo?`);
}

export function widenedInWords(vocabulary: string): string {
  return `Everyday words give no ladder, so this one uses the ${vocabulary} vocabulary.`;
}

export function parInWords(moves: number, par: number): string {
  return `${plural(moves, "move")}, ${moves === par ? "which is par" : `${moves - par} over the par of ${par}`}`;
}
