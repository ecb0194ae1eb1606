// Puzzles between related words. One is at par if known words allow it, and otherwise guided.

import { lexiconOf, remembered } from "../../../dictionary/index.js";
import { puzzleError } from "../../../errors/index.js";
import { expectOneOf } from "../../../expect.js";
import { countLetters } from "../../../graph/letters.js";
import { phrasesOf } from "../../../languages/index.js";
import type { Theme } from "../../../languages/sounds.js";
import { DEFAULT_LANGUAGE } from "../../../spelling/index.js";
import { wordsFor } from "../../generate/puzzle-words.js";
import { type Request, soughtBy } from "../../generate/request.js";
import type { Puzzle } from "../../types.js";
import { ParMaker } from "../plain/at-par.js";
import { GuidedMaker } from "../plain/guided.js";
import { type Draft, puzzleOf } from "../plain/maker.js";
import { plainRecipe } from "../plain/recipe.js";
import { Selection } from "../plain/selection.js";
import type { Recipe } from "../recipes.js";

/** How many pairs are compared for each puzzle, and how many walks for each pair. */
const TRIES = 5;

/** None, if the theme came with a later edition that the request may draw on. */
function themesOf({ theme, dictionary, reference, editions }: Request, edition: number): Theme[] {
  const lexicon = lexiconOf(dictionary.themes.length > 0 ? dictionary : (reference ?? dictionary));
  const newest = lexicon.themes?.(editions.at(-1)) ?? [];
  if (newest.length === 0 || (dictionary.language ?? DEFAULT_LANGUAGE) !== DEFAULT_LANGUAGE)
    throw puzzleError({ kind: "needs-english", for: "themes" });
  const names = (lexicon.themes?.() ?? []).map(({ name }) => name);
  const chosen = expectOneOf("theme", theme?.toLowerCase(), [...names, "any"]);
  const isChosen = ({ name }: Theme): boolean => chosen === "any" || chosen === name;
  if (!newest.some(isChosen)) throw puzzleError({ kind: "later-theme", theme: chosen });
  return lexicon.themes?.(edition).filter(isChosen) ?? [];
}

const make: Recipe["make"] = (request, edition, random) => {
  const { puzzles: total = 1, letters, end: only } = request;
  const themes = themesOf(request, edition);
  if (themes.length === 0) return undefined;
  const wordsWithout = remembered((avoid: Theme["avoid"]) =>
    wordsFor(
      { ...request, avoid: [...request.avoid, ...(avoid ?? [])] },
      edition,
      request.spelling ?? "both",
    ),
  );
  const selection = new Selection(request);
  const pairs = random.shuffled(
    themes.flatMap(({ title, avoid, pairs: ends }) =>
      ends.map(([start, end]) => ({ title, avoid, start, end })),
    ),
  );
  const titles = new Map<Draft, string>();
  const [atPar, guided] = [new ParMaker(request), new GuidedMaker(request, random, "fewest")];

  function* drafts(): Generator<Draft, void> {
    for (const { title, avoid, start, end } of pairs) {
      if (
        selection.hasPair(start, end) ||
        countLetters(start) !== (letters ?? countLetters(start)) ||
        end !== (only ?? end)
      )
        continue;
      const words = wordsWithout(avoid)(countLetters(start));
      const [from, to] = [words.index.idOf(start), words.index.idOf(end)];
      if (words.unfit[from] !== 0 || words.unfit[to] !== 0) continue;
      const costs = selection.costsOf(words);
      const walks = (): Draft[] =>
        Array.from({ length: request.unique ? 0 : TRIES }, () => guided.draft(words, from, to, costs)).filter(
          (walk) => walk !== undefined,
        );
      const draft =
        (!request.guided && atPar.draft(words, from, to, costs)) || selection.best(walks(), TRIES);
      if (!draft) continue;
      titles.set(draft, `${title}: ${start} ${phrasesOf().to} ${end}`);
      yield draft;
    }
  }

  while (selection.drafts.length < total) {
    const draft = selection.best(drafts(), TRIES);
    if (!draft)
      return {
        kind: "too-few-puzzles",
        sought: { ...soughtBy(request), themed: true },
        found: selection.drafts.length,
        proved: true,
      };
    selection.add(draft);
    // The pairs that were just compared go to the back, so that the next puzzle compares others.
    pairs.push(...pairs.splice(0, TRIES));
  }
  return {
    puzzles: selection.drafts.map((draft) => ({ title: titles.get(draft), ...puzzleOf(draft) })),
    sources: selection.drafts.map(({ words }) => words.pool),
  };
};

export const themeRecipe: Recipe<Puzzle> = {
  make,
  loosenings: plainRecipe.loosenings,
  requestsLike: ({ difficulty }, { exclude }) => [
    { difficulty, exclude, puzzles: 1 },
    { exclude, puzzles: 1 },
  ],
};
