import { describe, expect, test } from "vitest";
import {
  CHROMIUM,
  eventually,
  expectSound,
  expectText,
  PHONE,
  press,
  saving,
  usePasted,
  withBrowser,
} from "../support/browser.js";

const DOUBTFUL = "Red: rain, boat\nBlue: coat, road";

describe.skipIf(!CHROMIUM)("the page offers other readings of a list", () => {
  const open = withBrowser();
  const expectWords = (page, words) =>
    eventually(() => page.locator(".sample").textContent()).toBe(words.replaceAll(" ", " · "));

  test("beside what was read, and a choice lasts until the next list", async () => {
    const page = await open("#words", PHONE);
    await usePasted(page, "cat - chat\ndog - chien");
    await expectWords(page, "cat dog");
    await expectSound(page);
    await press(page, /^A list of words/);
    await page.getByText("4 words from").waitFor();
    await page.reload();
    await expectWords(page, "cat chat dog chien");
    await usePasted(page, "hen - poule\nowl - hibou");
    await expectWords(page, "hen owl");
  });

  test("and asks where two are close", async () => {
    const page = await open("#words");
    await page.getByLabel("Or paste words").fill(DOUBTFUL);
    await press(page, "Use these words");
    await expectText(page, /cannot tell how to read/);
    await press(page, /^A label and its words/);
    await expectWords(page, "rain boat coat road");
  });

  test("a list that was saved before it was asked about keeps its words", async () => {
    const sample = ["red", "blue"];
    const list = {
      id: "a",
      name: "old.txt",
      options: {},
      format: "list",
      count: 2,
      clues: 2,
      notes: [],
      sample,
      alphabet: ["r"],
    };
    const page = await open("#words", saving({ "word-ladder:list": JSON.stringify({ version: 2, list }) }));
    await page.evaluate(
      (text) =>
        new Promise((done) => {
          const request = indexedDB.open("keyval-store");
          request.onupgradeneeded = () => request.result.createObjectStore("keyval");
          request.onsuccess = () => {
            const writing = request.result.transaction("keyval", "readwrite");
            writing.objectStore("keyval").put(text, "word-ladder:list:a");
            writing.oncomplete = done;
          };
        }),
      DOUBTFUL,
    );
    await page.evaluate(() => location.assign("#solve/red/rod"));
    await page.reload();
    await eventually(() =>
      page.evaluate(() => JSON.parse(localStorage["word-ladder:list"]).list.reading),
    ).toBe("clues");
    await page.evaluate(() => location.assign("#words"));
    await expectWords(page, "red blue");
    await expectText(page, /more than one way/);
  });

  test("a link to a sheet opens whatever its list, and says how that was read", async () => {
    const page = await open(`#make?seed=a&practice=${encodeURIComponent(DOUBTFUL)}`);
    await expectText(page, /more than one way.*"Red"/);
    await press(page, /^A word and its clue/);
    await eventually(() => page.url()).toContain("format=clues");
    await expect.poll(() => page.getByRole("button", { name: /^A label and its words/ }).count()).toBe(1);
  });
});
