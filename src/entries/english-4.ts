import data from "../../generated/english/4.cjs";
import type { Dictionary } from "../dictionary/dictionary.js";
import { englishOf } from "../dictionary/words/built-in-lexicon.js";

/** The built-in words of 4 letters, with their clues. */
export const english: () => Dictionary = englishOf(data);
