import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.js";

const LAYERS = [
  "cli",
  "sheet",
  "phrases",
  "puzzle",
  "english",
  "dictionary",
  "wordlist",
  "classic",
  "search",
  "graph",
];

test("imports point down the layers", () => {
  const source = join(ROOT, "src");
  const layerOf = (path) => {
    const [folder] = relative(source, path).split(sep);
    return LAYERS.includes(folder) ? LAYERS.indexOf(folder) : LAYERS.length;
  };
  const files = readdirSync(source, { recursive: true }).filter(
    (name) => name.endsWith(".ts") && name !== "index.ts",
  );
  const upward = files.flatMap((name) => {
    const file = join(source, name);
    const imports = [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(
      ([, path]) => path,
    );
    return imports
      .filter((path) => layerOf(join(dirname(file), path)) < layerOf(file))
      .map((path) => `${name}: ${path}`);
  });
  expect([files.length > 50, upward]).toEqual([true, []]);
});

// Whatever is listed here has to keep working in every later release.
test.each([
  [
    "word-ladder",
    "Dictionary WordLadderError describeMove findLadders ladderLength readWordList splitLetters",
  ],
  ["word-ladder/english", "english"],
  ["word-ladder/puzzle", "Game daily generate readPuzzleFile streak"],
])("%s exports %s", async (entry, names) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(names.split(" "));
});
