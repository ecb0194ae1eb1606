import { describe, expect, test } from "vitest";
import { Dictionary } from "../../src/entries/main.js";
import { CLASSIC, coded, diamonds, thrown } from "../support/lists.js";

const classic = Dictionary.from(CLASSIC);

describe("solve", () => {
  test("folds case and composes accents", () => {
    expect(Dictionary.from(["CAFE\u0301"]).solve("Cavé", " safé ").words).toEqual(["cavé", "café", "safé"]);
  });

  test("a tie goes to the more familiar word, then to the alphabet", () => {
    expect(classic.solve("hit", "cog").words).toEqual(["hit", "hot", "dot", "dog", "cog"]);
    const counted = Dictionary.from([...CLASSIC, { word: "lot", count: 9 }]);
    expect(counted.solve("hit", "cog").words).toEqual(["hit", "hot", "lot", "log", "cog"]);
  });

  test("the friendliest ladder goes round a very rare word", () => {
    const words = Dictionary.from([
      { word: "ab", count: 1 },
      ...["ac", "cc", "cb"].map((word) => ({ word, count: 1e6 })),
    ]);
    expect(words.solve("aa", "bb").moves).toBe(2);
    expect(words.solve("aa", "bb", { friendliest: true }).words).toEqual(["aa", "ac", "cc", "cb", "bb"]);
  });

  test.each([
    ["hot", "hots", {}, { kind: "lengths-differ", startLetters: 3, endLetters: 4 }],
    ["hot", "cog", { endInList: true }, { kind: "end-not-listed", word: "cog" }],
    ["hot", "zzz", {}, { kind: "no-neighbors", word: "zzz" }],
    ["hot", "elk", {}, { kind: "different-islands", startIsland: 5, endIsland: 2 }],
    ["hot", "dog", { avoid: ["dot", "lot"] }, { kind: "constraints", par: 2 }],
    ["hot", "dog", { via: ["pot"] }, { kind: "via-not-listed", word: "pot" }],
  ])("says why %s to %s with %j has no ladder", (start, end, options, reason) => {
    expect(Dictionary.from([...CLASSIC, "elk", "elm"]).solve(start, end, options)).toMatchObject({
      kind: "no-ladder",
      reason,
    });
  });

  test("names an end that is not listed", () => {
    expect(classic.solve("hit", "dog").unknown).toEqual(["hit"]);
  });

  test("gives up the same way each time, and does not call it no ladder", () => {
    // Every move in a cube changes the parity of a word, so no ladder of even length joins these.
    const cube = Dictionary.from(Array.from({ length: 128 }, (_, n) => n.toString(2).padStart(7, "0")));
    const question = ["0000000", "0000001", { moves: 40, budget: 50_000 }];
    expect([cube.solve(...question), cube.solve(...question)]).toEqual([
      { kind: "gave-up" },
      { kind: "gave-up" },
    ]);
    expect(thrown(() => cube.count(...question))).toMatchObject(coded("gave-up"));
  });

  test.each([
    [() => classic.solve("", "cog"), "invalid-argument"],
    [() => classic.solve("hit", "cog", { moves: -1 }), "invalid-argument"],
    [() => classic.solve("hit", "cog", { allow: ["fly"] }), "invalid-argument"],
    [() => classic.solve("hit", "cog", { avoid: "dot" }), "invalid-argument"],
    [() => classic.solve("hit", "cog", { avoid: ["dot"], via: ["dot"] }), "conflicting-options"],
    [() => classic.solve("hit", "cog", { vocabulary: "full" }), "conflicting-options"],
    [() => classic.count("hit", "cog", { friendliest: true }), "conflicting-options"],
    [() => Dictionary.from("hot"), "invalid-argument"],
    [() => Dictionary.from([{ word: "hot", count: -1 }]), "invalid-argument"],
    [() => Dictionary.from(["a".repeat(1001)]), "limit-exceeded"],
  ])("misuse throws: %s", (call, code) => {
    expect(thrown(call)).toMatchObject(coded(code));
  });
});

describe("all the ladders", () => {
  const { start, end, list } = diamonds(70);
  const chain = Dictionary.from(list);

  test("are counted without being listed", () => {
    expect(chain.count(start, end)).toBe(2n ** 70n);
  });

  test("come one at a time", () => {
    const [first, second] = chain.ladders(start, end);
    expect([first.length, first.join() < second.join()]).toEqual([141, true]);
  });

  test.each([{}, { moves: 8 }])(
    "two iterators with %j do not disturb each other, nor do other calls",
    (options) => {
      const grid = Dictionary.from(Array.from({ length: 16 }, (_, n) => n.toString(2).padStart(4, "0")));
      const questions = [
        ["0000", "1111", options],
        ["0101", "1010", options],
      ];
      const expected = questions.map((question) => [...grid.ladders(...question)]);
      const iterators = questions.map((question) => grid.ladders(...question));
      expect(expected[0].length).toBeGreaterThanOrEqual(24);
      for (const i of expected[0].keys()) {
        for (const [k, iterator] of iterators.entries()) {
          expect(iterator.next().value).toEqual(expected[k][i]);
          grid.solve("0011", "2100", { via: ["0110"] });
        }
      }
    },
  );
});

describe("check", () => {
  const words = Dictionary.from(["fire", "fare", "fake", "bake", "bare", "cat", "cot", "dog"]);

  test.each(["FIRE, fare, Fake, bake", "fire -> fare → fake => bake", "fire\nfare\r\nfake\tbake"])(
    "reads %j",
    (text) => {
      expect(words.check(text)).toEqual({ kind: "valid", moves: 3, par: 3 });
    },
  );

  test("reports every problem with its move", () => {
    const { problems } = words.check("cat cot dog dog dig cot fire", { start: "bat", end: "bake" });
    expect(problems.map(({ kind, move, word }) => [kind, move, word])).toEqual([
      ["wrong-start", 0, "cat"],
      ["too-many-changes", 2, "dog"],
      ["no-change", 3, "dog"],
      ["not-a-word", 4, "dig"],
      ["too-many-changes", 5, "cot"],
      ["repeated-word", 5, "cot"],
      ["wrong-length", 6, "fire"],
      ["wrong-end", 6, "fire"],
    ]);
  });
});

describe("hint", () => {
  const words = Dictionary.from([...CLASSIC, { word: "dot", clue: "a small mark" }, "hop", "hep"]);

  test("each level adds one thing", () => {
    const hint = { kind: "hint", movesLeft: 2, index: 0 };
    expect([1, 2, 3].map((level) => words.hint(["hot"], "dog", { level }))).toEqual([
      hint,
      { ...hint, clue: "a small mark" },
      { ...hint, clue: "a small mark", word: "dot" },
    ]);
  });

  test("says how far to go back from a dead end", () => {
    expect(words.hint("hot hop hep", "dog")).toEqual({ kind: "dead-end", back: 2, word: "hot" });
  });
});
