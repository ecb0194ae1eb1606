// Making a set, and replacing one of its puzzles.
import { type GenerateOptions, generate } from "../../src/english/puzzle.js";
import { readWordList, splitLetters, WordLadderError } from "../../src/index.js";
import type { Puzzle, PuzzleFile } from "../../src/puzzle/index.js";
import { dictionaryOf, type ListId, spellingOf } from "./lists.js";

const EDITED = " (edited)";

/** `spellingList` is the text of one, as it was typed or pasted. What reading it left out comes back in `notes`. */
export async function makeSet(
  list: ListId,
  options: GenerateOptions,
  spellingList = "",
): Promise<{ file: PuzzleFile; notes: string[] }> {
  const include = spellingList.trim()
    ? await readWordList(spellingList, { name: "Spelling list", ...spellingOf(list) })
    : undefined;
  const file = generate({ ...options, include, dictionary: dictionaryOf(list) });
  if (file.unused && include?.skipped.count)
    file.unused.skipped = include.skipped.entries.map(({ text }) => text);
  const titles = include?.titles.map(({ text }) => `“${text}”`) ?? [];
  return { file, notes: titles.length > 0 ? [`Taken for a title, and left out: ${titles.join(", ")}.`] : [] };
}

/** The first of these lists that has a set's words, by its place; -1 if none has. */
export function whoseWords(lists: readonly ListId[], { puzzles }: PuzzleFile): number {
  const words = puzzles.slice(0, 50).flatMap(({ solution }) => solution.slice(1, -1));
  return lists.findIndex((list) => words.every((word) => dictionaryOf(list).has(word)));
}

/** The first of some requests that can be met. */
function firstMet(requests: readonly GenerateOptions[]): PuzzleFile {
  for (const request of requests.slice(0, -1)) {
    try {
      const set = generate(request);
      if (!set.unused?.noRoom.length && !set.unused?.noLadder.length) return set;
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
    }
  }
  return generate(requests.at(-1));
}

/**
 * The set with one puzzle replaced by one of the same kind, whose ends are not among those `seen`. Spelling words
 * that only it had are kept, by several puzzles if need be, and so are the teacher's clues.
 */
export function replacePuzzle(
  list: ListId,
  file: PuzzleFile,
  index: number,
  seen: readonly Puzzle[],
  asked: GenerateOptions,
): PuzzleFile {
  const old = file.puzzles[index] as Puzzle;
  const dictionary = dictionaryOf(list);
  const { start, difficulty, guided, allow, solution } = old;
  const ownClues = new Map(Object.entries(file.ownClues ?? {}));
  // A file of an earlier release does not name its spelling words, but they stand at the start.
  const listed = file.included ?? (file.unused ? [start] : []);
  const elsewhere = new Set(file.puzzles.flatMap((puzzle) => (puzzle === old ? [] : puzzle.solution)));
  const here = listed.filter((word) => solution.includes(word));
  const kept = here.some((word) => !elsewhere.has(word))
    ? here.filter((word) => !elsewhere.has(word))
    : here.slice(0, 1);
  const request: GenerateOptions = {
    dictionary,
    vocabulary: asked.vocabulary,
    exclude: [...file.puzzles, ...seen].map((each) => [each.start, each.end]),
    include: kept.length > 0 ? kept.map((word) => ({ word, clue: ownClues.get(word) })) : undefined,
    unique: asked.unique && !guided,
    guided,
    allow,
  };
  const loose = { ...request, difficulty: asked.difficulty, moves: asked.moves, letters: asked.letters };
  const fresh = firstMet([
    { ...request, puzzles: 1, difficulty, letters: splitLetters(start).length, moves: solution.length - 1 },
    { ...loose, puzzles: 1 },
    loose,
  ]);
  const withOwnClues = (puzzle: Puzzle): Puzzle => ({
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
