import { describe, expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import {
  CHROMIUM,
  expectSound,
  expectText,
  expectTiles,
  PHONE,
  press,
  withBrowser,
} from "../support/browser.js";

describe.skipIf(!CHROMIUM)("choices, blanks, order and review", () => {
  const open = withBrowser();

  test("the lengths are one tap apart, and end with their pair", async () => {
    const page = await open("#solve/head/tail", PHONE);
    const [atPar] = english().choices("head", "tail");
    await press(page, `${atPar.moves} moves`);
    await expectTiles(page, atPar.words.join(" "));
    await expectText(page, new RegExp(`Your game may not have "${atPar.doubtful[0]}"`));
    await expectSound(page);
    await page.getByLabel("End", { exact: true }).fill("heat");
    await expectTiles(page, "head heat");
    expect(page.url()).not.toContain("choice");
  });

  test("blanks and order are asked within Solve, and have links", async () => {
    const page = await open("#solve", PHONE);
    await page.getByRole("link", { name: "Fill in blanks" }).click();
    await press(page, "Solve");
    await expectText(page, /Type the rungs/);
    await page.getByLabel(/The rungs/).fill("cold ?o?? _ w??d warm");
    await press(page, "Solve");
    await page.reload();
    await expectTiles(page, english().fill("cold ?o?? _ w??d warm").words.join(" "));
    await expectSound(page);
    await page.getByRole("link", { name: "Put rungs in order" }).click();
    await page.getByLabel(/in any order/).fill("ward cold card cord");
    await press(page, "Solve");
    await expectText(page, /only order, but for direction/);
    await expectTiles(page, "cold cord card ward");
  });

  test("a game ends with a review", async () => {
    const page = await open("#play/cold/cord");
    for (const [i, word] of ["bold", "bord", "cord"].entries()) {
      await page.getByLabel("Your next word").fill(word);
      await page.keyboard.press("Enter");
      await expectText(page, new RegExp(`${i + 1} played`));
    }
    await expectText(page, /Move 1, bold, lost 2 moves\. Better: cord/);
  });
});
