import { expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import { Dictionary } from "../../src/entries/main.js";
import { daily, generate } from "../../src/entries/puzzle.js";
import { DAYS, SETS } from "./answers.js";
import { goldenRequests, linesOf } from "./requests.js";

test("every day of the daily cycle", () => {
  expect(linesOf(daily({ date: "2027-01-01", days: 3700 }))).toEqual(DAYS);
});

test.each([
  ["1969-12-31", "taco tack back buck bulk"],
  ["2026-12-25", "tick sick sack sank sand said slid"],
  ["2027-01-01", "leaf lead lend land laid maid"],
  ["2036-06-15", "talk tall toll told toad road roam"],
])("the daily of %s, asked for alone", (date, words) => {
  expect(daily({ date }).puzzles[0].solution).toEqual(words.split(" "));
});

test.each(goldenRequests({ Dictionary, english, generate, daily }))("%s", (name, make) => {
  expect(linesOf(make())).toEqual(SETS.get(name));
});
