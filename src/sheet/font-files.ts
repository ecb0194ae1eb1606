import { readFileSync } from "node:fs";

// The bundled command lies as deep in the package as this file, so the path holds there too.
export const load = (name: string): Buffer =>
  readFileSync(new URL(`../../generated/${name}`, import.meta.url));
