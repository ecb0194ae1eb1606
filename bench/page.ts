// The page, from opening a link to its answer.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { heading, median, report } from "./report.js";

const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
const ROUNDS = 9;

export async function benchPage(): Promise<void> {
  heading("The page");
  if (!existsSync(CHROMIUM)) {
    console.log("  SKIPPED: install Chromium, or set CHROMIUM to it.");
    return;
  }
  mkdirSync("build", { recursive: true });
  writeFileSync("build/empty.html", '<!doctype html><p class="ladder">empty');
  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-background-networking", "--disable-gpu"],
  });
  const open = async (address: string): Promise<number> => {
    const page = await browser.newPage();
    const started = performance.now();
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForFunction('document.querySelector(".ladder")');
    const milliseconds = performance.now() - started;
    await page.close();
    return milliseconds;
  };
  const [ours, empty]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await open(`${pathToFileURL("generated/word-ladder.html")}#solve/cold/warm`));
    empty.push(await open(pathToFileURL("build/empty.html").href));
  }
  await browser.close();
  const [mine, theirs] = [median(ours), median(empty)];
  report(
    `An answer against an empty page (${Math.round(mine)} and ${Math.round(theirs)} ms)`,
    mine / theirs,
    "times as long",
    { most: 4 },
  );
}
