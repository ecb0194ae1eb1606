// Puzzles between related words. One is at par if known words allow it, and otherwise guided.

import type { Shortfall } from "../../../errors/puzzles.js";
import { countLetters } from "../../../graph/letters.js";
import { phrasesOf } from "../../../languages/index.js";
import type { Made } from "../../file/write.js";
import { wordsFor } from "../../generate/puzzle-words.js";
import type { Random } from "../../generate/random.js";
import { type Request, soughtBy } from "../../generate/request.js";
import { ParMaker } from "../plain/at-par.js";
import { GuidedMaker } from "../plain/guided.js";
import { type Draft, puzzleOf } from "../plain/maker.js";
import { Selection } from "../plain/selection.js";

/** How many pairs are compared for each puzzle, and how many walks for each pair. */
const TRIES = 5;

export function theme(request: Request, edition: number, random: Random): Made | Shortfall {
  const { themes = [], puzzles: total = 1, letters, end: only } = request;
  const wordsOf = wordsFor({ ...request, spelling: request.spelling ?? "both" }, edition);
  const selection = new Selection(request);
  const pairs = random.shuffled(
    themes.flatMap(({ title, pairs: ends }) => ends.map(([start, end]) => ({ title, start, end }))),
  );
  const titles = new Map<Draft, string>();
  const [atPar, guided] = [new ParMaker(request), new GuidedMaker(request, random, "fewest")];

  function* drafts(): Generator<Draft, void> {
    for (const { title, start, end } of pairs) {
      if (
        selection.hasPair(start, end) ||
        countLetters(start) !== (letters ?? countLetters(start)) ||
        end !== (only ?? end)
      )
        continue;
      const words = wordsOf(countLetters(start));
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
    // The pairs that were passed over wait at the back.
    pairs.push(...pairs.splice(0, TRIES));
  }
  return {
    puzzles: selection.drafts.map((draft) => ({ title: titles.get(draft), ...puzzleOf(draft) })),
    sources: selection.drafts.map(({ words }) => words.pool),
  };
}
