import data from "../../generated/english/all.cjs";
import type { Dictionary } from "../dictionary/dictionary.js";
import { englishOf } from "../dictionary/words/built-in-lexicon.js";

/** The built-in English. Each word length is decoded when first used, and clues only when asked for. */
export const english: () => Dictionary = englishOf(data);
