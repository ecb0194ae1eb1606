import data from "../../generated/english/all.cjs";
import { type Dictionary, englishOf } from "../dictionary/index.js";

/** The built-in English. Each word length is decoded when first used, and clues only when asked for. */
export const english: () => Dictionary = englishOf(data);
