import type { Endings } from "../decoder.js";
export const ENGLISH_ENDINGS: Endings = {
  singularOf: (word) => (/[^s]s$/.test(word) ? word.slice(0, -1) : undefined),
  isInflected: (word) => /(?:[^s]s|ed)$/.test(word),
};
