import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.js";

const LAYERS =
  "cli entries sheet phrases puzzle dictionary wordlist languages spelling classic search graph".split(" ");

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
    return LAYERS.includes(folder) ? LAYERS.indexOf(folder) : LAYERS.length;
  };
  const imports = importsOf("src").filter(([, to]) => to.startsWith("src/"));
  expect(imports.length).toBeGreaterThan(200);
  expect(imports.filter(([from, to]) => layerOf(to) < layerOf(from))).toEqual([]);
});

test("puzzles import no single language", () => {
  expect(importsOf("src/puzzle").filter(([, to]) => /languages\/\w+\/|generated/.test(to))).toEqual([]);
});

test.each(["src/cli", "web"])("%s imports a folder by its index", (folder) => {
  const outward = importsOf(folder).filter(([, to]) => to.startsWith("src/") && !to.startsWith(`${folder}/`));
  expect(outward.length).toBeGreaterThan(10);
  expect(outward.filter(([, to]) => !/^src\/(\w+\/(index|browser)|entries\/\w+|\w+)\.js$/.test(to))).toEqual(
    [],
  );
});

test("a game imports no generator", () => {
  const imports = importsOf("src").map((pair) => pair.map((path) => path.replace(/\.[jt]s$/, "")));
  const isTypeOnly = (path) => path.endsWith("/types");
  const reached = new Set(["src/puzzle/game/game"]);
  for (const module of reached)
    for (const [from, to] of imports) if (from === module && !isTypeOnly(to)) reached.add(to);
  expect(reached).toContain("src/puzzle/kinds/kind-of");
  expect([...reached].filter((path) => /puzzle\/(generate|kinds\/\w+)\/|recipe/.test(path))).toEqual([]);
});

test("no two modules of the command import each other", () => {
  const imports = importsOf("src/cli").map(String);
  const modules = imports.map((pair) => pair.replaceAll(/\.[jt]s/g, ""));
  expect(modules.filter((pair) => modules.includes(String(pair.split(",").reverse())))).toEqual([]);
});
