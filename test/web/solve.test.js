import { describe, expect, test } from "vitest";
import {
  CHROMIUM,
  eventually,
  expectText,
  expectTiles,
  PAGE,
  PHONE,
  press,
  withBrowser,
} from "../support/browser.js";

describe.skipIf(!CHROMIUM)("Solve", () => {
  const open = withBrowser();
  const field = (page, name) => page.getByLabel(name, { exact: true });

  test("a count names its words, and the picture agrees with the answer or is left out", async () => {
    const page = await open("#solve/head/tail");
    await expectText(page, /shortest ladders? in everyday words/);
    const boxes = await Promise.all([".ladder", ".picture"].map((part) => page.locator(part).boundingBox()));
    expect([
      boxes[0].x + boxes[0].width < boxes[1].x,
      ...boxes.map(({ y, height }) => y + height < 800),
    ]).toEqual([true, true, true]);
    await page.goto(`${PAGE}#solve/cold/warm?moves=6`);
    await expectText(page, /6 moves/);
    await eventually(() => page.locator(".picture").count()).toBe(0);
  });

  test("a tapped word shows while it lasts, ends with its pair, and Back returns to the answer", async () => {
    const page = await open("#solve");
    await field(page, "Start").fill("cold");
    await field(page, "End").fill("warm");
    await press(page, /Go via worm/);
    await expectText(page, /Through worm/);
    await page.goBack();
    await expectTiles(page, "cold cord card ward warm");
    await page.goForward();
    await expectText(page, /Through worm/);
    await field(page, "End").fill("gol");
    await page.locator(".results.stale").waitFor();
    await field(page, "End").fill("gold");
    await expectTiles(page, "cold gold");
  });

  test("an empty field gets a message, and nothing is erased", async () => {
    const page = await open("#solve");
    await field(page, "End").fill("warm");
    await press(page, "Solve");
    await expectText(page, /Type a start word/);
    await press(page, /Swap/);
    await page.getByText("More options").click();
    await page.getByLabel("Friendliest").check();
    await expectText(page, /Type an end word/);
    expect(await field(page, "Start").inputValue()).toBe("warm");
  });

  test("a double tap rejects one word, and a turned phone gets a new picture", async () => {
    const page = await open("#solve/cold/warm", PHONE);
    await page.locator(".rung").nth(1).dblclick({ delay: 100 });
    await expectTiles(page, "cold cord word ward warm");
    expect(await page.locator(".rejected li").count()).toBe(1);

    await page.setViewportSize({ width: 800, height: 360 });
    await page.goto(`${PAGE}#solve/bears/tones?vocabulary=full&allow=swap`);
    await page.locator(".node", { hasText: "tones" }).waitFor();
    await page.setViewportSize({ width: 320, height: 800 });
    await eventually(() =>
      page.locator(".node").evaluateAll((nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth)),
    ).toBe(false);
  });

  test("with no spoilers, hints outlast a reload, and a revealed word can be rejected", async () => {
    const page = await open("#solve/cold/warm");
    await page.getByLabel("No spoilers").check();
    for (const step of [/which letter/, /a clue/, /the word/, /which letter/, /a clue/, /the word/])
      await press(page, step);
    await page.reload();
    await expectTiles(page, "cold cord card  warm");
    await press(page, /^card.*rejects/);
    await expectTiles(page, "cold cord   warm");
  });
});
