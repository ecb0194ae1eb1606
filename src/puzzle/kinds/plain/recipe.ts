// Puzzles between two ends: at par, or guided by their clues.

import type { Fix } from "../../../errors/index.js";
import { countLetters } from "../../../graph/letters.js";
import { wordsFor } from "../../generate/puzzle-words.js";
import { isSet } from "../../generate/request.js";
import type { Puzzle } from "../../types.js";
import type { Recipe } from "../recipes.js";
import { ParMaker } from "./at-par.js";
import { GuidedMaker } from "./guided.js";
import { ladderSet } from "./ladder-set.js";

/** The options that may be left out, the least drastic first. */
const DROPPED = ["difficulty", "moves", "unique", "letters", "spelling", "avoid", "exclude"] as const;

export const plainRecipe: Recipe<Puzzle> = {
  make(request, edition, random) {
    return ladderSet(request, wordsFor(request, edition), random, (asked) =>
      asked.guided ? new GuidedMaker(asked, random) : new ParMaker(asked),
    );
  },

  loosenings(request, shortfall): Fix[] {
    const { dictionary, vocabulary = "common", allow, guided, unique, allowOffensive } = request;
    if (shortfall.kind === "no-puzzle-for-pair" && shortfall.par === undefined)
      return allow.includes("resize") ? [] : [{ allow: [...allow, "resize"] }, { guided: true }];
    const { vocabularies } = dictionary;
    const fixes: (Fix | false)[] = [
      !guided && !unique && { guided: true },
      ...DROPPED.map((name) => isSet(request[name]) && { [name]: null }),
      ...vocabularies.slice(vocabularies.indexOf(vocabulary) + 1).map((wider) => ({ vocabulary: wider })),
      !allowOffensive && { allowOffensive: true },
    ];
    return fixes.filter((fix) => fix !== false);
  },

  requestsLike({ start, solution, difficulty, guided, allow }, { kept: include, exclude, asked }) {
    const loose = { exclude, include, unique: asked.unique && !guided, guided, allow };
    const same = { difficulty, letters: countLetters(start), moves: solution.length - 1 };
    return [{ ...loose, ...same, puzzles: 1 }, { ...loose, puzzles: 1 }, loose];
  },
};
