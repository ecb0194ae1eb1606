import { renameSync } from "node:fs";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Builds web/ into one file. A page that loads its script from another file would be blank from file://. */
export async function writePage(folder: string): Promise<void> {
  await build({
    configFile: false,
    root: "web",
    logLevel: "warn",
    plugins: [viteSingleFile()],
    build: {
      outDir: `../${folder}`,
      emptyOutDir: false,
      modulePreload: false,
      // The first versions with light-dark(), which the styles use.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
    },
    worker: { format: "iife" },
  });
  renameSync(`${folder}/index.html`, `${folder}/word-ladder.html`);
}
