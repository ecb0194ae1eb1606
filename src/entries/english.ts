import data from "../../generated/english/all.cjs";
import { builtIn, type Dictionary } from "../dictionary/index.js";
import { ENGLISH } from "../languages/english/words.js";

/** The built-in English. Each word length is decoded when first used, and clues only when asked for. */
export const english: () => Dictionary = builtIn(ENGLISH, data);
