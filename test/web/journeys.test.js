import { describe, expect, test } from "vitest";
import { daily, generate } from "../../src/entries/puzzle.js";
import {
  CHROMIUM,
  DESKTOP,
  download,
  eventually,
  expectSound,
  expectText,
  expectTiles,
  PAGE,
  PHONE,
  press,
  upload,
  withBrowser,
} from "../support/browser.js";
import { xlsx } from "../support/forms.js";

describe.skipIf(!CHROMIUM).each([
  ["on a phone, dark", PHONE],
  ["on a desktop, light", DESKTOP],
])("%s", (_, device) => {
  const open = withBrowser();

  test("solve", async () => {
    const page = await open("", device);
    await page.getByLabel("Start").fill("Cold");
    await page.getByLabel("End", { exact: true }).fill("warm");
    await expectTiles(page, "cold cord card ward warm");
    expect(await page.locator(".marked").allTextContents()).toEqual(["r", "a", "w", "m"]);
    await expectText(page, /3 shortest ladders/);
    await press(page, "Solve");
    await page.getByText("More options").click();
    await expectSound(page);

    await press(page, /Go via worm/);
    await expectTiles(page, "cold cord word worm warm");
    await page.goBack();
    await expectTiles(page, "cold cord card ward warm");

    await press(page, /^card.*rejects/);
    await expectTiles(page, "cold cord word ward warm");
    await page.reload();
    await expectTiles(page, "cold cord word ward warm");
    await press(page, "Restore card");
    await expectTiles(page, "cold cord card ward warm");

    await page.getByLabel("No spoilers").check();
    await press(page, /which letter/);
    await expectText(page, /Change letter 3/);
    await press(page, /a clue/);
    expect(await page.locator(".results").innerHTML()).not.toMatch(/cord|card/);
    await expectSound(page);
    await press(page, /the word/);
    await expectTiles(page, "cold cord   warm");
    await page.getByLabel("No spoilers").uncheck();

    await page.goto(`${PAGE}#solve/cat/horse`);
    await expectText(page, /No ladder.*3 letters/);
    await press(page, /Allow adding/);
    await expectText(page, /5 moves/);
    await page.goto(`${PAGE}#solve/chaos/order?vocabulary=full`);
    await expectText(page, /\d\d moves/);
    await expectSound(page);
  });

  test("play", async () => {
    const page = await open("#play", {
      ...device,
      timezoneId: "Pacific/Auckland",
      before: ({ clock }) => clock.setFixedTime("2027-03-01T20:00Z"),
    });
    const [{ start, end, solution }] = daily({ date: "2027-03-02" }).puzzles;
    await expectTiles(page, `${start}  ${end}`);
    await page.keyboard.type("qqqq\n");
    await expectText(page, /"qqqq" changes/);
    expect(await page.getByLabel("Your next word").inputValue()).toBe("qqqq");
    await expectSound(page);

    for (const key of [...Array(4).fill("Backspace"), ...solution[1], "Enter"]) await press(page, key);
    await expectTiles(page, `${start} ${solution[1]}  ${end}`);
    await press(page, "Undo");
    await expectTiles(page, `${start}  ${end}`);
    for (const level of [/hint 1/, /hint 2/, /hint 3/]) await press(page, level);
    await expectText(page, /Change letter.*Clue: .*The next word is/);
    await page.keyboard.type(`${solution[1]}\n`);
    await expectText(page, /Move 1/);
    await page.reload();
    await expectTiles(page, `${start} ${solution[1]}  ${end}`);

    await page.keyboard.type(`${solution.slice(2).join("\n")}\n`);
    await expectText(page, /which is par.*Hints3Day streak1/);
    const shared = await page.locator(".ending pre").textContent();
    expect(solution.filter((word) => shared.includes(word))).toEqual([]);
    await expectSound(page);

    await press(page, "Easy practice puzzle");
    await press(page, "Give up");
    expect(page.url()).toMatch(/#play\/\w{4}\/\w{4}/);
    await press(page, "Yes, give up");
    await expectText(page, /One way: \w{4} →/);
  });

  test("make", async () => {
    const page = await open("#make", device);
    await page.getByLabel("Puzzles", { exact: true }).fill("3");
    await page.getByLabel("Difficulty").selectOption("easy");
    await page.getByText("More options").click();
    await page.getByLabel("Seed").fill("class-4b");
    await press(page, "Make puzzles");
    await expectText(page, /3 puzzles on the sheet/);
    const expected = generate({ puzzles: 3, difficulty: "easy", seed: "class-4b" });
    expect(JSON.parse(await download(page, "Save puzzle file"))).toEqual(expected);

    await press(page, "Replace puzzle 2");
    await expectText(page, /Puzzle 2 is now/);
    await press(page, "Edit clues of puzzle 1");
    const clue = "=<img src=x onerror=alert(1)>";
    await page.getByLabel(`Clue for ${expected.puzzles[0].solution[1]}`).fill(clue);
    await expectSound(page);
    await page.reload();
    await expectText(page, clue);
    expect(await download(page, "Save CSV")).toContain(`'${clue}`);
    expect(await download(page, "Save HTML")).toContain("=&#60;img");
    const saved = await download(page, "Save puzzle file");
    expect(
      JSON.parse(saved).puzzles.map(
        (puzzle, i) => puzzle.start + puzzle.end === expected.puzzles[i].start + expected.puzzles[i].end,
      ),
    ).toEqual([true, false, true]);

    await page.getByLabel("Moves").fill("30");
    await press(page, "Make puzzles");
    await expectText(page, /The longest 4-letter puzzle has 8 moves/);
    await upload(page, "newer.json", saved.replace('"version": 1', '"version": 9'));
    await expectText(page, /newer.json: .*version 9/);
    await upload(page, "saved.json", saved);
    await expectText(page, clue);

    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toBe(await page.locator(".sheet").innerText());
    expect(await page.getByRole("button").count()).toBe(0);
    expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  });

  test("own words", async () => {
    const page = await open("#words", device);
    await upload(
      page,
      "two.xlsx",
      xlsx({
        Words: [
          ["english", "french"],
          ["cat", "chat"],
          ["dog", "chut"],
          ["hen", "d'or"],
          ["owl", "char"],
        ],
      }),
    );
    await press(page, "Use column french");
    await expectText(page, /3 words from two.xlsx.*Skipped 1 entry.*d'or/);
    await expectSound(page);
    await page.goto(`${PAGE}#solve/chut/char`);
    await page.reload();
    await expectTiles(page, "chut chat char");

    await page.goto(`${PAGE}#words`);
    await page.getByLabel("Or paste words").fill("кот, кит, бит");
    await press(page, "Use these words");
    await expectText(page, /3 words from pasted words/);
    await page.goto(`${PAGE}#play/кот/бит`);
    for (const key of [..."кит", "Enter"]) await press(page, key);
    await expectTiles(page, "кот кит  бит");

    await page.goto(`${PAGE}#words`);
    await page.locator(".drop").evaluate((zone) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["cat\ncot\n"], "dropped.txt"));
      zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expectText(page, /2 words from dropped.txt/);
    await press(page, /built-in English/);
    await eventually(() => page.locator(".summary").count()).toBe(0);
  });
});
