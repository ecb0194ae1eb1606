import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { Parser } from "saxen";
import { expect, test } from "vitest";
import { generate } from "../../src/entries/puzzle.js";
import { run, scratchFolder } from "../support/command.js";

const file = scratchFolder();
const SET = generate({ pairs: [["cold", "warm"]], seed: "a" });
const draw = (flags, set = SET) =>
  run(["worksheet", "--from", "-", "--as", "svg", ...flags], { input: JSON.stringify(set) });
const descriptionOf = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];

function tagsOf(svg) {
  const [parser, tags] = [new Parser(), new Set()];
  parser.on("openTag", (name) => tags.add(name));
  parser.on("error", (error) => expect.unreachable(String(error)));
  parser.parse(svg);
  return [...tags].sort().join(" ");
}

test("a picture needs no font and no other file, and a user's text stays text", async () => {
  const { out } = await draw(["--title", '</title><script>"&', "--instructions", "<image href='x'/>"]);
  expect(tagsOf(out)).toBe("desc g path svg title");
  expect(out).not.toMatch(/font|NaN|undefined/);
});

test("it has the clues and hides the answer, which is a picture of the same size", async () => {
  const [{ out: puzzle }, { out: answer }] = [await draw([]), await draw(["--key-only"])];
  const { solution, clues } = SET.puzzles[0];
  for (const clue of clues) expect(descriptionOf(puzzle)).toContain(clue);
  const wordsIn = (svg) => solution.filter((word) => descriptionOf(svg).includes(`[${word}]`));
  expect([wordsIn(puzzle), wordsIn(answer)]).toEqual([["cold", "warm"], solution]);
  expect(/viewBox="[^"]*"/.exec(answer)[0]).toBe(/viewBox="[^"]*"/.exec(puzzle)[0]);
  expect((await draw(["--key-only", "--no-clues"])).out).toContain("Any other ladder");
});

test("one puzzle has the name that was given, and several are numbered", async () => {
  await run(`worksheet --seed a -o ${file("one.svg")}`);
  const { err } = await run(`worksheet --seed a --puzzles 10 -o ${file("week.svg")}`);
  const numbered = Array.from({ length: 10 }, (_, i) => `week-${String(i + 1).padStart(2, "0")}.svg`);
  expect(readdirSync(file()).sort()).toEqual(["one.svg", ...numbered]);
  expect(descriptionOf(readFileSync(file("week-10.svg"), "utf8"))).toMatch(/^10 /);
  expect(err).toContain("week-10.svg");
  expect(await run("worksheet --seed a --puzzles 2 --as svg")).toMatchObject({ status: 2, out: "" });
});

test("what it cannot hold is named", async () => {
  const practice = generate({ practice: ["edge", "can't"], seed: "a" });
  expect((await draw(["--paper", "a4"], practice)).err).toMatch(/left out: "can't".*--paper is not used/s);
  expect(await draw(["--title", "中"])).toMatchObject({
    status: 3,
    out: "",
    err: expect.stringContaining('"中"'),
  });
});

test("one with an illustration carries its licence", async () => {
  const chain = generate({ phonics: ["alphabet"], pictures: true, puzzles: 1, seed: "a", edition: 3 });
  expect((await draw(["--pictures"], chain)).out).toContain("Microsoft Corporation");
});

test("a newsletter's weeks differ, from the first, and each note's advice gives that week's answer", async () => {
  mkdirSync(file("past"));
  const week = (n, ...more) =>
    run([
      "worksheet",
      "--theme",
      "easter",
      "--seed",
      "a",
      "--exclude",
      file("past"),
      "--save",
      file(`past/${n}.json`),
      "--as",
      "svg",
      ...more,
    ]);
  expect((await week(1, "--title", "中")).status).toBe(3);
  const ends = new Set();
  for (const n of [1, 2, 3]) {
    const { out, err } = await week(n);
    const answer = await run(`worksheet ${/use (--from .*) with/.exec(err)[1]} --key-only --as svg`);
    const [pair] = /\w+ to \w+/.exec(descriptionOf(out));
    expect(descriptionOf(answer.out)).toContain(pair);
    ends.add(pair);
  }
  expect(ends.size).toBe(3);
  expect(await week(3)).toMatchObject({
    status: 2,
    out: "",
    err: expect.stringContaining("take it with --from"),
  });
});
