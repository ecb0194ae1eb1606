// How each kind of puzzle is made. A game, a sheet and the page's views need none of this.

import type { Fix, Shortfall } from "../../errors/index.js";
import type { Entry } from "../../wordlist/entry.js";
import type { Made } from "../file/write.js";
import type { Random } from "../generate/random.js";
import type { Request } from "../generate/request.js";
import type { PuzzleOptions } from "../options.js";
import type { AnyPuzzle } from "../types.js";
import type { KindName } from "./index.js";
import type { PuzzleKind } from "./kind-of.js";
import { ownRecipe } from "./own/recipe.js";
import { phonicsRecipe } from "./phonics/recipe.js";
import { plainRecipe } from "./plain/recipe.js";
import { practiceRecipe } from "./practice/recipe.js";
import { themeRecipe } from "./theme/recipe.js";

/** What is known of a set when one of its puzzles is replaced. */
interface Replacing {
  /** The options that made the set, as far as they are known, less its seed and its size. */
  asked: PuzzleOptions;
  /** The spelling words that the new puzzle must have. */
  kept: Entry[] | undefined;
  /** The pairs, or whole ladders, that it may not repeat. */
  exclude: (readonly string[])[];
}

export interface Recipe<Kind extends AnyPuzzle = AnyPuzzle> {
  /** Undefined leaves the request to a later edition, and is only for when it has one. */
  make(request: Request, edition: number, random: Random): Made | Shortfall | undefined;
  /** The single changes that could meet a request that fell short, the least drastic first. */
  loosenings?(request: Request, shortfall: Shortfall): Fix[];
  /** Requests for a puzzle to take the place of `old`, the closest first. Each is laid over what was asked. */
  requestsLike(old: Kind, replacing: Replacing): PuzzleOptions[];
}

export const RECIPES: Record<PuzzleKind, Recipe> & Record<KindName, Omit<Recipe, "requestsLike">> = {
  practice: practiceRecipe,
  phonics: phonicsRecipe,
  own: ownRecipe,
  theme: themeRecipe,
  plain: plainRecipe,
};
