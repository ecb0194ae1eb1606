import { readFileSync, writeFileSync } from "node:fs";
import { build, createServer, type Plugin, type Rolldown } from "vite";
import { type Block, blockHtml, loadFromBlocks, wordBlocks } from "./blocks.js";
import { fontBlocks } from "./page-fonts.js";

export const SHARED = { configFile: false, root: "web" } as const;
/** The first versions with both light-dark(), which the styles use, and Intl.Segmenter. */
export const CSS_TARGET = ["chrome123", "firefox125", "safari17.5"];

/** The scripts hold "</body>" too, so it is the last one that counts. */
export const atEnd = (html: string, more: string): string =>
  html.replace(/<\/body>\s*<\/html>\s*$/, (end) => more + end);

/** These come before the code, so that a first answer need not wait for the rest of the file. */
const FIRST_BLOCKS = /^english\/words-[345]$/;

function withBlocks(html: string, blocks: readonly Block[]): string {
  const htmlOf = (isFirst: boolean): string =>
    blocks.flatMap((block) => (FIRST_BLOCKS.test(block.name) === isFirst ? [blockHtml(block)] : [])).join("");
  return atEnd(
    html.replace('<script>startSide("page")', (start) => htmlOf(true) + start),
    htmlOf(false),
  );
}

/** Serves web/ from its source, and reloads it on every change. */
export async function servePage(folder: string): Promise<void> {
  const fonts = await fontBlocks(folder);
  const withWords: Plugin = {
    name: "with-words",
    // Reloading needs a connection to the server, which the page's own policy forbids.
    transformIndexHtml: (html) =>
      atEnd(
        html.replace(/content="connect-src[^"]*"/, 'content=""'),
        [...wordBlocks(folder), ...fonts].map((block) => blockHtml(block)).join(""),
      ),
  };
  const server = await createServer({
    ...SHARED,
    plugins: [loadFromBlocks(folder), withWords],
    optimizeDeps: { entries: ["main.tsx", "engine/worker.ts"] },
  });
  (await server.listen()).printUrls();
}

const STARTED = "\0started-worker";

/** Gives the page the worker that web/single-file.js has started. */
const startedWorker: Plugin = {
  name: "started-worker",
  enforce: "pre",
  resolveId: (source) => (source.endsWith("?worker") ? STARTED : undefined),
  load: (id) => (id === STARTED ? "export default function () { return self.engine; }" : undefined),
};

/** The styles of one side of the single file, and its code as inert blocks. */
async function sideOf(side: "page" | "worker", input: string, plugin: Plugin): Promise<string> {
  const { output } = (await build({
    ...SHARED,
    logLevel: "warn",
    plugins: [plugin],
    build: {
      write: false,
      modulePreload: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      cssCodeSplit: false,
      cssTarget: CSS_TARGET,
      rolldownOptions: {
        input,
        transform: { define: { "import.meta": "{}" } },
        output: {
          // A browser decodes ASCII much faster than other UTF-8.
          minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
          format: "cjs",
          strict: true,
          dynamicImportInCjs: false,
          entryFileNames: "entry.js",
          chunkFileNames: "[name].js",
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  const inert = (code: string): string => code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return output
    .map((file) =>
      file.type === "chunk"
        ? `<script type="text/plain" data-${side}="./${file.fileName}">${inert(file.code)}</script>\n`
        : `<style>${file.source}</style>\n`,
    )
    .concat(`<script>startSide("${side}")</script>\n`)
    .join("");
}

/**
 * Builds web/ into one file, and returns that without its blocks of words.
 * A page that loads its script from another file would be blank from file://.
 */
export async function writePage(folder: string, blocks: readonly Block[]): Promise<string> {
  const code = [
    `<script>{\n${readFileSync("web/single-file.js", "utf8")}}</script>\n`,
    await sideOf("worker", "web/engine/worker.ts", loadFromBlocks(folder)),
    await sideOf("page", "web/main.tsx", startedWorker),
  ];
  const shell = readFileSync("web/index.html", "utf8").replace(/<script type="module".*/, () =>
    code.join(""),
  );
  writeFileSync(`${folder}/word-ladder.html`, withBlocks(shell, blocks));
  return shell;
}
