import type { Surface, WordLadderError } from "../../src/errors/index.js";
import { capitalized, errorInWords } from "../../src/phrases/index.js";

/** The options that each view has a control for, by the control's label. */
const CONTROLS = {
  solve: { vocabulary: "Vocabulary", via: "Via these words", moves: "Exact moves", allow: "Other rules" },
  play: {},
  make: {
    puzzles: "Puzzles",
    difficulty: "Difficulty",
    letters: "Letters",
    moves: "Moves",
    guided: "Guided",
    unique: "Only one shortest ladder",
    allow: "Other rules",
    pairs: "Your own ends",
    vocabulary: "Words",
    theme: "Theme",
    spelling: "Spelling",
    phonics: "Graphemes taught",
    focus: "This week's focus",
    pattern: "Pattern",
  },
  words: {
    column: "Column",
    sheet: "Sheet",
    encoding: "Encoding",
    language: "Language",
    raw: "Keep lines as they are",
    skipNames: "Skip names",
    ignoreAccents: "Ignore accents",
  },
};

export type Place = keyof typeof CONTROLS;

/** How a control shows the values that advice can name. */
export const VALUE_NAMES = {
  resize: "Add or drop a letter",
  swap: "Swap two neighbouring letters",
  anagram: "Rearrange the letters",
  extended: "Less common words too",
  full: "Every word",
};

export function surfaceOf(place: Place): Surface {
  const [labels, values]: Partial<Record<string, string>>[] = [CONTROLS[place], VALUE_NAMES];
  return {
    control(option, value) {
      const label = labels?.[option];
      const chosen =
        value === undefined || value === true
          ? []
          : [value].flat().map((each) => values?.[String(each)] ?? each);
      return label && `“${[label, ...chosen].join(": ")}”`;
    },
  };
}

/** An error as a sentence for one view. A file's name keeps its case. */
export function refusalInWords(error: Pick<WordLadderError, "detail" | "message">, place: Place): string {
  const words = errorInWords(error, surfaceOf(place));
  return error.detail.file === undefined ? capitalized(words) : words;
}
