import { readdirSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { generate } from "../../src/entries/puzzle.js";
import { run, scratchFolder } from "../support/command.js";
import { hasPoppler, inkOf, poppler, textsOf } from "../support/pdf.js";

const file = scratchFolder();

async function sheet(name, set, ...flags) {
  const result = await run(["worksheet", "--from", "-", "-o", file(name), ...flags], {
    input: JSON.stringify(set),
  });
  return { ...result, text: result.status === 0 ? readFileSync(file(name), "utf8") : undefined };
}

function single(solution, clue) {
  const puzzle = {
    start: solution[0],
    end: solution[2],
    par: 2,
    difficulty: "easy",
    solution,
    clues: [clue],
  };
  return { format: "word-ladder-puzzles", version: 1, seed: "007", puzzles: [puzzle] };
}

describe.skipIf(!hasPoppler)("PDF", () => {
  const pagesOf = (name) => textsOf(file(name));

  const long = (moves) => generate({ guided: true, moves, puzzles: 2, seed: "a" });
  test.each([
    ["six chains", () => [generate({ programme: "letters-and-sounds", lesson: 8, seed: "a" })], []],
    [
      "chains with prompts",
      () => [generate({ phonics: ["alphabet"], puzzles: 9, seed: "a" })],
      ["--support", "prompts"],
    ],
    [
      "a long ladder after a short one",
      () => [generate({ puzzles: 2, seed: "a" }), long(25), long(9), long(50)],
      [],
    ],
    ["large and short", () => [generate({ puzzles: 3, moves: 2, seed: "a" })], ["--large"]],
  ])("%s: no page but the last of a part is half empty", async (_, sets, flags) => {
    const from = sets().map((set, i) => file(`${i}.json`, JSON.stringify(set)));
    for (const part of ["--no-key", "--key-only"]) {
      await run(["worksheet", "--from", ...from, part, ...flags, "-o", file("full.pdf")]);
      const ink = inkOf(file("full.pdf"));
      for (const { filled } of part === "--no-key" && ink.length === 1 ? ink : ink.slice(0, -1))
        expect(filled).toBeGreaterThan(0.5);
    }
  });

  test("names its language and its title, and is read one puzzle at a time", async () => {
    const set = generate({
      pairs: [
        ["cat", "dog"],
        ["cold", "warm"],
      ],
      seed: "a",
    });
    await sheet("tagged.pdf", set, "--title", "Week 3", "--language", "fr");
    expect(readFileSync(file("tagged.pdf"), "latin1")).toMatch(/\/Lang \(fr\)/);
    expect(poppler("pdfinfo", file("tagged.pdf"))).toMatch(/Title: +Week 3.*Tagged: +yes/s);
    const read = poppler("pdfinfo", "-struct-text", file("tagged.pdf")).replace(/[\s"]/g, "");
    const texts = [
      "H1(block)Week 3",
      ...set.puzzles.flatMap(({ start, clues }) => [`${start}→`, ...clues]),
      "Corrigé",
    ];
    const places = texts.map((text) => read.indexOf(text.replaceAll(" ", "")));
    expect(places).toEqual(places.filter((at) => at > 0).toSorted((a, b) => a - b));
  });

  test.each([{ puzzles: 20 }, { puzzles: 3, guided: true, moves: 30 }])(
    "%j: each puzzle is on one page, and the key on its own",
    async (options) => {
      const set = generate({ ...options, seed: "class-4b" });
      await sheet("a.pdf", set);
      const pages = pagesOf("a.pdf");
      const keyAt = pages.findIndex((page) => page.includes("Answer key"));
      const key = pages.slice(keyAt).join(" ");
      expect(key).toContain("Seed: class-4b");
      expect(pages.slice(0, keyAt).every((page) => page.includes("Name") && page.includes("Date"))).toBe(
        true,
      );
      for (const { start, end, clues, solution } of set.puzzles) {
        const page = pages.slice(0, keyAt).find((text) => text.includes(`${start} to ${end}`));
        for (const clue of clues) expect(page.replaceAll(" ", "")).toContain(clue.replaceAll(" ", ""));
        expect(key).toContain(solution.join(" "));
      }
    },
  );

  test("a file's instructions and prompts are printed and played, and a flag overrides the instructions", async () => {
    const set = { ...single(["cat", "cot", "dot"], "a small bed"), instructions: "Work in <pairs>." };
    set.puzzles[0].prompts = ["Try the middle", null];
    await sheet("own.pdf", set, "--support", "prompts");
    expect(pagesOf("own.pdf")[0]).toMatch(/Work in <pairs>\..*Try the middle a small bed.*Change the first/);
    const { text } = await sheet("own.html", set, "--instructions", "Work alone.");
    expect(text).toMatch(/Work alone\..*Try the middle/s);
    expect(text).not.toContain("pairs");
    const { out } = await run(["play", "--from", file("own.json", JSON.stringify(set))], { input: "cot" });
    expect(out.match(/Try the middle/g)).toHaveLength(1);
    set.puzzles[0].prompts.pop();
    expect((await sheet("short.pdf", set)).err).toContain('"prompts" has 1, but needs 2');
  });

  test("prints Greek and Cyrillic, on Letter paper, and wraps a long clue", async () => {
    const clue = `γάτα ${"and so on ".repeat(30)}to the end`;
    await sheet("b.pdf", single(["кот", "кит", "бит"], clue), "--paper", "letter", "--title", "Łódź");
    expect(pagesOf("b.pdf")).toEqual([
      expect.stringContaining(clue),
      expect.stringMatching(/Łódź.*кот кит бит/),
    ]);
    expect(readFileSync(file("b.pdf"), "latin1")).toContain("[0 0 612 792]");
  });
});

test("a chain's own prompt is in the script, and on the pupil's page only as a support", async () => {
  const set = generate({ phonics: ["alphabet"], puzzles: 1, moves: 2, seed: "a" });
  set.puzzles[0].prompts = ["Listen hard.", null];
  const pagesWith = async (...flags) =>
    (await sheet("chain.html", set, ...flags)).text
      .split(/Teacher&#39;s script/)
      .map((part) => part.includes("Listen hard."));
  expect(await pagesWith()).toEqual([false, true]);
  expect(await pagesWith("--support", "prompts")).toEqual([true, true]);
});

test("letters that the PDF's font lacks point to HTML, and the older file stays", async () => {
  const set = single(["中一", "中二", "大二"], null);
  file("old.pdf", "older");
  expect(await sheet("old.pdf", set)).toMatchObject({ status: 3, err: expect.stringMatching(/"中".*HTML/) });
  const prompted = single(["cat", "cot", "dot"], null);
  prompted.puzzles[0].prompts = ["改", null];
  expect((await sheet("old.pdf", prompted)).err).toMatch(/"改".*HTML/);
  expect(readFileSync(file("old.pdf"), "utf8")).toBe("older");
  expect((await sheet("new.html", set)).text).toContain("中");
  expect(readdirSync(file()).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("text stays text in HTML, and --no-clues leaves the clues out", async () => {
  const set = single(['<b"', '<u"', "<u>"], "<script>alert(1)</script>");
  const { text } = await sheet("a.html", set, "--title", "</title><img src=x>");
  expect(text).not.toMatch(/<script|<img|<u[">]/);
  expect(text).toContain("alert(1)");
  expect((await sheet("a.html", set, "--no-clues")).text).not.toContain("alert");
});

test("the CSV is UTF-8 to Excel, and holds no formula", async () => {
  const { text } = await sheet(
    "a.csv",
    single(["café", "cafe", "safe"], '=HYPERLINK("x", "y")'),
    "--title",
    " @SUM(A1)",
  );
  expect(text.startsWith("\ufeff")).toBe(true);
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      Start: "café",
      Solution: "café cafe safe",
      "Clue 1": `'=HYPERLINK("x", "y")`,
      Title: "'@SUM(A1)",
      Seed: "'007",
    },
  ]);
});

test("the sheet says which kind of move each rung is", async () => {
  const set = single(["cat", "coat", "taco"], null);
  set.puzzles[0].allow = ["resize", "anagram"];
  expect((await sheet("rules.html", set)).text).toMatch(/Add a letter.*Rearrange the letters/s);
});

test.each(["html", "csv", ...(hasPoppler ? ["pdf"] : [])])(
  "--no-key and --key-only part a sheet in %s",
  async (format) => {
    const has = async (...flags) => {
      const { text } = await sheet(
        `parted.${format}`,
        single(["cat", "cot", "dot"], "a small bed"),
        ...flags,
      );
      const shown = format === "pdf" ? textsOf(file("parted.pdf")).join() : text.replace(/<[^>]*>/g, "");
      return [shown.includes("a small bed"), shown.includes("cot")];
    };
    expect([await has(), await has("--no-key"), await has("--key-only")]).toEqual([
      [true, true],
      [true, false],
      [false, true],
    ]);
  },
);

test("the key names each seed once, and allows other answers wherever a rung has no clue", async () => {
  const set = file("same.json", JSON.stringify(single(["cat", "cot", "dot"], "a small bed")));
  const { out } = await run(["worksheet", "--from", set, set, "--as", "html"]);
  expect(out).toMatch(/change\. Seed: 007</);
  const bare = file("bare.json", JSON.stringify(single(["cat", "cot", "dot"], null)));
  expect((await run(["worksheet", "--from", set, bare, "--as", "html"])).out).toContain(
    "Where a rung has no clue",
  );
});

test("a key that is made apart says how to match it to its sheet", async () => {
  const { err } = await run("worksheet --no-key --as csv");
  expect(err).toMatch(/add --seed .*same flags and seed with --key-only/s);
  expect((await run("worksheet --key-only --as csv")).err).toContain("the key to a new set");
  expect((await run("worksheet --key-only --as csv --seed a")).err).toBe("");
});
