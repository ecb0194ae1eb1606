// With `resize`, words of every length are one graph, and indexing it all takes far longer than a search.
import { countLetters } from "../../graph/letters.js";
import { expectRules, expectWord } from "../arguments.js";
import type { SolveOptions } from "../types.js";
import type { Lexicon } from "../words/lexicon.js";
import type { Scope } from "../words/scope.js";
import { Question } from "./question.js";
import { plainMoves } from "./solve.js";

/** Past this many letters, an index is no longer much smaller than the whole. */
const MOST_LETTERS = 7;

/** A question whose index need hold only the shortest ladders. Those cannot grow words past half their moves. */
export function questionOfFewestLengths(
  lexicon: Lexicon,
  start: unknown,
  end: unknown,
  given: SolveOptions,
): Question {
  if (!given?.allow || given.via || given.avoid || given.friendliest || given.moves !== undefined)
    return new Question(lexicon, start, end, given);
  const options = { ...given, allow: expectRules(given.allow) };
  const [a, b] = [expectWord(lexicon, "start", start), expectWord(lexicon, "end", end)].map(countLetters) as [
    number,
    number,
  ];
  for (let longest = Math.max(a, b) + 1; options.allow.includes("resize") && longest <= MOST_LETTERS; ) {
    const question = new Question(lexicon, start, end, options, longest);
    const moves = plainMoves(question, question.scopes[0] as Scope);
    const needed = moves < 0 ? Infinity : (a + b + moves) >> 1;
    if (needed <= longest) return question;
    longest = needed;
  }
  return new Question(lexicon, start, end, options);
}
