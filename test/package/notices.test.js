import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "fontkit";
import { expect, test } from "vitest";
import { generate } from "../../src/entries/puzzle.js";
import { sheetHtml, sheetPdf } from "../../src/entries/sheet.js";
import { ROOT } from "../support/command.js";

const generated = (name) => readFileSync(join(ROOT, "generated", name));
const chains = generate({ phonics: ["alphabet"], pictures: true, puzzles: 3, seed: "a" });

test.each([
  /1993-2015 Carnegie Mellon University.*must reproduce the above copyright.*SUCH DAMAGE/s,
  /being provided to you, the LICENSEE.*WordNet 3\.1 Copyright 2011.*agrees to preserve same/s,
  /Reserved Font Names of the original are "Andika"/,
])("the notices have %s", (terms) => {
  expect(String(generated("NOTICES.txt"))).toMatch(terms);
});

test("a saved sheet carries the licences of just what it holds", async () => {
  const terms = (html) => [
    /Microsoft Corporation\s+Permission is hereby/.test(html),
    /OPEN FONT LICENSE/.test(html),
  ];
  expect(terms(sheetHtml(chains, { pictures: true }))).toEqual([true, true]);
  expect(terms(sheetHtml(chains))).toEqual([false, true]);
  expect(terms(sheetHtml(generate({ seed: "a" })))).toEqual([false, false]);
  expect(Buffer.from(await sheetPdf(chains, { pictures: true })).includes("Microsoft Corporation")).toBe(
    true,
  );
});

test("our subset of Andika has its letters, but not its reserved name", () => {
  const original = create(
    readFileSync(join(ROOT, "node_modules/@fontsource/andika/files/andika-latin-400-normal.woff2")),
  );
  const inSheet = Buffer.from(/woff2;base64,([^)]*)/.exec(sheetHtml(chains))[1], "base64");
  const drawn = (font) =>
    font.layout("the quick brown fox").glyphs.map(({ path, advanceWidth }) => [path.toSVG(), advanceWidth]);
  for (const font of [inSheet, generated("fonts/early.ttf")].map((bytes) => create(bytes))) {
    expect([font.familyName, font.fullName, font.postscriptName].join()).not.toMatch(/Andika|SIL/);
    expect(drawn(font)).toEqual(drawn(original));
  }
});
