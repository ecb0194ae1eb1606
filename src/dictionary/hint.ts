import { expectInteger, expectObject } from "../expect.js";
import { type Catalog, expectRules } from "./catalog.js";
import { expectLadder, problemsIn } from "./check.js";
import { describeMove } from "./describe-move.js";
import { Question } from "./question.js";
import { fewestMoves, solve } from "./solve.js";
import type { Hint, HintOptions, HintResult, Move, NoLadder } from "./types.js";

export function hint(catalog: Catalog, ladder: unknown, target: unknown, options: HintOptions): HintResult {
  const level = expectInteger("level", expectObject("options", options).level ?? 1, 1, 3);
  const words = expectLadder(catalog, ladder);
  const end = catalog.word("end", target);
  const allow = expectRules(options.allow);
  const avoid = catalog.words("avoid", options.avoid);
  const { vocabulary, allowOffensive, endInList } = options;

  const problems = problemsIn(catalog, words, { allow, end, endInList }, false);
  if (problems.length > 0) return { kind: "invalid", problems };
  if (words.includes(end)) return { kind: "solved" };

  // A ladder never repeats a word, so the words behind the player are out of bounds.
  const from = (move: number): Question => {
    const behind = [...avoid, ...words.slice(0, move)].filter((word) => word !== words[move]);
    return new Question(catalog, words[move], end, {
      allow,
      avoid: behind,
      vocabulary,
      allowOffensive,
      endInList,
    });
  };
  const last = words.length - 1;
  const result = solve(from(last), false);
  if (result.kind !== "ladder") {
    for (let move = last - 1; move >= 0; move--) {
      const question = from(move);
      if (fewestMoves(question) !== undefined)
        return { kind: "dead-end", back: last - move, word: question.start };
    }
    return solve(from(0), false) as NoLadder;
  }

  const { kind: _kind, length: _length, words: way, moves, ...remarks } = result;
  const [here, next] = way as [string, string];
  const move = describeMove(here, next, allow) as Move;
  const answer: Hint = { kind: "hint", movesLeft: moves, index: move.index, ...remarks };
  if (allow.length > 0) answer.move = move.kind;
  if (level >= 2) answer.clue = catalog.lexicon.clue(next) ?? null;
  if (level >= 3) answer.word = next;
  return answer;
}
