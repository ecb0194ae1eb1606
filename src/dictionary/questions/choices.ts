// For each number of moves from par to the everyday answer, the ladder that a game is likeliest to accept.

import { VOCABULARY_BITS } from "../../languages/tags.js";
import { Budget, unlessSpent } from "../../search/budget.js";
import { flood } from "../../search/flood.js";
import { type Rung, Rungs } from "../../search/rungs.js";
import { findSolutions } from "../../search/solutions.js";
import type { Choice } from "../types.js";
import { widest } from "../words/scope.js";
import type { Question } from "./question.js";
import { fewestMoves, ladderOf } from "./solve.js";

/** A word is marked where a game's list is less likely than this to have it. */
const SAFE = 0.95;
/** Costs are whole numbers. Halving a ladder's chance costs this much, which leaves rarity only to settle ties. */
const HALF_THE_CHANCE = 2 ** 34;

export function choices(question: Question): Choice[] {
  const { index, lexicon, scopes, unknown } = question;
  const most = fewestMoves(question);
  const route = question.route(widest(scopes));
  const shortest = route && findSolutions(route, undefined, question.budget);
  if (most === undefined || !route || !shortest) return [];
  const { graph, blocked } = route;
  const [start, end] = route.stops as [number, number];
  const { tags, counts } = index.set;
  const chanceOf = (id: number): number =>
    id === start || id === end
      ? 1
      : (lexicon.chance?.(tags[id] ?? 0, counts[id] ?? 0) ?? ((tags[id] ?? 0) & VOCABULARY_BITS ? 0.9 : 1));
  const cost = index.rarity.map(
    (rarity, id) => rarity + Math.round(-Math.log2(chanceOf(id)) * HALF_THE_CHANCE),
  );
  const ladders = [shortest.cheapest(cost)];
  const fromStart = new Int32Array(graph.size).fill(most + 1);
  if (most > shortest.moves) flood(graph, [start], blocked, fromStart, most);
  for (let moves = shortest.moves + 1; moves <= most; moves++) {
    const between = Array.from(
      { length: moves - 1 },
      (_, k): Rung =>
        (id) =>
          (fromStart[id] as number) <= k + 1,
    );
    const found = unlessSpent(() =>
      new Rungs(graph, [start, ...between, end], cost, new Budget(question.budget)).cheapest(),
    );
    if (found) ladders.push(found);
  }
  return ladders.map((ids) => {
    const inner = ids.slice(1, -1);
    const scope = scopes.find((each) => inner.every((id) => each.admits(tags[id] ?? 0)));
    return {
      ...ladderOf(index.wordsOf(ids), scope && { scope }),
      doubtful: index.wordsOf(inner.filter((id) => chanceOf(id) < SAFE)),
      ...(unknown.length > 0 && { unknown }),
    };
  });
}
