import { describe, expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import { generate } from "../../src/entries/puzzle.js";
import { run } from "../support/command.js";
import { coded, thrown } from "../support/lists.js";

const KINDS = {
  practice: { practice: ["edge"] },
  phonics: { phonics: ["alphabet"] },
  ladders: { ladders: [["head", "heal", "teal"]] },
  theme: { theme: "any" },
};
const SAMPLES = {
  puzzles: 1,
  letters: 4,
  moves: 4,
  difficulty: "medium",
  unique: true,
  guided: true,
  include: ["cake"],
  pairs: [["cat", "dog"]],
  exclude: [["cat", "dog"]],
  end: "warm",
  avoid: ["cot"],
  allow: ["resize"],
  vocabulary: "common",
  spelling: "uk",
};
/** As released. */
const TAKEN = {
  practice: "puzzles avoid spelling",
  phonics: "puzzles moves avoid allow spelling",
  ladders: "allow spelling",
  theme: "puzzles letters moves difficulty unique guided exclude end avoid allow vocabulary spelling",
};

describe.each(Object.entries(KINDS))("%s", (kind, options) => {
  test("refuses just the options that it has no use for", () => {
    const conflicts = ([name, value]) =>
      String(thrown(() => generate({ ...options, [name]: value, seed: "a" }))?.detail.options) ===
      `${kind},${name}`;
    const taken = Object.entries(SAMPLES).filter((sample) => !conflicts(sample));
    expect(taken.map(([name]) => name)).toEqual(TAKEN[kind].split(" "));
  });

  test("an empty list of any sort conflicts with nothing", () => {
    const plain = generate({ ...options, seed: "a" });
    for (const empty of [() => [], () => new Set(), () => [].values()]) {
      const lists = { pairs: empty(), exclude: empty(), include: empty(), avoid: empty(), allow: empty() };
      expect(generate({ ...options, ...lists, seed: "a" })).toEqual(plain);
    }
  });
});

test("an iterator is read once, though the request is tried again for advice", () => {
  const { detail } = thrown(() => generate({ pairs: [["head", "tail"]].values(), seed: "a" }));
  expect(generate({ pairs: [["head", "tail"]], seed: "a", ...detail.fixes[0] }).puzzles).toHaveLength(1);
});

test.each([201, 9999, 10_000, 10_001])("%i chains are past the limit", async (puzzles) => {
  const asked = { dictionary: english(), phonics: ["alphabet"], puzzles };
  expect(thrown(() => generate(asked))).toMatchObject(coded("invalid-argument", /from 1 to 200/));
  expect((await run(`generate --phonics alphabet --puzzles ${puzzles}`)).status).toBe(2);
});
