// The built-in words as the page takes them: deflated blocks, which web/state/blocks.ts reads.
import { readdirSync, readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { deflateRawSync } from "node:zlib";
import type { Plugin } from "vite";

export interface Block {
  name: string;
  bytes: Buffer;
}

/** The length of most ladders. */
const USUAL_LETTERS = 4;

export const blockOf = (name: string, contents: string | Buffer): Block => ({
  name,
  // The level of memory sets how often the codes are chosen afresh, and which is best differs from block to block.
  bytes: [6, 7, 9]
    .map((memLevel) => deflateRawSync(contents, { level: 9, memLevel }))
    .reduce((best, bytes) => (bytes.length < best.length ? bytes : best)),
});

/** The likeliest to be needed come first. */
export function wordBlocks(folder: string): Block[] {
  const remoteness = (path: string): number =>
    2 * Math.abs(Number(/-(\d+)/.exec(path)?.[1] ?? 7) - USUAL_LETTERS) + Number(!path.includes("words"));
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /((words|clues|printings|glosses)-\d+|themes|sounds|spellings)\.json$/.test(path))
    .sort()
    .sort(
      (a, b) =>
        Number(!a.startsWith("english")) - Number(!b.startsWith("english")) || remoteness(a) - remoteness(b),
    )
    .map((path) => blockOf(path.replace(".json", "").replace(sep, "/"), readFileSync(`${folder}/${path}`)));
}

/** A block in the page itself, or else the name of its file. */
export const blockHtml = ({ name, bytes }: Block, file?: string): string =>
  `<script type="text/plain" data-block="${name}"${file ? ` data-file="${file}">` : `>${bytes.toString("base64")}`}</script>\n`;

const BLOCKS = "\0blocks:";

/** Makes each language's loader read those blocks. */
export const loadFromBlocks = (folder: string): Plugin => ({
  name: "load-from-blocks",
  enforce: "pre",
  resolveId(source) {
    const language = /generated\/(\w+)\/all\.cjs$/.exec(source)?.[1];
    return language && BLOCKS + language;
  },
  load(id) {
    if (!id.startsWith(BLOCKS)) return undefined;
    const language = id.slice(BLOCKS.length);
    const summary = readFileSync(resolve(folder, language, "all.json"), "utf8");
    return `import { dataIn } from "/engine/built-in-data.ts"; export default dataIn("${language}", ${summary});`;
  },
});
