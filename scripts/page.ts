import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build, createServer, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** The words as inert blocks. They are deflated, since a browser's time goes by the characters that it parses. */
function wordBlocks(folder: string): string {
  const block = (path: string): string => {
    const packed = deflateRawSync(readFileSync(`${folder}/${path}`), { level: 9, memLevel: 9 });
    const name = path.replace(".json", "").replace(sep, "/");
    return `<script type="text/plain" data-words="${name}">${packed.toString("base64")}</script>\n`;
  };
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json"))
    .map(block)
    .join("");
}

const BLOCKS = "\0blocks:";

/** Makes each language's loader read those blocks. */
const loadFromBlocks = (): Plugin => ({
  name: "load-from-blocks",
  enforce: "pre",
  resolveId(source) {
    const folder = /generated\/(\w+)\/all\.cjs$/.exec(source)?.[1];
    return folder && BLOCKS + folder;
  },
  load: (id) =>
    id.startsWith(BLOCKS)
      ? `import { dataIn } from "/engine/built-in-data.ts"; export default dataIn("${id.slice(BLOCKS.length)}");`
      : undefined,
});

const SHARED = { configFile: false, root: "web" } as const;

/** Serves web/ from its source, and reloads it on every change. */
export async function servePage(folder: string): Promise<void> {
  const withWords: Plugin = {
    name: "with-words",
    // Reloading needs a connection to the server, which the page's own policy forbids.
    transformIndexHtml: (html) =>
      html
        .replace(/content="connect-src[^"]*"/, 'content=""')
        .replace("</body>", () => `${wordBlocks(folder)}</body>`),
  };
  const server = await createServer({
    ...SHARED,
    plugins: [loadFromBlocks(), withWords],
    optimizeDeps: { entries: ["main.tsx", "engine/worker.ts"] },
  });
  (await server.listen()).printUrls();
}

/** Builds web/ into one file. A page that loads its script from another file would be blank from file://. */
export async function writePage(folder: string): Promise<void> {
  await build({
    ...SHARED,
    logLevel: "warn",
    plugins: [viteSingleFile()],
    build: {
      outDir: `../${folder}`,
      emptyOutDir: false,
      modulePreload: false,
      // The first versions with both light-dark(), which the styles use, and Intl.Segmenter.
      cssTarget: ["chrome123", "firefox125", "safari17.5"],
    },
    worker: { format: "iife", plugins: () => [loadFromBlocks()] },
  });
  const html = readFileSync(`${folder}/index.html`, "utf8");
  // The script moves below #app and runs at once, so that it draws, and starts its worker, while the words still load.
  const [script = "", code] = /<script type="module" crossorigin>(.*?)<\/script>/s.exec(html) ?? [];
  const rest = `<script type="module" async>${code}</script>\n${wordBlocks(folder)}</body>`;
  writeFileSync(
    `${folder}/word-ladder.html`,
    html.replace(script, "").replace("</body>", () => rest),
  );
  rmSync(`${folder}/index.html`);
}
