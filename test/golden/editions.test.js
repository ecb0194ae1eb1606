import { createRequire } from "node:module";
import { beforeAll, expect, test } from "vitest";
import { ownClues } from "../../scripts/english/clues.js";
import { writeEnglish } from "../../scripts/english/write.js";
import { builtIn } from "../../src/dictionary/index.js";
import { english } from "../../src/entries/english.js";
import { daily, generate } from "../../src/entries/game.js";
import { Dictionary } from "../../src/entries/main.js";
import { ENGLISH } from "../../src/languages/english/words.js";
import { scratchFolder } from "../support/command.js";
import { coded, thrown } from "../support/lists.js";
import { DAYS, SETS } from "./answers.js";
import { goldenRequests, linesOf } from "./requests.js";

const file = scratchFolder();
const NEXT = english().edition + 1;
// A word of each length that no edition has, two that had no clue at all, and a pair that only they make.
const ADDED = [
  "wee",
  "wold",
  "gyve",
  "zoon",
  "bleat",
  "cleat",
  "cleft",
  "stiles",
  "fletch",
  "tattled",
  "syzygy",
];
let next;

beforeAll(() => {
  const own = ownClues();
  for (const word of ADDED.filter((each) => !own.has(each)))
    own.set(word, { edition: NEXT, level: "easy", clue: "a new clue" });
  writeEnglish(file("next"), own);
  next = builtIn(ENGLISH, createRequire(import.meta.url)(file("next/all.cjs")));
});

test("a later edition, with more words and clues, changes no released set or daily", () => {
  const lending = (make) => (options) =>
    make({ ...options, dictionary: options.dictionary ?? next(), reference: next() });
  const library = { Dictionary, english: next, generate: lending(generate), daily: lending(daily) };
  expect(new Map(goldenRequests(library).map(([name, make]) => [name, linesOf(make())]))).toEqual(SETS);
  expect(linesOf(daily({ dictionary: next(), date: "2027-01-01", days: 365 }))).toEqual(DAYS.slice(0, 365));
});

test("a seed takes the oldest edition that can meet it, unless one is named", () => {
  const options = { dictionary: next(), seed: "a" };
  const needsNew = { ...options, pairs: [["cheat", "bleat"]] };
  expect([options, needsNew, { ...options, edition: NEXT }].map((each) => generate(each).edition)).toEqual([
    1,
    NEXT,
    NEXT,
  ]);
  expect(thrown(() => generate({ ...needsNew, edition: 1 }))).toMatchObject(coded("cannot-meet-request"));
  expect(thrown(() => generate({ ...options, edition: NEXT + 1 }))).toMatchObject(coded("invalid-argument"));
});

test("with no seed it takes the newest, and the seed that it picks makes that set again", () => {
  const set = generate({ dictionary: next(), puzzles: 9 });
  expect(set.edition).toBe(NEXT);
  expect(generate({ dictionary: next(), puzzles: 9, seed: set.seed })).toEqual(set);
});
