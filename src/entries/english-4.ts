import data from "../../generated/english/4.cjs";
import { type Dictionary, englishOf } from "../dictionary/index.js";

/** The built-in words of 4 letters, with their clues. */
export const english: () => Dictionary = englishOf(data);
