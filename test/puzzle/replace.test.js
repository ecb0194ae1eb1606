import { expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import { generate, readPuzzleFile } from "../../src/entries/puzzle.js";
import { kindOf, replacePuzzle } from "../../src/puzzle/index.js";

const wordsOf = ({ puzzles }) => puzzles.flatMap(({ solution }) => solution);

test.each([
  ["plain", { puzzles: 2, difficulty: "easy", letters: 3 }],
  ["plain", { include: ["boat", "train"] }],
  ["theme", { theme: "animals", puzzles: 2 }],
  ["practice", { practice: ["edge", "badge", "light", "night"] }],
  ["phonics", { phonics: ["alphabet"], puzzles: 2, moves: 4 }],
])("a %s puzzle of %j gives way to another of its kind, and the rest stay", async (kind, options) => {
  const set = generate({ ...options, seed: "a" });
  const { include, practice } = options;
  const next = replacePuzzle(set, 0, [], { ...options, seed: "a", dictionary: english() });
  expect(kindOf(next.puzzles[0])).toBe(kind);
  expect(next.puzzles[0].solution).not.toEqual(set.puzzles[0].solution);
  expect(next.puzzles.at(-1)).toEqual(set.puzzles.at(-1));
  expect(wordsOf(next)).toEqual(expect.arrayContaining(include ?? practice ?? []));
  expect(await readPuzzleFile(JSON.stringify(next))).toMatchObject({ seed: "a (edited)" });
});

test("a replacement keeps to every option that made the set", () => {
  const options = { dictionary: english(), puzzles: 3, end: "warm", avoid: ["ward", "worm"], seed: "a" };
  const [{ solution }] = replacePuzzle(generate(options), 0, [], options).puzzles;
  expect([solution.at(-1), solution.filter((word) => options.avoid.includes(word))]).toEqual(["warm", []]);
});
