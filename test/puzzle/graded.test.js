import { expect, test } from "vitest";
import { ownClues } from "../../scripts/english/clues.js";
import { english } from "../../src/entries/english.js";
import { french } from "../../src/entries/french.js";
import { Dictionary } from "../../src/entries/main.js";
import { generate } from "../../src/entries/puzzle.js";
import { run, scratchFolder } from "../support/command.js";
import { coded, thrown } from "../support/lists.js";
import { isMove } from "../support/model.js";

const file = scratchFolder();
const pairOf = ({ start, end }) => String([start, end].sort());
const movesOf = ({ solution }) => solution.length - 1;
const LEVELS = ["easy", "medium", "hard"];

test("120 puzzles run from easy to hard, grow longer, and wear out no word", () => {
  const { puzzles } = generate({ graded: true, puzzles: 120, seed: "graded" });
  expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(
    LEVELS.flatMap((level) => Array(40).fill(level)),
  );
  const moves = puzzles.map(movesOf);
  expect(moves).toEqual(moves.toSorted((a, b) => a - b));
  expect([moves[0], moves.at(-1) >= 8]).toEqual([4, true]);
  expect(new Set(puzzles.map(pairOf)).size).toBe(120);
  const words = puzzles.flatMap(({ solution }) => solution);
  expect(Math.max(...words.map((word) => words.filter((each) => each === word).length))).toBeLessThanOrEqual(
    3,
  );
  for (const { start, end, solution, clues } of puzzles) {
    expect(solution.slice(1).every((word, i) => isMove(solution[i], word))).toBe(true);
    expect([english().par(start, end), clues.every(Boolean)]).toEqual([solution.length - 1, true]);
  }
});

test.each([
  [{ difficulty: "medium" }, ({ difficulty }) => difficulty === "medium"],
  [{ moves: 6, letters: 4 }, (puzzle) => movesOf(puzzle) === 6],
  [{ letters: 3 }, ({ start }) => start.length === 3],
  [{ end: "gold" }, ({ end }) => end === "gold"],
  [{ guided: true }, ({ guided }) => guided],
  [{ theme: "food" }, ({ title }) => title.startsWith("Food")],
])("it keeps to %j, and is in order", (options, holds) => {
  const { puzzles } = generate({ graded: true, puzzles: 12, seed: "a", ...options });
  expect(puzzles.filter(holds)).toHaveLength(12);
  const ranks = puzzles.map((puzzle) => 100 * LEVELS.indexOf(puzzle.difficulty) + movesOf(puzzle));
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
});

test.each([
  ["English", english],
  ["French", french],
])("in %s, two volumes have no three rungs in common", (_, words) => {
  const options = { dictionary: words(), graded: true, puzzles: 45, letters: 4, seed: "a" };
  const first = generate(options).puzzles.map(({ solution }) => solution);
  const second = generate({ ...options, exclude: first }).puzzles.map(({ solution }) => solution);
  const threes = [...first, ...second].flatMap((ladder) =>
    ladder.slice(2).map((word, i) => String([ladder[i + 1], [ladder[i], word].sort()])),
  );
  expect(new Set(threes).size).toBe(threes.length);
});

test("from an English list of one's own, it keeps to the words with a written clue", () => {
  const dictionary = Dictionary.from(english().words({ letters: 4, vocabulary: "extended" }));
  const { puzzles } = generate({ dictionary, graded: true, puzzles: 60, seed: "a" });
  const written = ownClues();
  expect(
    puzzles.flatMap(({ solution }) => solution.slice(1, -1)).filter((word) => !written.has(word)),
  ).toEqual([]);
});

test("a small list gives all that it has, and says how many that is", () => {
  const options = {
    dictionary: Dictionary.from(["cat", "cot", "dot", "dog", "cog", "hot", "hat"]),
    graded: true,
    seed: "a",
  };
  const error = thrown(() => generate({ ...options, puzzles: 99 }));
  expect(error).toMatchObject(coded("cannot-meet-request"));
  expect(generate({ ...options, puzzles: error.detail.found }).puzzles).toHaveLength(error.detail.found);
});

test("--exclude leaves out earlier pairs, and a refusal counts without them", async () => {
  const words = "--words cat,cot,dot,dog,cog,hot,hat --seed a";
  await run(`generate ${words} --puzzles 5 -o ${file("old.json")}`);
  const countIn = ({ err }) => Number(/only (\d+)/.exec(err)[1]);
  const all = countIn(await run(`generate ${words} --puzzles 99`));
  const rest = `generate ${words} --exclude ${file("old.json")} --json --puzzles`;
  expect(countIn(await run(`${rest} 99`))).toBe(all - 5);
  const sets = [await run(`generate ${words} --puzzles 5 --json`), await run(`${rest} ${all - 5}`)];
  const puzzles = sets.flatMap(({ json }) => json()[0].puzzles);
  expect(new Set(puzzles.map(pairOf)).size).toBe(all);
  expect((await run(`${rest} 1 --pair ${puzzles[0].end},${puzzles[0].start}`)).err).toContain(
    "among those to exclude",
  );
});
