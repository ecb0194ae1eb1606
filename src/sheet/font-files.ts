import { readFile } from "node:fs/promises";

// The bundled command lies as deep in the package as this file, so the path holds there too.
export const fontFile = (face: string): Promise<Uint8Array> =>
  readFile(new URL(`../../generated/fonts/${face}.ttf`, import.meta.url));
