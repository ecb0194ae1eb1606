import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** The words as inert blocks. They are deflated, since a browser's time goes by the characters that it parses. */
function englishBlocks(folder: string): string {
  const block = (name: string): string => {
    const packed = deflateRawSync(readFileSync(`${folder}/${name}`), { level: 9, memLevel: 9 }).toString(
      "base64",
    );
    return `<script type="text/plain" data-english="${name.replace(".json", "")}">${packed}</script>\n`;
  };
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map(block)
    .join("");
}

/** Builds web/ into one file. A page that loads its script from another file would be blank from file://. */
export async function writePage(folder: string): Promise<void> {
  await build({
    configFile: false,
    root: "web",
    logLevel: "warn",
    plugins: [viteSingleFile()],
    resolve: {
      alias: [
        { find: /^.*generated\/english\/all\.cjs$/, replacement: resolve("web/engine/english-data.ts") },
      ],
    },
    build: {
      outDir: `../${folder}`,
      emptyOutDir: false,
      modulePreload: false,
      // The first versions with light-dark(), which the styles use.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
    },
    worker: { format: "iife" },
  });
  const html = readFileSync(`${folder}/index.html`, "utf8");
  // The script moves below #app and runs at once, so that it draws, and starts its worker, while the words still load.
  const [script = "", code] = /<script type="module" crossorigin>(.*?)<\/script>/s.exec(html) ?? [];
  const rest = `<script type="module" async>${code}</script>\n${englishBlocks(`${folder}/english`)}</body>`;
  writeFileSync(
    `${folder}/word-ladder.html`,
    html.replace(script, "").replace("</body>", () => rest),
  );
  rmSync(`${folder}/index.html`);
}
