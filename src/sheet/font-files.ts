import { readFileSync } from "node:fs";
import { Fonts } from "./draw/fonts.js";

// The bundled command lies as deep in the package as this file, so the path holds there too.
const load = (name: string): Buffer =>
  readFileSync(new URL(`../../generated/fonts/${name}.ttf`, import.meta.url));

export const loadFonts = (): Fonts =>
  new Fonts({ regular: load("regular"), bold: load("bold"), early: load("early") });
