// The fonts and pictures of sheets.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dataLines, readPackage } from "./files.js";

const ANDIKA = "node_modules/@fontsource/andika/files/andika-latin-400-normal";

/** An icon as its paths, each with whether it is filled by the even-odd rule. */
function pathsOf(body: string): [d: string, evenOdd: boolean][] {
  const inherited = /<g[^>]*fill-rule="evenodd"/.test(body);
  const paths = body.replace(/<defs>.*<\/defs>/, "").matchAll(/<path[^>]* d="([^"]*)"[^>]*>/g);
  return Array.from(paths, ([tag, d = ""]) => [d, inherited || tag.includes('fill-rule="evenodd"')]);
}

export function writeSheetAssets(folder: string): void {
  for (const weight of ["Regular", "Bold"]) {
    copyFileSync(
      `node_modules/source-sans/TTF/SourceSans3-${weight}.ttf`,
      `${folder}/SourceSans3-${weight}.ttf`,
    );
  }
  copyFileSync(`${ANDIKA}.woff`, `${folder}/Andika.woff`);
  const { icons } = JSON.parse(readPackage("@iconify-json/fluent-emoji-high-contrast/icons.json"));
  const pictures = dataLines("english/pictures.tsv")
    .map((line) => line.split("\t"))
    .map(([word, icon = ""]) => [word, pathsOf(icons[icon].body)]);
  writeFileSync(
    `${folder}/sheet-assets.js`,
    `export const pictures = ${JSON.stringify(pictures)};\nexport const readersFont = "${readFileSync(`${ANDIKA}.woff2`).toString("base64")}";\n`,
  );
  writeFileSync(
    `${folder}/sheet-assets.d.ts`,
    "export const pictures: [word: string, paths: [d: string, evenOdd: boolean][]][];\nexport const readersFont: string;\n",
  );
}
