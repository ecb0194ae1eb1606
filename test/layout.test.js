import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.js";

const LAYERS = [
  "cli",
  "sheet",
  "phrases",
  "english",
  "puzzle",
  "dictionary",
  "wordlist",
  "classic",
  "search",
  "graph",
];

/** Each relative import of a folder's modules, as two paths from the root. */
function importsOf(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return files.flatMap((name) => {
    const file = join(ROOT, folder, name);
    const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");
    return [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => [
      fromRoot(file),
      fromRoot(join(dirname(file), path)),
    ]);
  });
}

test("imports point down the layers", () => {
  const layerOf = (path) => {
    const [, folder] = path.split("/");
    if (folder.startsWith("index.")) return LAYERS.indexOf("puzzle") + 0.5;
    return LAYERS.includes(folder) ? LAYERS.indexOf(folder) : LAYERS.length;
  };
  const imports = importsOf("src").filter(([, to]) => to.startsWith("src/"));
  expect(imports.length).toBeGreaterThan(200);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
});

test("puzzles import no language", () => {
  expect(importsOf("src/puzzle").filter(([, to]) => /english|generated/.test(to))).toEqual([]);
});

test.each(["src/cli", "web"])("%s imports the package only by its entries", (folder) => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entries = Object.values(exports)
    .flatMap(Object.values)
    .map((path) => path.replace("./dist/", "src/"));
  const outward = importsOf(folder).filter(([, to]) => to.startsWith("src/") && !to.startsWith(`${folder}/`));
  expect(outward.length).toBeGreaterThan(10);
  expect(outward.filter(([, to]) => !entries.includes(to))).toEqual([]);
});

test("no two modules of the command import each other", () => {
  const imports = importsOf("src/cli").map(String);
  const modules = imports.map((pair) => pair.replaceAll(/\.[jt]s/g, ""));
  expect(modules.filter((pair) => modules.includes(String(pair.split(",").reverse())))).toEqual([]);
});

const GAME =
  "DIFFICULTIES Game checkChain daily freshSeed generate graphemeName isDate readPuzzleFile streak today";

// Whatever is listed here has to keep working in every later release.
test.each([
  [
    "word-ladder",
    "Dictionary LANGUAGES RULES VOCABULARIES WordLadderError checkFileSize describeMove findLadders ladderLength readAnswers readPairs readText readWordList spellingsOf splitLadder splitLetters splitWords",
  ],
  ...["", "/3", "/4", "/5", "/6", "/7"].map((length) => [`word-ladder/english${length}`, "english"]),
  ["word-ladder/game", GAME],
  ["word-ladder/puzzle", GAME],
  [
    "word-ladder/phrases",
    "MOVE_NAMES advice capitalized caveatsInWords chainProblemInWords errorInWords hintInWords noLadderInWords parInWords plural printable printedIn problemInWords quote reasonInWords reviewInWords series stepInWords uniqueInWords unknownInWords waysInWords widenedInWords winInWords",
  ],
  [
    "word-ladder/sheet",
    "PAPERS SUPPORTS USUAL_PUZZLES puzzleFileText sheetCsv sheetHtml sheetParts sheetPdf soundBoxes",
  ],
])("%s exports %s", async (entry, names) => {
  expect(Object.keys(await import(entry)).sort()).toEqual(names.split(" "));
});
