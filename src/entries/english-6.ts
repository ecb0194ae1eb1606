import data from "../../generated/english/6.cjs";
import { type Dictionary, englishOf } from "../dictionary/index.js";

/** The built-in words of 6 letters, with their clues. */
export const english: () => Dictionary = englishOf(data);
