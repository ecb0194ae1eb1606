// The fonts with which the page draws pictures. Whole, they would add 430 kB to it.
import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { type Block, blockOf } from "./blocks.js";

/** Latin with its accents, Greek, Cyrillic, Vietnamese, and signs from punctuation to arrows. */
const RANGES = [
  [0x20, 0x17f],
  [0x18f, 0x18f],
  [0x1a0, 0x1b0],
  [0x218, 0x21b],
  [0x259, 0x259],
  [0x2b9, 0x328],
  [0x384, 0x3ce],
  [0x400, 0x4ff],
  [0x1e9e, 0x1ef9],
  [0x2000, 0x2212],
] as const;

const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i)),
).join("");

export function fontBlocks(folder: string): Promise<Block[]> {
  const blocks = readdirSync(`${folder}/fonts`).map(async (file) => {
    const subset = await subsetFont(readFileSync(`${folder}/fonts/${file}`), CHARACTERS, {
      targetFormat: "sfnt",
      noHinting: true,
      keepFeatures: ["ccmp", "kern", "liga", "locl", "mark", "mkmk"],
      // The licence lets no changed font bear the name of the original.
      dropTables: ["name"],
    });
    return blockOf(`fonts/${file.replace(".ttf", "")}`, subset);
  });
  return Promise.all(blocks);
}
