// A label, and then its words: "Week 3: rain, boat".

import { share } from "../containers/lines.js";
import { endsInColumnName } from "./column-names.js";
import { isCapitalised, isWordInAnyForm, tokensOf, undecorated } from "./decoration.js";
import { hasArticle } from "./items.js";
import { type Layout, type Line, type Parts, prosiness, type Rule } from "./layout.js";
import { CERTAIN, FORCED, LIKELY, POSSIBLE, SURE, UNEXPLAINED } from "./reading.js";
import { isSentence, spacedWords } from "./words.js";

/** A word with a number, or a spelling pattern such as `-at`, `a_e` or `/ai/`. */
const NO_ENTRY = /\p{L}.*\d|\d.*\s\p{L}+\s|^[-/'"‘“]|[_/]\p{L}$/u;
/** Each further word after a mark makes a label this much likelier, and a meaning less so. */
export const PER_WORD = 0.1;

interface Labelled extends Parts {
  words: string[];
  /** Only spaces stand between the words. */
  spaced: boolean;
}

function labelledOf({ text, parts: marked }: Line, { items }: Layout): Labelled | undefined {
  const [, head, tail] = /^(\p{Lu}\p{Ll}+ \d+) (\p{L}\D*)$/u.exec(text) ?? [];
  const parts = marked ?? (head && tail ? { head, tail, mark: "", defines: false } : undefined);
  if (!parts || parts.mark === "(" || isSentence(parts.tail)) return undefined;
  const listed = items.in(parts.tail);
  const spaced = listed.length === 1 && listed[0]?.includes(" ") === true;
  const words = spaced ? spacedWords(parts.tail, items) : listed;
  return share(words, isWordInAnyForm) > 0.6
    ? { ...parts, head: undecorated(parts.head), words, spaced }
    : undefined;
}

const isEvident = ({ head, mark }: Labelled): boolean =>
  NO_ENTRY.test(head) ||
  (mark === ":" && endsInColumnName(head) && (isCapitalised(head) || head.includes(" ")));

/** A label that no entry could be. Among clues it needs commas after it, or "MP3 - a music file" would be one. */
export const evidentLabel =
  (amongClues: boolean): Rule =>
  (layout) =>
  (line) => {
    const found = labelledOf(line, layout);
    const isList = found && (!amongClues || (!found.spaced && found.words.length > 1));
    return isList && isEvident(found) ? { fit: SURE, label: found.head, entries: found.words } : undefined;
  };

/** Words with only spaces between are more often a meaning. They are a list if none recurs among many, or in even rows. */
function fitOfSpaced(all: readonly Labelled[]): number {
  if (prosiness(all.map(({ tail }) => tail)) > 0.3) return FORCED;
  const count = all.flatMap(({ words }) => words).length;
  const areEven = new Set(all.map(({ words }) => words.length)).size === 1;
  if (count >= (areEven ? 20 : 30)) return CERTAIN;
  return count >= 15 || all.some(({ spaced, words }) => !spaced && words.length > 2) ? SURE : LIKELY;
}

/** Any head, where a list follows it. The more words follow, and the less like them it is, the surer. */
export const anyLabel: Rule = (layout) => {
  const all = layout.lines.flatMap((line) => labelledOf(line, layout) ?? []);
  const heads = layout.lines.flatMap(({ parts }) => parts?.head ?? []);
  const capitals = heads.every(isCapitalised);
  const arePhrases = heads.every((head) => head.includes(" ") && !layout.items.only(head));
  const spacedFit = capitals ? fitOfSpaced(all) : FORCED;
  return (line) => {
    const found = labelledOf(line, layout);
    if (!found || (found.spaced && found.mark !== ":" && !isEvident(found))) return undefined;
    const { head, mark, words, spaced } = found;
    const parsed = (fit: number) => ({ fit, label: head, entries: words });
    const isPattern =
      words.length > 1 &&
      !layout.families &&
      share(words, (word) => word.toLowerCase().includes(head.toLowerCase())) > 0.6;
    if (isEvident(found)) return parsed(SURE);
    if (isPattern && !spaced) return parsed(CERTAIN);
    if (hasArticle(head) || !found.defines) return parsed(FORCED);
    if (words.length === 1) return parsed(arePhrases ? SURE : capitals && mark === ":" ? POSSIBLE : FORCED);
    if (spaced) return parsed(isPattern ? CERTAIN : words.length > 2 ? spacedFit : FORCED);
    if (capitals || tokensOf(head).length > 1)
      return parsed(mark === ":" && words.length > 2 ? CERTAIN : LIKELY);
    return parsed(Math.min(LIKELY, UNEXPLAINED + PER_WORD * words.length));
  };
};
