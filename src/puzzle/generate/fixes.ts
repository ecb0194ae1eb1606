// Advice for a request that cannot be met. It is found by trying, so it works and was not already taken.
import type { Fix } from "../../errors/advice.js";
import type { PuzzleFault, Shortfall } from "../../errors/puzzles.js";
import type { AnyPuzzle, PuzzleFile } from "../types.js";
import type { Request } from "./request.js";

const MOST_FIXES = 2;
/** A larger set takes too long to make several times over. */
const MOST_PUZZLES_TO_TRY = 200;
const LENGTHS_TO_TRY = [2, 3, 4, 5, 6, 7, 8, 9];

type Attempt = (request: Request) => PuzzleFile<AnyPuzzle> | Shortfall;

/** The single changes that could help, the least drastic first. */
function loosenings(request: Request, shortfall: Shortfall): Fix[] {
  if (request.phonics)
    return [{ moves: 3 }, ...(request.rules.includes("resize") ? [] : [{ allow: ["resize"] }])];
  const { vocabularies } = request.dictionary;
  const wider = vocabularies.slice(vocabularies.indexOf(request.vocabulary ?? "common") + 1);
  const given = (["difficulty", "moves", "unique", "letters", "spelling", "avoid"] as const).filter((name) =>
    name === "avoid" ? request.avoid.length > 0 : request[name],
  );
  const apart = shortfall.kind === "no-puzzle-for-pair" && shortfall.par === undefined;
  if (apart)
    return request.rules.includes("resize")
      ? []
      : [{ allow: [...request.rules, "resize"] }, { guided: true }];
  const fixes: (Fix | false)[] = [
    !request.guided && !request.unique && { guided: true },
    ...given.map((name) => ({ [name]: null })),
    ...wider.map((vocabulary) => ({ vocabulary })),
    !request.allowOffensive && { allowOffensive: true },
  ];
  return fixes.filter((fix) => fix !== false);
}

function applied(request: Request, { allow, avoid, ...fix }: Fix): Request {
  const changes = Object.fromEntries(Object.entries(fix).map(([name, value]) => [name, value ?? undefined]));
  return {
    ...request,
    ...changes,
    ...(allow && { rules: allow }),
    ...(avoid === null && { avoid: [] }),
  } as Request;
}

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

export function withFixes(shortfall: Shortfall, request: Request, attempt: Attempt): PuzzleFault {
  const tried = (fix: Fix): PuzzleFile<AnyPuzzle> | undefined => {
    const result = attempt(applied(request, fix));
    return "puzzles" in result ? result : undefined;
  };
  const slow =
    (request.puzzles ?? 1) > MOST_PUZZLES_TO_TRY ||
    (shortfall.kind === "too-few-puzzles" && !shortfall.proved);
  const fixes = slow ? [] : workingFixes(loosenings(request, shortfall), (fix) => tried(fix) !== undefined);
  const [first] = fixes;
  if (shortfall.kind === "no-puzzle-for-pair" && first) {
    const puzzle = tried(first)?.puzzles.find(
      ({ start, end }) => start === shortfall.start && end === shortfall.end,
    );
    return { ...shortfall, instead: puzzle?.solution, fixes };
  }
  if (shortfall.kind === "too-few-puzzles" && shortfall.longest === 0 && request.letters && !slow) {
    return { ...shortfall, lengths: LENGTHS_TO_TRY.filter((letters) => tried({ letters })), fixes };
  }
  return { ...shortfall, fixes };
}
