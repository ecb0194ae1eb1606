// Spelling practice, themes, a teacher's own ladder, and one set for several readers.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { english } from "../../../src/entries/english.js";
import { Game, generate, readPuzzleFile } from "../../../src/entries/puzzle.js";
import { sheetCsv, sheetHtml, sheetPdf } from "../../../src/entries/sheet.js";
import { run, scratchFolder } from "../../support/command.js";
import { isMove } from "../../support/model.js";
import { WEEKLY } from "../../support/weekly.js";

const file = scratchFolder();
const words = english();
const pages = (pdf) =>
  Buffer.from(pdf)
    .toString("latin1")
    .match(/\/Type \/Page\n/g).length;
const blanksOf = ({ puzzles }) =>
  puzzles.flatMap(({ solution, endClue }) => solution.slice(1, endClue === undefined ? -1 : undefined));

/** Tries every run of up to three letters of each word. */
function differsByOneRun(a, b) {
  for (let at = 0; at <= a.length; at++)
    for (let out = 0; out <= 3 && at + out <= a.length; out++)
      for (let into = 0; into <= 3; into++)
        if (a.slice(0, at) + b.slice(at, at + into) + a.slice(at + out) === b && a.length - out > 0)
          return a !== b;
  return false;
}

describe("practice", () => {
  const sets = WEEKLY.map((practice) => generate({ practice, seed: "week" }));

  test("the child writes at least 85% of the words in a ladder, and the rest below", () => {
    let written = 0;
    for (const [i, set] of sets.entries()) {
      const blanks = blanksOf(set);
      written += WEEKLY[i].filter((word) => blanks.includes(word)).length;
      expect([...blanks, ...(set.exercise ?? []).map(({ word }) => word)]).toEqual(
        expect.arrayContaining(WEEKLY[i]),
      );
    }
    expect(written / WEEKLY.flat().length).toBeGreaterThanOrEqual(0.85);
  });

  test("each ladder has 4 to 10 rungs, one run apart, and no prompt gives its word away", () => {
    for (const { solution, clues, endClue = "-" } of sets.flatMap(({ puzzles }) => puzzles)) {
      expect(solution.length).toSatisfy((rungs) => rungs >= 4 && rungs <= 10);
      expect(new Set(solution).size).toBe(solution.length);
      for (const [i, clue] of [...clues, endClue].entries()) {
        expect(differsByOneRun(solution[i], solution[i + 1]), solution.join(" ")).toBe(true);
        expect(clue.split(/[^a-z']+/)).not.toContain(solution[i + 1]);
      }
    }
  });

  test("twelve words fit two pages, with a third for the key", { tags: "slow" }, async () => {
    for (const [i, list] of WEEKLY.entries()) {
      const set = generate({ practice: [...list, ...WEEKLY.at(i - 1).slice(0, 2)], seed: "week" });
      expect(pages(await sheetPdf(set)), list[0]).toBeLessThanOrEqual(3);
    }
  });

  test("her own clue comes first, a word with none gets no anagram, and she is told of the exercise", async () => {
    const list = file(
      "week.txt",
      "bridge - we cross it to school\nstile - \ncan't - short for cannot\nedge - the rim\n",
    );
    const { out, err } = await run(["generate", "--practice", list, "--seed", "a"]);
    expect(out).toMatch(/bridge +we cross it to school/);
    expect(out).toMatch(/ stile\n/);
    expect(out).toMatch(/can't +short for cannot/);
    expect(err).toMatch(/exercise.*"can't"/);
    expect(err).not.toMatch(/skipped/);
  });

  test("a game follows the clues, counts mistakes, and resumes", () => {
    const [puzzle] = sets[8].puzzles;
    const game = new Game(puzzle);
    expect(game.play("zebra")).toMatchObject({ kind: "not-the-clued-word" });
    expect(game.clue()).toBe(puzzle.clues[0]);
    const resumed = new Game(JSON.parse(JSON.stringify(game.state)));
    for (const word of puzzle.solution.slice(1)) expect(resumed.play(word)).toBeUndefined();
    expect(resumed.share()).toMatch(/1 mistake/);
    expect(resumed.share()).not.toMatch(/par/);
  });
});

describe("themes", () => {
  test("there are 300 pairs, 12 or more in each, and each has a ladder of clued words", () => {
    expect(words.themes.flatMap(({ pairs }) => pairs).length).toBeGreaterThanOrEqual(300);
    for (const { name, pairs } of words.themes) {
      expect(pairs.length).toBeGreaterThanOrEqual(12);
      const { puzzles } = generate({
        theme: name,
        puzzles: pairs.length,
        seed: "all",
        edition: words.edition,
      });
      expect(puzzles.map(({ start, end }) => [start, end].sort().join()).sort()).toEqual(
        pairs.map((pair) => pair.toSorted().join()).sort(),
      );
      for (const { solution, clues, title } of puzzles) {
        expect(
          solution
            .slice(1)
            .every((word, i) => isMove(solution[i], word) && words.has(word, { vocabulary: "common" })),
        ).toBe(true);
        expect([title, ...clues].every(Boolean)).toBe(true);
      }
    }
  });

  test("edition 3 has only true opposites, and the holidays, which a seed of one's own draws on too", () => {
    const pairsIn = (edition) =>
      generate({ theme: "opposites", puzzles: edition === 2 ? 54 : 41, seed: "a", edition }).puzzles.map(
        ({ start, end }) => `${start}-${end}`,
      );
    const wrong = ["sit-run", "here-gone", "him-her", "sell-keep", "hide-seek"];
    expect([2, 3].map((edition) => wrong.filter((pair) => pairsIn(edition).includes(pair)))).toEqual([
      wrong,
      [],
    ]);
    expect(generate({ theme: "halloween", seed: "a" })).toMatchObject({
      edition: 3,
      puzzles: [{ title: expect.stringMatching(/^Halloween: /) }],
    });
  });

  test("a cheerful holiday's ladders do not pass through death or an insult", () => {
    const rungs = ["fathers-day", "mothers-day", "valentine"].flatMap((theme) =>
      generate({ theme, puzzles: 14, seed: "a" }).puzzles.flatMap(({ solution }) => solution),
    );
    expect(rungs).toContain("dad");
    expect(rungs.filter((word) => /^(die|dead|sod|mad|loss)$/.test(word))).toEqual([]);
  });

  test("a refused pair shows the guided ladder that it would make", async () => {
    const refused = await run("generate --pair head,tail --seed a");
    const [{ puzzles }] = (await run("generate --pair head,tail --seed a --guided --json")).out
      .split("\0")
      .map(JSON.parse);
    expect(refused.status).toBe(3);
    expect(refused.err).toMatch(new RegExp(puzzles[0].solution.join("\\W+")));
  });
});

test("a dialect keeps out the other's words, and no clue belongs to just one", () => {
  const only = (dialect) => words.words().filter((word) => words.about(word).dialect === dialect);
  const [us, uk] = [only("us"), only("uk")];
  expect([us, uk]).toEqual([
    expect.arrayContaining(["color", "gray"]),
    expect.arrayContaining(["colour", "tyre"]),
  ]);
  for (const [spelling, other] of [
    ["us", uk],
    ["uk", us],
  ]) {
    const { puzzles } = generate({ spelling, puzzles: 300, seed: "a" });
    expect(puzzles.flatMap(({ solution }) => solution).filter((word) => other.includes(word))).toEqual([]);
  }
});

describe("sheets", () => {
  const own = generate({ ladders: ["head heal teal tell tall tail".split(" ")] });
  const keyOf = (html) => html.slice(html.indexOf('<section class="sheet-key"'));

  test("a teacher's own ladder is checked, and given clues", async () => {
    expect(own.puzzles[0].clues.every(Boolean)).toBe(true);
    const { status, err } = await run(["worksheet", "--ladder", "head,heel,hxel", "-o", file("own.pdf")]);
    expect([status > 0, err]).toEqual([true, expect.stringMatching(/"hxel" is not in/)]);
  });

  test.each([
    ["bank", /Word bank<\/b> heal tall teal tell/],
    ["marks", /class="marked"/],
    ["prompts", /Change the fourth letter/],
    ["letters", /blank boxes"><i>h<\/i>/],
  ])("support by %s leaves the key as it was", (kind, shown) => {
    const [plain, helped] = [sheetHtml(own), sheetHtml(own, { support: [kind] })];
    expect(helped).toMatch(shown);
    expect(plain).not.toMatch(shown);
    expect(keyOf(helped)).toBe(keyOf(plain));
  });

  test("large gives each ladder a page, and the level can be hidden", async () => {
    const set = generate({ puzzles: 3, difficulty: "easy", seed: "a" });
    expect(pages(await sheetPdf(set, { large: true }))).toBe(4);
    const html = sheetHtml(set, { hideLevel: true });
    expect(html.replace(keyOf(html), "")).not.toMatch(/easy/);
  });

  test.each([
    ["fr", /Corrigé/],
    ["es", /Soluciones/],
    ["de", /Lösung/],
  ])("its own words can be in %s", (language, key) => {
    expect(sheetHtml(own, { language })).toMatch(key);
    expect(sheetHtml(own, { language })).not.toMatch(/Answer key|Climb/);
    expect(sheetHtml(own, { language, instructions: "<Go>" })).toContain("&#60;Go&#62;");
  });
});

test("a puzzle file of version 2 opens whole, prints and plays", async () => {
  const path = new URL("../../fixtures/puzzles-v2.json", import.meta.url);
  const set = await readPuzzleFile(readFileSync(path));
  expect(set).toEqual(JSON.parse(readFileSync(path, "utf8")));
  for (const word of [...blanksOf(set), "can't"]) expect(sheetCsv(set)).toContain(word);
  const input = set.puzzles.flatMap(({ solution }) => solution.slice(1)).join("\n");
  const { out } = await run(["play", "--from", file("v2.json", readFileSync(path))], { input });
  expect(out.match(/Solved, with 0 hints and 0 mistakes/g)).toHaveLength(set.puzzles.length);
});
