import data from "../../generated/english/7.cjs";
import { builtIn, type Dictionary } from "../dictionary/index.js";
import { ENGLISH } from "../languages/english/words.js";

/** The built-in words of 7 letters, with their clues. */
export const english: () => Dictionary = builtIn(ENGLISH, data);
