// People print a seed or keep a streak, and come back to it. What a release gave for them may never change.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Dictionary } from "word-ladder";
import { english } from "word-ladder/english";
import { daily, generate } from "word-ladder/puzzle";
import { goldenRequests, lineOf } from "./requests.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const sets = new Map(
  fixture("golden-sets.txt")
    .split("\n\n")
    .map((block) => [block.split("\n")[0], block.split("\n").slice(1)]),
);

test("every day of the daily cycle", () => {
  expect(daily({ date: "2027-01-01", days: 3700 }).puzzles.map(lineOf)).toEqual(
    fixture("golden-dailies.txt").split("\n"),
  );
});

test.each(goldenRequests({ Dictionary, english, generate }))("%s", (name, make) => {
  expect(make().puzzles.map(lineOf)).toEqual(sets.get(name));
});
