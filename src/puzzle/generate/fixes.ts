// Advice for a request that cannot be met. It is found by trying, so it works and was not already taken.

import { printedFor } from "../../dictionary/index.js";
import type { Fix, Shortfall, ShortfallFault } from "../../errors/index.js";
import type { AnySet } from "../file/write.js";
import { RECIPES } from "../kinds/recipes.js";
import { type Request, withFix } from "./request.js";

const MOST_FIXES = 2;
/** A larger set takes too long to make several times over. */
const MOST_PUZZLES_TO_TRY = 200;
const LENGTHS_TO_TRY = [2, 3, 4, 5, 6, 7, 8, 9];

type Attempt = (request: Request) => { file: AnySet } | Shortfall;

/** Single changes that work, or else the fewest that work together. */
function workingFixes(changes: readonly Fix[], works: (fix: Fix) => boolean): Fix[] {
  const singles: Fix[] = [];
  for (const change of changes) {
    // Offensive words, and a second wider vocabulary, are offered only as a last resort.
    const lastResort = "allowOffensive" in change || singles.some((fix) => "vocabulary" in fix);
    if (singles.length < (lastResort ? 1 : MOST_FIXES) && works(change)) singles.push(change);
  }
  const merged = (some: readonly Fix[]): Fix => Object.assign({}, ...some);
  if (singles.length > 0 || changes.length < 2 || !works(merged(changes))) return singles;
  let needed = changes;
  for (const change of changes.toReversed()) {
    const without = needed.filter((other) => other !== change);
    if (without.length > 0 && works(merged(without))) needed = without;
  }
  return [merged(needed)];
}

export function withFixes(shortfall: Shortfall, request: Request, attempt: Attempt): ShortfallFault {
  const tried = (fix: Fix): AnySet | undefined => {
    const result = attempt(withFix(request, fix));
    return "file" in result ? result.file : undefined;
  };
  const slow =
    (request.puzzles ?? 1) > MOST_PUZZLES_TO_TRY ||
    // A graded set tries only some lengths, so its shortfall is unproved even where its search was quick.
    (shortfall.kind === "too-few-puzzles" && !shortfall.proved && !request.graded);
  const loosenings = RECIPES[request.kind].loosenings?.(request, shortfall) ?? [];
  const fixes = slow ? [] : workingFixes(loosenings, (fix) => tried(fix) !== undefined);
  const [first] = fixes;
  if (shortfall.kind === "no-puzzle-for-pair" && first) {
    const puzzle = tried(first)?.puzzles.find(
      ({ start, end }) => start === shortfall.start && end === shortfall.end,
    );
    return {
      ...shortfall,
      instead: puzzle?.solution,
      fixes,
      ...printedFor(request.dictionary, puzzle?.solution ?? []),
    };
  }
  if (
    shortfall.kind === "too-few-puzzles" &&
    (shortfall.longest ?? Infinity) < 2 &&
    request.letters &&
    !slow
  ) {
    return { ...shortfall, lengths: LENGTHS_TO_TRY.filter((letters) => tried({ letters })), fixes };
  }
  const named =
    "leftOut" in shortfall
      ? shortfall.leftOut.map(({ word }) => word)
      : "start" in shortfall
        ? [shortfall.start, shortfall.end]
        : [];
  return { ...shortfall, fixes, ...printedFor(request.dictionary, named) };
}
