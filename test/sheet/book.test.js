import { existsSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { generate } from "../../src/entries/puzzle.js";
import { run, scratchFolder } from "../support/command.js";
import { hasPoppler, inkOf, poppler, textsOf, typeSizesOf } from "../support/pdf.js";

const file = scratchFolder();
const saved = (name, set) => file(`${name}.json`, JSON.stringify(set));
const book = (...flags) => run(["book", "-o", file("book.pdf"), ...flags]);
const pages = () => textsOf(file("book.pdf"));
const pairOf = ({ start, end }) => String([start, end].sort());

/** In points, from the sizes in inches and millimetres. */
const TRIMS = {
  "5x8": [360, 576],
  "5.5x8.5": [396, 612],
  "6x9": [432, 648],
  "8x10": [576, 720],
  "8.5x11": [612, 792],
  A5: [420, 595],
  A4: [595, 842],
};
const gutterFor = (count) => (count <= 150 ? 0.375 : count <= 300 ? 0.5 : count <= 500 ? 0.625 : 0.75);

/** What a printer checks, and that no page is half empty but the last of a part. */
function expectPrintable(least = 7) {
  const [ink, texts] = [inkOf(file("book.pdf")), pages()];
  expect(ink.length % 2).toBe(0);
  const openings = texts.flatMap((text, i) =>
    /^(Contents|How to play A|Answers|[\w: ]+ Puzzles? \d+[ \w]* ·)/.test(text) &&
    !/^Answers \d+ \w+ .* \d+ $/.test(texts[i - 1] ?? "")
      ? [i]
      : [],
  );
  for (const [i, { left, right, top, bottom, coloured, filled }] of ink.entries()) {
    const [inside, outside] = i % 2 === 0 ? [left, right] : [right, left];
    expect([i, coloured, inside >= gutterFor(ink.length), Math.min(outside, top, bottom) >= 0.25]).toEqual([
      i,
      false,
      true,
      true,
    ]);
    if (i > 1 && texts[i + 1] && !openings.includes(i + 1))
      expect(filled, `page ${i + 1}`).toBeGreaterThan(0.5);
  }
  expect(Math.min(...typeSizesOf(file("book.pdf")))).toBeGreaterThanOrEqual(least);
  const fonts = poppler("pdffonts", file("book.pdf")).trim().split("\n").slice(2);
  expect(fonts.map((line) => / yes yes yes /.test(line))).toEqual([true, true]);
  return ink;
}

describe.skipIf(!hasPoppler)("a book", () => {
  let set;
  beforeAll(() => {
    set = generate({ graded: true, puzzles: 60, seed: "book" });
    saved("one", set);
  });

  test.each(Object.entries(TRIMS))("of %s is fit to print", async (trim, size) => {
    const { err } = await book("--from", file("one.json"), "--trim", trim);
    const info = poppler("pdfinfo", file("book.pdf"));
    expect(/Page size: +([\d.]+) x ([\d.]+)/.exec(info).slice(1).map(Math.round)).toEqual(size);
    const ink = expectPrintable();
    expect(err).toContain(`60 puzzles on ${ink.length} pages`);
    expect(err.includes("warning: print-on-demand asks for at least 24")).toBe(ink.length < 24);
    // Mirrored, a right page stands further right than a left one.
    expect(ink[6].left - ink[7].left).toBeGreaterThan(0.08);
  });

  test.each(Object.keys(TRIMS))("in large print on %s has nothing under 16 points", async (trim) => {
    await book("--from", file("one.json"), "--trim", trim, "--large");
    expectPrintable(16);
  });

  test("that is thick has a wider inside margin", { tags: ["slow"] }, async () => {
    await book(
      "--from",
      saved("thick", generate({ puzzles: 310, moves: 6, seed: "a" })),
      "--trim",
      "5x8",
      "--large",
    );
    const ink = expectPrintable(16);
    expect(ink.length).toBeGreaterThan(300);
    expect(ink[10].left).toBeGreaterThan(0.9);
  });

  test("has each puzzle and each answer where its contents and its feet say, and nothing of a worksheet", async () => {
    await book(
      "--from",
      file("one.json"),
      "--title",
      "Step by Step",
      "--author",
      "Zoë",
      "--imprint",
      "ISBN 0",
      "--imprint",
      "Second",
    );
    const all = pages();
    expect(all[0]).toMatch(/^Step by Step 60 word ladder puzzles, from easy to hard .* Zoë $/);
    expect(all[1]).toBe("ISBN 0 Second ");
    const entries = [...all[2].matchAll(/(How to play|Easy|Medium|Hard|Answers) (\d+)/g)];
    expect(entries.map(([, title, page]) => all[page - 1].startsWith(title))).toEqual(Array(5).fill(true));
    for (const [i, { start, end, clues, solution }] of set.puzzles.entries()) {
      const page = all.find((text) => text.includes(`${i + 1} ${start} to ${end}`));
      for (const clue of clues) expect(page.replaceAll(" ", "")).toContain(clue.replaceAll(" ", ""));
      const [, from, to = from] = /Answers on pages? (\d+)(?:–(\d+))?/.exec(page);
      expect(all.slice(from - 1, to).join("")).toContain(` ${i + 1} ${solution.join(" ")}`);
    }
    expect([all[5], all[6]]).toEqual([
      expect.stringMatching(/^Step by Step .* 6 /),
      expect.stringMatching(/^Easy .* 7 /),
    ]);
    expect(all.join()).not.toMatch(/Seed|Name|Date|other ladder/);
    expect(poppler("pdfinfo", file("book.pdf"))).toMatch(/Title: +Step by Step.*Author: +Zoë.*Tagged: +yes/s);
  });

  test("with no clues says that other answers are right", async () => {
    await book("--from", file("one.json"), "--no-clues");
    expectPrintable();
    expect(pages().join()).not.toContain(set.puzzles[0].clues[0]);
    expect(pages().join()).toMatch(/Answers Any other ladder of real words is right too/);
  });

  test("of unique puzzles says no such thing, and one with a makeshift clue names it", async () => {
    await book("--puzzles", "3", "--letters", "4", "--unique", "--no-clues", "--seed", "a");
    expect(pages().join()).not.toContain("other ladder");
    expect((await book("--ladder", "cat,cot,dot", "--ladder", "ape,apt,opt,oat")).err).toMatch(
      /clues of puzzle 2:/,
    );
  });

  test("saves a puzzle file that makes it again, and that a second volume avoids", async () => {
    const flags = ["--puzzles", "9", "--letters", "4", "--seed", "a"];
    await book(...flags, "--title", "First", "--save", file("first.json"));
    const first = pages();
    await book("--from", file("first.json"));
    expect(pages()).toEqual(first);
    await book(...flags, "--exclude", file("first.json"), file("one.json"), "--save", file("second.json"));
    const pairs = ["first", "second"].flatMap((name) =>
      JSON.parse(readFileSync(file(`${name}.json`))).puzzles.map(pairOf),
    );
    expect(new Set(pairs).size).toBe(18);
  });

  test("has a section for each file, and names a pair that comes again", async () => {
    const animals = generate({ theme: "animals", puzzles: 3, seed: "a" });
    const own = {
      ...generate({ ladders: [["book", "look", "lock", "luck"], animals.puzzles[0].solution.toReversed()] }),
      title: "Mine",
    };
    const easy = generate({ difficulty: "easy", puzzles: 2, seed: "a" });
    const { err } = await book("--from", saved("a", animals), saved("b", own), "--from", saved("c", easy));
    expect(pages()[2]).toMatch(/Animals \d+ Puzzles 1 to 3 Mine \d+ Puzzle 4 Easy \d+ Puzzles 5 to 6/);
    expect(err).toContain(`"${animals.puzzles[0].end}" to "${animals.puzzles[0].start}"`);
    // The worked example would give one of them away.
    expect(pages()[3]).not.toContain("use your eyes");
  });

  test("of one theme takes all its pairs, and names it once", async () => {
    const { err } = await book("--theme", "halloween", "--seed", "a", "--no-clues");
    expect(err).toMatch(/give 19 puzzles, and not 100.*may find a shorter ladder.*join them with --from/s);
    expect(pages().flatMap((text, i) => (text.includes("Halloween") ? i : []))).toEqual([0]);
  });

  test("goes on over the page with a ladder that is too long, and loses no clue", async () => {
    const long = generate({ guided: true, moves: 40, seed: "a" });
    expect((await book("--from", saved("long", long), "--trim", "5x8")).err).toMatch(/in pieces: puzzle 1\./);
    expectPrintable();
    const text = pages().join("").replaceAll(" ", "");
    for (const clue of long.puzzles[0].clues) expect(text).toContain(clue.replaceAll(" ", ""));
  });

  test.each([
    ["--french", "fr", "Comment jouer"],
    ["--spanish", "es", "Cómo se juega"],
    ["--german", "de", "So geht es"],
  ])("%s is in that language", async (flag, code, heading) => {
    await book(flag, "--puzzles", "3", "--seed", "a");
    expect(pages()[3]).toContain(heading);
    expect(readFileSync(file("book.pdf"), "latin1")).toContain(`/Lang (${code})`);
  });
});

describe("a book is refused", () => {
  const wide = () =>
    saved("wide", generate({ ladders: [["nationalization", "rationalization", "rationalisation"]] }));
  test.each([
    [() => ["--from", saved("chains", generate({ phonics: ["alphabet"], seed: "a" }))], /teacher's script/],
    [
      () => ["--from", wide(), "--trim", "5x8"],
      /puzzle 1 are too long for the page\. Use --trim 5\.5x8\.5\./,
    ],
    [() => ["--puzzles", "2001"], /from 1 to 2,?000/],
    [() => ["--puzzles", "1", "--author", "中"], /lacks "中"/],
    [() => ["--puzzles", "1", "--title", "long ".repeat(900)], /do not fit on one page/],
    [() => ["--exclude", file("earlier.pdf", "%PDF-1.5")], /not a puzzle file.*\.json/],
    [() => ["--save", file("refused.pdf")], /ends in \.json/],
  ])("%# with the way out, and nothing is written", async (flags, message) => {
    expect((await run(["book", "-o", file("refused.pdf"), ...flags()])).err).toMatch(message);
    expect(existsSync(file("refused.pdf"))).toBe(false);
  });
});
