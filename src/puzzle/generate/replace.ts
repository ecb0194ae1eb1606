// Replacing one puzzle of a set.

import { splitLetters } from "../../src/dictionary/index.js";
import { generate } from "../../src/entries/puzzle.js";
import { WordLadderError } from "../../src/errors/index.js";
import type { AnyOptions, AnyPuzzle, PuzzleFile } from "../../src/puzzle/index.js";
import { dictionaryOf, type ListId } from "./lists.js";
import type { SetRequest } from "./sets.js";

type AnySet = PuzzleFile<AnyPuzzle>;

const EDITED = " (edited)";
const TRIES = 8;

/** The first of some requests that can be met with new puzzles, or else what the last gives. */
function firstMet(requests: readonly AnyOptions[], seen: readonly AnyPuzzle[]): AnySet {
  const known = new Set(seen.map(({ solution }) => String(solution)));
  for (const request of requests.slice(0, -1)) {
    try {
      const set = generate(request);
      const isWhole = !set.unused?.noRoom.length && !set.unused?.noLadder.length;
      if (isWhole && !set.puzzles.some(({ solution }) => known.has(String(solution)))) return set;
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
    }
  }
  return generate(requests.at(-1) as AnyOptions);
}

/** Requests for another puzzle like `old`, the closest first. `own` are the spelling words that it must keep. */
function requestsLike(
  old: AnyPuzzle,
  own: AnyOptions["include"],
  seen: readonly AnyPuzzle[],
  asked: SetRequest,
): SetRequest[] {
  const { start, solution } = old;
  const moves = solution.length - 1;
  if ("parts" in old)
    return Array(TRIES).fill({
      phonics: old.parts.flat(),
      ...asked,
      allow: old.allow,
      moves,
      puzzles: 1,
      seed: undefined,
    });
  if ("kind" in old) {
    const listed = [...(own ?? [])].map((entry) => (typeof entry === "string" ? entry : entry.word));
    const helpers = solution.filter((word) => !listed.includes(word));
    return [...helpers.map((word) => [word]), []].map((avoid) => ({
      practice: own ?? [],
      spelling: asked.spelling,
      avoid,
    }));
  }
  const { difficulty, guided, allow, title } = old;
  const exclude = seen.map((each): [string, string] => [each.start, each.end]);
  if (title)
    return [
      {
        theme: asked.theme ?? "any",
        difficulty: asked.difficulty,
        spelling: asked.spelling,
        exclude,
        puzzles: 1,
      },
    ];
  const request = {
    vocabulary: asked.vocabulary,
    spelling: asked.spelling,
    exclude,
    include: own,
    unique: asked.unique && !guided,
    guided,
    allow,
  };
  const loose = { ...request, difficulty: asked.difficulty, moves: asked.moves, letters: asked.letters };
  return [
    { ...request, puzzles: 1, difficulty, letters: splitLetters(start).length, moves },
    { ...loose, puzzles: 1 },
    loose,
  ];
}

/**
 * The set with one puzzle replaced by one of the same kind, whose ends are not among those `seen`. Spelling words
 * that only it had are kept, by several puzzles if need be, and so are the teacher's clues.
 */
export function replacePuzzle(
  list: ListId,
  file: AnySet,
  index: number,
  disliked: readonly AnyPuzzle[],
  asked: SetRequest,
): AnySet {
  const old = file.puzzles[index] as AnyPuzzle;
  const dictionary = dictionaryOf(list);
  const { start, solution } = old;
  const ownClues = new Map(Object.entries(file.ownClues ?? {}));
  // A file of an earlier release does not name its spelling words, but they stand at the start.
  const listed = file.included ?? (file.unused ? [start] : []);
  const elsewhere = new Set(file.puzzles.flatMap((puzzle) => (puzzle === old ? [] : puzzle.solution)));
  const here = listed.filter((word) => solution.includes(word));
  const kept = here.some((word) => !elsewhere.has(word))
    ? here.filter((word) => !elsewhere.has(word))
    : here.slice(0, 1);
  const own = kept.length > 0 ? kept.map((word) => ({ word, clue: ownClues.get(word) })) : undefined;
  const seen = [...file.puzzles, ...disliked];
  const fresh = firstMet(
    requestsLike(old, own, seen, asked).map((request) => ({ ...request, dictionary })),
    seen,
  );
  const withOwnClues = (puzzle: AnyPuzzle): AnyPuzzle => ({
    ...puzzle,
    clues: puzzle.clues.map((clue, i) => ownClues.get(puzzle.solution[i + 1] ?? "") ?? clue),
  });
  const puzzles = file.puzzles.toSpliced(index, 1, ...fresh.puzzles.map(withOwnClues));
  const unused = (words: readonly string[] = []): string[] =>
    words.filter((word) => !puzzles.some((puzzle) => puzzle.solution.includes(word)));
  return {
    ...file,
    // The seed alone no longer makes this set, and the key should not say that it does.
    seed: file.seed.endsWith(EDITED) ? file.seed : file.seed + EDITED,
    puzzles,
    ...(fresh.exercise && { exercise: [...(file.exercise ?? []), ...fresh.exercise] }),
    ...(fresh.printed && { printed: { ...file.printed, ...fresh.printed } }),
    ...(file.unused && {
      unused: {
        ...file.unused,
        noLadder: unused(file.unused.noLadder),
        noRoom: unused([...(file.unused.noRoom ?? []), ...kept]),
      },
    }),
  };
}
