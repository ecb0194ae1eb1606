import data from "../../generated/english/3.cjs";
import { type Dictionary, englishOf } from "../dictionary/index.js";

/** The built-in words of 3 letters, with their clues. */
export const english: () => Dictionary = englishOf(data);
