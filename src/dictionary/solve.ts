import { hasCode } from "../errors/error.js";
import { findSolutions, type Solutions } from "../search/solutions.js";
import { distance } from "../search/two-ended.js";
import { noLadder } from "./no-ladder.js";
import type { Question } from "./question.js";
import { type Scope, widest } from "./scope.js";
import type { Ladder, NoLadder, Remarks, SolveResult, Vocabulary } from "./types.js";

/** Throws `gave-up` if the budget is spent. */
function solutionsIn(question: Question, scope: Scope): Solutions | undefined {
  const route = question.route(scope);
  return route && findSolutions(route, question.moves, question.budget);
}

/** The ladders of the narrowest scope that has any. Throws `gave-up` if the widest spends its budget. */
export function narrowest(
  question: Question,
): { solutions: Solutions; scope: Scope; gaveUp?: Vocabulary } | undefined {
  let gaveUp: Vocabulary | undefined;
  for (const scope of question.scopes) {
    try {
      const solutions = solutionsIn(question, scope);
      if (solutions) return { solutions, scope, gaveUp };
    } catch (error) {
      if (!hasCode(error, "gave-up") || scope === widest(question.scopes)) throw error;
      gaveUp ??= scope.vocabulary;
    }
  }
  return undefined;
}

function plainMoves(question: Question, scope: Scope): number {
  const route = question.route(scope);
  return route
    ? distance(route.graph, route.stops[0] as number, route.stops[1] as number, route.blocked)
    : -1;
}

/** The moves of the ladder that `solve` would give, without working out the ladder. */
export function fewestMoves(question: Question): number | undefined {
  if (question.via.length > 0 || question.moves !== undefined) return narrowest(question)?.solutions.moves;
  for (const scope of question.scopes) {
    const moves = plainMoves(question, scope);
    if (moves >= 0) return moves;
  }
  return undefined;
}

function shorterThan(question: Question, used: Scope, moves: number): Remarks["shorter"] {
  let best: Remarks["shorter"];
  for (const scope of question.scopes.slice(question.scopes.indexOf(used) + 1)) {
    try {
      const found =
        question.via.length > 0 ? (solutionsIn(question, scope)?.moves ?? -1) : plainMoves(question, scope);
      if (scope.vocabulary && found >= 0 && found < (best?.moves ?? moves)) {
        best = { vocabulary: scope.vocabulary, moves: found };
      }
    } catch (error) {
      // This is only a remark: one that cannot be settled is left out.
      if (!hasCode(error, "gave-up")) throw error;
    }
  }
  return best;
}

export function solve(question: Question, friendliest: boolean): SolveResult {
  let found: ReturnType<typeof narrowest>;
  try {
    found = narrowest(question);
  } catch (error) {
    if (hasCode(error, "gave-up")) return { kind: "gave-up" };
    throw error;
  }
  let result: Ladder | NoLadder;
  if (found) {
    const { index } = question;
    const { solutions, scope, gaveUp } = found;
    const anyLength = friendliest && question.moves === undefined;
    const ids = anyLength
      ? solutions.cheapestOfAnyLength(index.friendliness)
      : solutions.cheapest(index.rarity);
    result = { kind: "ladder", words: index.wordsOf(ids), moves: ids.length - 1, length: ids.length };
    if (scope.vocabulary) {
      result.vocabulary = scope.vocabulary;
      if (gaveUp) result.gaveUp = gaveUp;
      const shorter = question.moves === undefined && shorterThan(question, scope, solutions.moves);
      if (shorter) result.shorter = shorter;
    }
  } else result = noLadder(question);
  if (question.unknown.length > 0) result.unknown = question.unknown;
  return result;
}
