// Runs the examples. In a console block, each "$" line must print the lines under it.
// In a js block, each line with "// =>" must equal the value after that.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readPuzzleFile } from "../../src/entries/puzzle.js";
import { BIN, ROOT, scratchFolder } from "../support/command.js";

const file = scratchFolder();
mkdirSync(file("node_modules"));
symlinkSync(ROOT, file("node_modules/word-ladder"));
symlinkSync(BIN, file("word-ladder"));
const options = { cwd: file(), encoding: "utf8", env: { PATH: file() + delimiter + process.env.PATH } };

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = (language) =>
    [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
      .filter((block) => block[1] === language)
      .map((block) => block[2]);

  for (const example of blocks("console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...output] = example.split("\n");
    test(command, () => {
      const { stdout, stderr } = spawnSync("sh", ["-c", command], options);
      expect(stderr).not.toContain("error:");
      expect(stdout).toBe(output.join("\n"));
    });
  }

  for (const [i, code] of blocks("js").entries()) {
    test(`code example ${i + 1} compiles under strict TypeScript`, () => {
      const flags = "--strict --noEmit --module nodenext --target es2023".split(" ");
      const { stdout, status } = spawnSync(
        join(ROOT, "node_modules/.bin/tsc"),
        [...flags, file("example.mts", code)],
        options,
      );
      expect([stdout, status]).toEqual(["", 0]);
    });

    test(`code example ${i + 1}`, () => {
      const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "deepStrictEqual($1, $2);");
      const program = file("example.mjs", `import { deepStrictEqual } from "node:assert";\n${checked}`);
      expect(checked).not.toBe(code);
      expect(spawnSync(process.execPath, [program], options)).toMatchObject({ status: 0, stderr: "" });
    });
  }

  for (const json of blocks("json")) {
    test("the puzzle file opens", () => expect(readPuzzleFile(json)).resolves.toEqual(JSON.parse(json)));
  }

  test("its links lead somewhere", () => {
    const targets = [...text.matchAll(/\]\(([^)#]+)/g)].map(([, path]) => join(ROOT, dirname(page), path));
    expect(targets.filter((path) => !existsSync(path))).toEqual([]);
  });
});
