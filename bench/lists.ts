import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { english } from "word-ladder/english";

const enablePath = join(process.env.WORD_LISTS ?? "../shared/wordlists", "enable.txt");
const hasEnable = existsSync(enablePath);

export const LIST_NAME = hasEnable
  ? "ENABLE"
  : "the built-in English (for ENABLE, set WORD_LISTS to the folder of enable.txt)";

export function usualWords(): string[] {
  return hasEnable ? readFileSync(enablePath, "utf8").trim().split(/\s+/) : english().words();
}

/** Seeded whole numbers from 0 to `count - 1`. */
export function seeded(seed: number): (count: number) => number {
  const generator = xoroshiro128plus(seed);
  return (count) => uniformInt(generator, 0, count - 1);
}
