// What the words cannot give a sound request for puzzles, and the changes to it that would work.
import { type Printing, plural, printedIn, quote, series } from "../text.js";
import { advice, type Fix } from "./advice.js";
import { errorOf, type Family, type WordLadderError } from "./error.js";

/** The sort of puzzle that was asked for. */
export interface Sought {
  letters?: number;
  moves?: number;
  difficulty?: string;
  unique?: boolean;
  guided?: boolean;
  end?: string;
  themed?: boolean;
  /** Some pairs were excluded. */
  other?: boolean;
}

/** Why a word of a spelling list is in no puzzle. */
export interface LeftOut {
  word: string;
  why: "not-listed" | "offensive" | "other-length" | "avoided" | "no-clued-neighbor" | "no-ladder";
}

/** What the words cannot give. */
export type Shortfall =
  /**
   * `proved` is false where the search stopped at its budget. With none found, `longest` is the most moves
   * of any such puzzle, and `difficulties` are those at which the rest of the request can be met. `lengths` is the same
   * for the number of letters.
   */
  | {
      kind: "too-few-puzzles";
      sought: Sought;
      found: number;
      proved: boolean;
      longest?: number;
      difficulties?: string[];
      lengths?: number[];
    }
  /** `par` is absent where no ladder joins the ends. `instead` is the ladder that the first fix would give. */
  | {
      kind: "no-puzzle-for-pair";
      sought: Sought;
      start: string;
      end: string;
      par?: number;
      instead?: string[];
    }
  | { kind: "too-few-for-list"; found: number; leftOut: LeftOut[] }
  /** The graphemes explain so many known `words`. `helps` is the one that would add most. */
  | {
      kind: "too-few-chains";
      found: number;
      moves: number;
      words: number;
      helps?: string;
      pictures?: boolean;
    }
  /** No known word, or none with a picture, has these graphemes of the focus. */
  | { kind: "no-focus-words"; graphemes: string[]; pictures: boolean };

/** Each of the `fixes` was tried, and meets the request. */
export type ShortfallFault = Shortfall & Printing & { fixes: Fix[] };

/** Such as "easy 4-letter puzzle of 5 moves". */
export function soughtInWords(
  { letters, moves, difficulty, unique, guided, end, themed, other }: Sought,
  count?: number,
): string {
  const adjectives = [
    other && "other",
    difficulty,
    themed && "themed",
    unique && "unique",
    guided && "guided",
    letters && `${letters}-letter`,
  ];
  const noun = [...adjectives.filter(Boolean), "puzzle"].join(" ");
  return `${count === undefined ? noun : plural(count, noun)}${moves ? ` of ${plural(moves, "move")}` : ""}${end ? ` to ${quote(end)}` : ""}`;
}

const LEFT_OUT: Record<LeftOut["why"], string> = {
  "not-listed": "Not in the word list",
  offensive: "Flagged as offensive",
  "other-length": "Of another length than was asked for",
  avoided: "To be avoided",
  "no-clued-neighbor": "No word a move away has a clue for children",
  "no-ladder": "No such ladder fits",
};

/** A sentence for each reason, with its words. */
export function leftOutInWords(leftOut: readonly LeftOut[], most = Infinity): string[] {
  return Object.entries(LEFT_OUT).flatMap(([reason, label]) => {
    const words = leftOut.filter(({ why }) => why === reason).map(({ word }) => quote(word));
    return words.length > 0 ? [`${label}: ${series(words, "and", most)}.`] : [];
  });
}

export const SHORTFALL_FAULTS: Family<ShortfallFault> = {
  "too-few-puzzles": [
    "cannot-meet-request",
    ({ sought, found, proved, longest, difficulties = [], lengths = [], fixes }, surface) => {
      if (found > 0) {
        return `${proved ? "the words give" : "found"} only ${soughtInWords(sought, found)}. Ask for fewer.${advice(surface, fixes)}`;
      }
      const broader = soughtInWords({ ...sought, moves: undefined, difficulty: undefined });
      let instead = "";
      if (difficulties.length > 0) instead = ` There are some at difficulty ${series(difficulties, "or")}.`;
      else if (lengths.length > 0)
        instead = ` There are some of ${series(lengths.map(String), "or")} letters.`;
      else if (longest && sought.guided) instead = ` No ${broader} has more than ${plural(longest, "move")}.`;
      else if (longest)
        instead = ` The longest ${broader}${proved ? "" : " found"} has ${plural(longest, "move")}.`;
      return `${proved ? "there is" : "found"} no ${soughtInWords(sought)}.${instead}${advice(surface, fixes, sought.themed ? "Choose another theme." : "Ask for another kind, or use a larger list.")}`;
    },
  ],
  "no-puzzle-for-pair": [
    "cannot-meet-request",
    ({ sought, start, end, par, instead, fixes, printed }, surface) => {
      const shown = (word: string): string => printedIn({ printed }, word);
      const why =
        par === undefined
          ? "No ladder joins them."
          : `Par is ${plural(par, "move")}, but no ladder of clean, known words with clues meets the request.`;
      const way = advice(surface, fixes);
      return `there is no ${soughtInWords(sought)} from ${quote(shown(start))} to ${quote(shown(end))}. ${why}${way || " Choose other ends."}${way && instead ? ` That gives: ${instead.map(shown).join(" ")}.` : ""}`;
    },
  ],
  "too-few-for-list": [
    "cannot-meet-request",
    ({ found, leftOut, fixes, printed }, surface) => {
      const named = leftOut.map(({ word, why }) => ({ word: printedIn({ printed }, word), why }));
      const given = found > 0 ? `only ${plural(found, "such puzzle")}` : "no such puzzle";
      const causes = [`the spelling list gives ${given}.`, ...leftOutInWords(named, 12)].join(" ");
      return `${causes}${advice(surface, fixes, "Add short words to it.")}`;
    },
  ],
  "too-few-chains": [
    "cannot-meet-request",
    ({ found, moves, words, helps, pictures, fixes }, surface) =>
      `found ${found > 0 ? `only ${plural(found, "chain")}` : "no chain"} ${pictures ? "with a picture on every blank" : `of ${plural(moves, "move")}`} among the ${plural(words, "known word")} that these graphemes make.${helps ? ` Teaching ${quote(helps)} would help most.` : ""}${advice(surface, fixes)}`,
  ],
  "no-focus-words": [
    "cannot-meet-request",
    ({ graphemes, pictures, fixes }, surface) =>
      `no known word${pictures ? " with a picture" : ""} has ${series(graphemes.map(quote), "or")}.${advice(surface, fixes, "Choose another focus.")}`,
  ],
};

export const shortfallError = (fault: ShortfallFault): WordLadderError => errorOf(SHORTFALL_FAULTS, fault);
