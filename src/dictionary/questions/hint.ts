import { expectInteger, expectObject } from "../../expect.js";
import { flood } from "../../search/flood.js";
import { reblock } from "../../search/route.js";
import { expectRules, expectWord, expectWords } from "../arguments.js";
import type { Hint, HintOptions, HintResult, Ladder, Move, NoLadder } from "../types.js";
import type { Lexicon } from "../words/lexicon.js";
import { widest } from "../words/scope.js";
import { expectLadder, problemsIn } from "./check.js";
import { moveOf } from "./describe-move.js";
import { Question } from "./question.js";
import { fewestMoves, solve } from "./solve.js";

/** The last move from whose word the end can be reached, or -1. It touches what the end reaches with no played word. */
function lastWithWayOn(opening: Question, words: readonly string[]): number {
  const route = opening.route(widest(opening.scopes));
  if (!route) return -1;
  const ids = words.map((word) => opening.index.idOf(word));
  const { graph } = route;
  const reached = new Uint8Array(graph.groupCount);
  for (const id of flood(graph, route.stops.slice(1), reblock(route.blocked, ids))) {
    for (const group of graph.groupsOf(id)) reached[group] = 1;
  }
  return ids.findLastIndex((id) => graph.groupsOf(id).some((group) => reached[group]));
}

export function hint(lexicon: Lexicon, ladder: unknown, target: unknown, options: HintOptions): HintResult {
  const level = expectInteger("level", expectObject("options", options).level ?? 1, 1, 3);
  const words = expectLadder(lexicon, ladder);
  const end = expectWord(lexicon, "end", target);
  const allow = expectRules(options.allow);
  const avoid = expectWords(lexicon, "avoid", options.avoid);
  const { vocabulary, allowOffensive, endInList } = options;

  const problems = problemsIn(lexicon, words, { allow, end, endInList }, false);
  if (problems.length > 0) return { kind: "invalid", problems };
  if (words.includes(end)) return { kind: "solved" };

  // A ladder never repeats a word, so the words behind the player are out of bounds.
  const from = (move: number): Question => {
    const behind = [...avoid, ...words.slice(0, move)].filter((word) => word !== words[move]);
    return new Question(lexicon, words[move], end, {
      allow,
      avoid: behind,
      vocabulary,
      allowOffensive,
      endInList,
    });
  };
  const last = words.length - 1;
  const question = from(last);
  if (fewestMoves(question) === undefined) {
    const opening = from(0);
    const move = lastWithWayOn(opening, words);
    return move < 0
      ? (solve(opening, false) as NoLadder)
      : { kind: "dead-end", back: last - move, word: words[move] as string };
  }
  const result = solve(question, false) as Ladder;

  const { kind: _kind, length: _length, words: way, moves, ...remarks } = result;
  const [here, next] = way as [string, string];
  const move = moveOf(lexicon.forMoves(here), lexicon.forMoves(next), allow) as Move;
  const rung = { word: next, clue: () => lexicon.clue(next), movesLeft: moves };
  return { ...hintFor(move, rung, level, allow.length > 0), ...remarks };
}

/** As much about the next word as a level tells. `named` adds the kind of move. */
export function hintFor(
  move: Move,
  next: { word: string; clue(): string | null | undefined; movesLeft: number },
  level: number,
  named: boolean,
): Hint {
  const hint: Hint = { kind: "hint", movesLeft: next.movesLeft, index: move.index };
  if (named) hint.move = move.kind;
  if (level >= 2) hint.clue = next.clue() ?? null;
  if (level >= 3) hint.word = next.word;
  return hint;
}
