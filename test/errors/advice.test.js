// An error is data, and its advice is for the controls that the user has.
import { describe, expect, test } from "vitest";
import { readWordList, WordLadderError } from "../../src/entries/main.js";
import { errorInWords } from "../../src/entries/phrases.js";
import { generate } from "../../src/entries/puzzle.js";
import { run } from "../support/command.js";
import { thrown } from "../support/lists.js";

const SEED = { seed: "advice", edition: 1 };
const leaveOut = (fix) =>
  Object.fromEntries(Object.entries(fix).map(([name, value]) => [name, value ?? undefined]));

describe("every fix works, and is not what was already asked", () => {
  test.each([
    [{ pairs: [["head", "tail"]] }, { guided: true }],
    [{ pairs: [["wheat", "bread"]], guided: true }, { vocabulary: "extended" }],
    [{ pairs: [["cat", "dog"]], moves: 2 }, { moves: null }],
    [
      { pairs: [["cat", "dog"]], letters: 4, difficulty: "hard" },
      { letters: null, difficulty: null },
    ],
    [{ pairs: [["cat", "coat"]] }, { allow: ["resize"] }],
    [{ include: ["poop"] }, { allowOffensive: true }],
    [{ include: ["heart"], guided: true }, { vocabulary: "extended" }],
    [{ moves: 7, difficulty: "easy" }, { guided: true }],
  ])("%j", (options, first) => {
    const { fixes } = thrown(() => generate({ ...SEED, ...options })).detail;
    expect(fixes[0]).toEqual(first);
    for (const fix of fixes)
      expect(generate({ ...SEED, ...options, ...leaveOut(fix) }).puzzles).toHaveLength(1);
  });
});

test("each word of a spelling list that is left out has its reason", () => {
  const include = ["boat", "heart", "poop", "zzzz", "because"];
  expect(generate({ ...SEED, include }).caveats.map(({ word, why }) => [word, why])).toEqual([
    ["because", "no-clued-neighbor"],
    ["heart", "no-clued-neighbor"],
    ["poop", "offensive"],
    ["zzzz", "not-listed"],
  ]);
});

test("advice names only what a surface has", async () => {
  const error = thrown(() => generate({ ...SEED, include: ["poop"] }));
  expect(error.message).toContain("allowOffensive: true");
  expect(errorInWords(error, { control: () => undefined })).not.toMatch(/allow|--/i);
  expect((await run("generate --edition 1 --include -", { input: "poop" })).err).toContain(
    "Use --allow-offensive.",
  );
  expect((await run("generate --edition 1 --pair head,tail")).err).toMatch(
    /--guided.* That gives: head (\w+ )+tail/,
  );
});

test("a fault in a file keeps the file's name as data", async () => {
  const error = await readWordList("a,b\ncat,dog\nhen,owl", { name: "--raw.csv", column: 9 }).catch(
    (caught) => caught,
  );
  expect(error.detail).toMatchObject({
    kind: "no-such-column",
    file: "--raw.csv",
    candidates: { length: 2 },
  });
  expect(errorInWords(error, { control: () => "X" })).toBe(error.message);
});

test("an error that a caller makes keeps its message", () => {
  expect(errorInWords(new WordLadderError("gave-up", "mine"), { control: String })).toBe("mine");
});
