import type { BuiltInLanguage } from "../decoder.js";
import { VOCABULARY_BITS } from "../tags.js";
import { ENGLISH_ENDINGS } from "./endings.js";

/** A word is rarer than this, in halvings of frequency, only if SCOWL lacks it. Only the largest lists have those. */
const RAREST_IN_SCOWL = 22.2;

export const ENGLISH: BuiltInLanguage = {
  code: "en",
  endings: ENGLISH_ENDINGS,
  // Games take nearly all common words, and the odds fall with rarity. The figures fit ENABLE and Knuth's list.
  chance(tag, count) {
    const rarity = -Math.log2(count);
    return (
      1 / (1 + 2 ** (rarity / 5 - (tag & VOCABULARY_BITS ? 6 : 8) + (rarity > RAREST_IN_SCOWL ? 2.5 : 0)))
    );
  },
};
