import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  CHROMIUM,
  expectSound,
  expectText,
  expectTiles,
  PAGE,
  PHONE,
  saving,
  withBrowser,
} from "../support/browser.js";

describe.skipIf(!CHROMIUM)("the page", () => {
  const open = withBrowser();
  const stored = (page) => page.evaluate(() => ({ ...localStorage }));
  const openWith = (script, text) =>
    open("#play/cold/warm", { before: (page) => page.addInitScript(script, text) });
  const openSaved = (saved) => open("#play/cold/warm", saving({ "word-ladder": saved }));

  async function playOneMove(page) {
    await expectTiles(page, "cold  warm");
    await page.keyboard.type("cord\n");
    await expectTiles(page, "cold cord  warm");
  }

  test("opens saved state of version 1 whole", async () => {
    const page = await openSaved(readFileSync(new URL("../fixtures/saved-v1.json", import.meta.url), "utf8"));
    await expectTiles(page, "cold cord  warm");
    await expectText(page, /Change letter 2/);
    await page.goto(`${PAGE}#solve/cold/warm`);
    await expectTiles(page, "cold cord word worm warm");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  });

  test.each(['{"version":1,"gam', '{"version":1,"games":[7]}'])(
    "sets damaged state aside: %s",
    async (damaged) => {
      const page = await openSaved(damaged);
      await playOneMove(page);
      expect(await stored(page)).toEqual({
        "word-ladder:damaged-1": damaged,
        "word-ladder": expect.stringContaining("cord"),
      });
    },
  );

  test("leaves the state of a newer version alone", async () => {
    const page = await openSaved('{"version":2}');
    await playOneMove(page);
    await expectText(page, /newer version/);
    expect(await stored(page)).toEqual({ "word-ladder": '{"version":2}' });
  });

  test.each([
    ["blocks", () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") })],
    ["is full", () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("") })],
  ])("goes on where storage %s", async (trouble, script) => {
    const page = await openWith(script);
    await playOneMove(page);
    await expectText(page, trouble);
  });

  test("keeps a link's text as text, and on the screen", async () => {
    const page = await open("", PHONE);
    const markup = encodeURIComponent(`<img src=x>${"w".repeat(80)}`);
    for (const [fragment, text] of [
      [`solve/${markup}/${markup}x?allow=resize`, /<img src=x>/],
      [`play/${markup}/%`, /no game from "<img/],
      [`make?seed=${markup}`, /Seed: <img/],
      ["solve/cold/warm?moves=lots", /Moves must be a whole number/],
    ]) {
      await page.goto(`${PAGE}#${fragment}`);
      await expectText(page, text);
      expect(await page.locator("img").count()).toBe(0);
      await expectSound(page);
    }
  });

  test("solves and rejects a word by keyboard alone", async () => {
    const page = await open("#solve");
    const tabTo = async (selector) => {
      for (
        let presses = 0;
        !(await page.evaluate((css) => document.activeElement.matches(css), selector));
        presses++
      ) {
        expect(presses).toBeLessThan(20);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(".ends input");
    for (const key of [..."cold", "Tab", "Tab", ..."warm", "Enter"]) await page.keyboard.press(key);
    await expectTiles(page, "cold cord card ward warm");
    await tabTo(".rung");
    await page.keyboard.press("Enter");
    await expectText(page, /Words that your game rejects\s*cord/);
  });
});
