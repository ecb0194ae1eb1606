import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ownClues } from "../../scripts/english/clues.js";
import { english } from "../../src/entries/english.js";
import { Dictionary } from "../../src/entries/main.js";
import { daily, generate } from "../../src/entries/puzzle.js";
import { coded, problems, thrown } from "../support/lists.js";
import { isMove, letters as lettersOf, neighborsIn, reach, spelledNeighborsIn } from "../support/model.js";

const own = ownClues();
const levelIn1 = (word) =>
  own.get(word)?.edition === 1 && own.get(word).level !== "hint" ? own.get(word).level : "obscure";
const common = new Set(english().words({ vocabulary: "common" }));
const neighbors = spelledNeighborsIn(english().words({ allowOffensive: true }));
const truth = ({ start, end, solution }) => reach(start, neighbors, solution.length - 1).get(end);
const pairKeys = (puzzles) => new Set(puzzles.map(({ start, end }) => [start, end].sort().join()));
const solutions = (file) => file.puzzles.map(({ solution }) => solution.join(" "));

function expectSound({ start, end, solution, clues, allow }) {
  expect([solution[0], solution.at(-1), new Set(solution).size]).toEqual([start, end, solution.length]);
  expect(solution.slice(1).every((word, i) => isMove(solution[i], word, allow))).toBe(true);
  expect(solution.filter((word) => !common.has(word))).toEqual([]);
  expect(clues).toEqual(solution.slice(1, -1).map(() => expect.any(String)));
}

describe("built-in puzzles", () => {
  test.each([
    { letters: 3, difficulty: "hard" },
    { letters: 4, difficulty: "easy" },
    { letters: 4, moves: 6 },
    { letters: 4, unique: true },
    { letters: 5, difficulty: "medium", unique: true },
    { letters: 6 },
  ])("%j gives sound puzzles whose par no word beats", (options) => {
    const { puzzles } = generate({ puzzles: 20, seed: "test", ...options });
    expect(pairKeys(puzzles).size).toBe(20);
    for (const puzzle of puzzles) {
      expectSound(puzzle);
      const { moves, ladders } = truth(puzzle);
      expect([puzzle.par, puzzle.solution.length - 1, options.moves ?? moves]).toEqual([moves, moves, moves]);
      expect([puzzle.start.length, puzzle.difficulty]).toEqual([
        options.letters,
        options.difficulty ?? puzzle.difficulty,
      ]);
      if (options.unique) expect(ladders).toBe(1);
    }
  });

  test("difficulty follows the documented points", () => {
    const sets = [{}, { vocabulary: "full" }, { letters: 3 }].map((options) =>
      generate({ puzzles: 70, seed: "points", ...options }),
    );
    const seen = new Set();
    for (const puzzle of sets.flatMap(({ puzzles }) => puzzles)) {
      const { start, end, par, solution } = puzzle;
      const differing = [...start].filter((letter, i) => letter !== end[i]).length;
      const rare = solution.reduce(
        (sum, word) => sum + ["easy", "harder", "obscure"].indexOf(levelIn1(word)),
        0,
      );
      const points =
        Math.max(0, par - 3) + 2 * (par - differing) + Number(truth(puzzle).ladders === 1) + rare;
      expect(puzzle.difficulty).toBe(points <= 3 && rare === 0 ? "easy" : points < 7 ? "medium" : "hard");
      seen.add(puzzle.difficulty);
    }
    expect(seen.size).toBe(3);
  });

  test("a sheet of twenty repeats no word, and a thousand puzzles no pair", () => {
    const words = generate({ puzzles: 20, difficulty: "easy", seed: "variety" }).puzzles.flatMap(
      ({ solution }) => solution,
    );
    expect(new Set(words).size).toBe(words.length);
    expect(pairKeys(generate({ puzzles: 1000, seed: "many" }).puzzles).size).toBe(1000);
  });

  test("guided puzzles have the moves asked for, and still a true par", () => {
    for (const puzzle of generate({ puzzles: 8, guided: true, moves: 9, seed: "long" }).puzzles) {
      expectSound(puzzle);
      expect(puzzle).toMatchObject({
        guided: true,
        solution: { length: 10 },
        par: reach(puzzle.start, neighbors, 9).get(puzzle.end).moves,
      });
    }
  });

  test("other rules are used and recorded", () => {
    const allow = ["resize", "anagram"];
    for (const puzzle of generate({ puzzles: 4, allow, seed: "rules" }).puzzles) {
      expectSound(puzzle);
      expect(puzzle.allow).toEqual(allow);
      expect(english().check(puzzle.solution, { allow })).toEqual({
        kind: "valid",
        moves: puzzle.par,
        par: puzzle.par,
      });
      expect(english().check(puzzle.solution).kind).toBe("invalid");
    }
  });

  test("chosen pairs come first, and excluded pairs never", () => {
    const { puzzles } = generate({
      puzzles: 3,
      pairs: [
        ["CAT", "dog"],
        ["cold", "warm"],
      ],
      seed: "pairs",
    });
    expect(puzzles).toMatchObject([
      { start: "cat", end: "dog", par: 3 },
      { start: "cold", end: "warm", par: 4 },
      {},
    ]);
    const dictionary = Dictionary.from(["cat", "cot", "cog", "dog"]);
    expect(thrown(() => generate({ dictionary, moves: 3, exclude: [["dog", "cat"]] }))).toMatchObject(
      coded("cannot-meet-request"),
    );
  });

  test("a spelling list is covered, and the words that are left are named", () => {
    const fitting = ["boat", "cake", "cat", "rain", "said", "train"];
    const include = [...fitting, "because", "zzzz"];
    const file = generate({ include, seed: "spelling" });
    expect(file.unused).toEqual({ noLadder: ["because", "zzzz"], noRoom: [] });
    expect(fitting.filter((word) => !file.puzzles.some(({ solution }) => solution.includes(word)))).toEqual(
      [],
    );
    for (const puzzles of [2, 15]) {
      const set = generate({ include, puzzles, seed: "spelling" });
      expect(
        set.puzzles.filter(({ solution }) => solution.some((word) => fitting.includes(word))),
      ).toHaveLength(puzzles);
      expect(set.unused.noRoom).toEqual(
        fitting.filter((word) => !set.puzzles.some(({ solution }) => solution.includes(word))),
      );
    }
  });

  test.each([
    [{ letters: 3, moves: 20 }, /longest 3-letter puzzle has 7 moves/],
    [{ letters: 6, puzzles: 5000 }, /only [\d,]+ 6-letter puzzles/],
    [{ moves: 7, difficulty: "easy" }, /difficulty hard/],
    [{ letters: 12 }, /3, 4, 5, 6, 7(, 8)? or [89] letters/],
    [{ guided: true, moves: 500 }, /more than 50 moves/],
    [{ pairs: [["head", "tail"]] }, /guided: true/],
    [{ pairs: [["cat", "horse"]] }, /No ladder joins/],
    [{ include: ["because"] }, /"because"/],
  ])("%j cannot be met, and says what can", (options, message) => {
    expect(thrown(() => generate(options))).toMatchObject(coded("cannot-meet-request", message));
  });
});

