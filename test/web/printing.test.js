import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import {
  CHROMIUM,
  download,
  expectSound,
  expectText,
  PHONE,
  serve,
  withBrowser,
} from "../support/browser.js";
import { ROOT, run, scratchFolder } from "../support/command.js";
import { hasPoppler, inkOf, textsOf } from "../support/pdf.js";

const file = scratchFolder();
const picture = async (flags = "") =>
  (await run(`worksheet --pair cold,warm --seed a --as svg ${flags}`.trim())).out;

describe.skipIf(!CHROMIUM)("printing and pictures", () => {
  const open = withBrowser();
  const LINK = "#make?pairs=cold,warm&seed=a";

  test("the page saves the command's own picture, and then its answer", async () => {
    const page = await open(LINK, PHONE);
    expect(await download(page, "Save picture of puzzle 1")).toBe(await picture());
    expect(await download(page, "Save answer of puzzle 1")).toBe(await picture("--key-only"));
    await expectSound(page);
  });

  test("the site fetches the fonts only for that", async () => {
    const { address, sent } = await serve(join(ROOT, "generated/site"));
    const page = await open(LINK, { address, offline: false, serviceWorkers: "block" });
    await expectText(page, /Seed: a/);
    expect(sent.filter((name) => /fonts-|pictures-/.test(name))).toEqual([]);
    expect(await download(page, "Save picture of puzzle 1")).toBe(await picture());
  });

  test("a picture's letters are where the browser puts those of the font", async () => {
    const page = await open("");
    const title = "Wavy café, To office";
    const { out } = await run(["worksheet", "--seed", "a", "--as", "svg", "--title", title]);
    const font = [...readFileSync(join(ROOT, "generated/fonts/bold.ttf"))];
    const [drawn, measured] = await page.evaluate(
      async ([svg, text, bytes]) => {
        document.fonts.add(await new FontFace("Bold", new Uint8Array(bytes)).load());
        const context = Object.assign(document.createElement("canvas").getContext("2d"), {
          font: "1820px Bold",
        });
        const { actualBoundingBoxRight, actualBoundingBoxAscent, actualBoundingBoxDescent } =
          context.measureText(text);
        document.body.innerHTML = svg;
        const { x, width, height } = document.querySelectorAll("path")[1].getBBox();
        return [
          [x + width, height],
          [actualBoundingBoxRight / 100, (actualBoundingBoxAscent + actualBoundingBoxDescent) / 100],
        ];
      },
      [out, title, font],
    );
    expect(drawn).toEqual(measured.map((size) => expect.closeTo(size, 0)));
  });

  test("a sheet keeps its choice of pages, and a new one starts whole", async () => {
    const page = await open(LINK);
    const preview = () => page.locator(".preview").innerText();
    await page.getByLabel("Pages", { exact: true }).selectOption("only");
    await page.reload();
    await expectText(page, /Answer key/);
    expect(await preview()).not.toContain("cold to warm");
    await page.getByLabel("Pages", { exact: true }).selectOption("without");
    expect(await download(page, "Save HTML")).not.toContain("Answer key");
    await page.goto(page.url().replace(/#.*/, "#make?seed=b"));
    await expectText(page, /Seed: b/);
  });

  test.skipIf(!hasPoppler).each([
    ["--programme letters-and-sounds --lesson 8", /Teacher's script/],
    ["--programme letters-and-sounds --lesson 8 --paper letter", /Teacher's script/],
    ["--guided --moves 22 --puzzles 1 --allow resize --support bank,prompts", /Answer key/],
  ])("as HTML, %s prints on one full page before its key", async (flags, key) => {
    await run(`worksheet ${flags} --seed a -o ${file("sheet.html")}`);
    const page = await open("", { address: pathToFileURL(file("sheet.html")).href });
    await page.pdf({ path: file("sheet.pdf"), preferCSSPageSize: true });
    expect(inkOf(file("sheet.pdf"))[0].filled).toBeGreaterThan(0.7);
    expect(textsOf(file("sheet.pdf"))[1]).toMatch(key);
  });
});
