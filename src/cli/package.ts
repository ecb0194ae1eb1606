// Files of the package. The bundled command lies as deep in it as this module, so these paths hold for both.
import { createRequire } from "node:module";

/** A browser keeps saved games by the page's address, so this may not move. */
export const PAGE = new URL("../../generated/word-ladder.html", import.meta.url);

export const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