describe("puzzles from your own list", () => {
  test("use its clues, then the built-in ones, and no offensive word", () => {
    const dictionary = Dictionary.from(["shut", "slut", "shot", { word: "slot", clue: "ours" }, "plot"]);
    const [{ solution, clues }] = generate({ dictionary, pairs: [["shut", "plot"]] }).puzzles;
    expect([solution, clues]).toEqual([
      ["shut", "shot", "slot", "plot"],
      [english().clue("shot"), "ours"],
    ]);
  });

  test("get no English clue in another language", () => {
    const dictionary = Dictionary.from([
      "chat",
      "chut",
      "clut",
      "fleuve",
      "oiseau",
      "jeux",
      "voix",
      "oeuf",
      "aile",
      "boue",
    ]);
    expect(generate({ dictionary, pairs: [["chut", "chai"]] }).puzzles[0].clues).toEqual([null]);
  });

  test("avoid runs of plurals", () => {
    const dictionary = Dictionary.from(english().words({ vocabulary: "common", letters: 4 }));
    const runs = solutions(generate({ dictionary, puzzles: 40, seed: "plurals" })).filter((text) =>
      /[^s]s \w+[^s]s\b/.test(text),
    );
    expect(runs).toEqual([]);
  });

  test("can be every pair that the model finds, and not one more", { tags: "slow" }, () => {
    fc.assert(
      fc.property(
        problems({ lengths: [3, 4], most: 16 }),
        fc.integer({ min: 2, max: 3 }),
        fc.boolean(),
        ({ start, list }, moves, unique) => {
          const letters = lettersOf(start).length;
          const words = [...new Set(list)].filter((word) => lettersOf(word).length === letters);
          const ends = words.flatMap((word) => [...reach(word, neighborsIn(words)).values()]);
          const pairs =
            ends.filter((end) => end.moves === moves && (!unique || end.ladders === 1)).length / 2;
          const options = { dictionary: Dictionary.from(list), letters, moves, unique, seed: "all" };
          if (pairs > 0) expect(pairKeys(generate({ ...options, puzzles: pairs }).puzzles).size).toBe(pairs);
          expect(thrown(() => generate({ ...options, puzzles: pairs + 1 }))).toMatchObject(
            coded("cannot-meet-request"),
          );
        },
      ),
    );
  });
});

describe("daily", () => {
  test("has a puzzle for every day of its cycle, and repeats no pair in ten years", () => {
    const { puzzles } = daily({ date: "2027-01-01", days: 3700 });
    expect(pairKeys(puzzles).size).toBe(3700);
    expect(daily({ date: "2032-02-29" }).puzzles).toEqual(
      puzzles.filter(({ date }) => date === "2032-02-29"),
    );
    for (const puzzle of puzzles.slice(0, 30)) {
      expectSound(puzzle);
      expect(puzzle.par).toBe(truth(puzzle).moves);
    }
  });

  test.each(["2027-02-29", "01/02/2027", "2027-1-1"])("refuses %s", (date) => {
    expect(thrown(() => daily({ date }))).toMatchObject(coded("invalid-argument", /YYYY-MM-DD/));
  });
});

test("a picked seed makes the same set again", () => {
  const file = generate({ puzzles: 3 });
  expect(generate({ puzzles: 3, seed: file.seed })).toEqual(file);
});
