// The fonts and pictures of sheets.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import svgpath from "svgpath";
import woff2 from "wawoff2";
import { dataLines, readPackage } from "./files.js";
import { FONT_NOTICE, PICTURES_NOTICE, READERS_FONT } from "./notices.js";

/** Andika's Latin subset under our name for it, as WOFF2. The names are of one length, so nothing in the file moves. */
async function readersFont(): Promise<Buffer> {
  const subset = readFileSync("node_modules/@fontsource/andika/files/andika-latin-400-normal.woff2");
  const font = Buffer.from(await woff2.decompress(subset));
  const [theirs, ours] = ["Andika", READERS_FONT].map((name) => Buffer.from(name, "utf16le").swap16()) as [
    Buffer,
    Buffer,
  ];
  for (let at = font.indexOf(theirs); at >= 0; at = font.indexOf(theirs, at + 1)) ours.copy(font, at);
  return Buffer.from(await woff2.compress(font));
}

/** An icon as its paths, each with whether it is filled by the even-odd rule. A tenth of a unit is finer than a printer draws. */
function pathsOf(body: string): [d: string, evenOdd: boolean][] {
  const inherited = /<g[^>]*fill-rule="evenodd"/.test(body);
  const paths = body.replace(/<defs>.*<\/defs>/, "").matchAll(/<path[^>]* d="([^"]*)"[^>]*>/g);
  return Array.from(paths, ([tag, d = ""]) => [
    svgpath(d)
      .rel()
      .round(1)
      .toString()
      .replace(/(?<![\d.])0\./g, "."),
    inherited || tag.includes('fill-rule="evenodd"'),
  ]);
}

export async function writeSheetAssets(folder: string): Promise<void> {
  mkdirSync(`${folder}/fonts`);
  for (const weight of ["Regular", "Bold"]) {
    copyFileSync(
      `node_modules/source-sans/TTF/SourceSans3-${weight}.ttf`,
      `${folder}/fonts/${weight.toLowerCase()}.ttf`,
    );
  }
  const font = await readersFont();
  writeFileSync(`${folder}/fonts/early.ttf`, await woff2.decompress(font));
  const { icons } = JSON.parse(readPackage("@iconify-json/fluent-emoji-high-contrast/icons.json"));
  const pictures = dataLines("english/pictures.tsv")
    .map((line) => line.split("\t"))
    .map(([word, icon = ""]) => [word, pathsOf(icons[icon].body)]);
  const assets = {
    pictures,
    picturesNotice: PICTURES_NOTICE,
    readersFont: { family: READERS_FONT, woff2: font.toString("base64"), notice: FONT_NOTICE },
  };
  const exports = Object.entries(assets).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(`${folder}/sheet-assets.js`, exports.join(""));
  writeFileSync(
    `${folder}/sheet-assets.d.ts`,
    `export const pictures: [word: string, paths: [d: string, evenOdd: boolean][]][];
export const picturesNotice: string;
export const readersFont: { family: string; woff2: string; notice: string };
`,
  );
}
