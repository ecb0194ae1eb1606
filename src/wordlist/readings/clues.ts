// A word and what is said about it: beside it after a mark, after a space, or on the next line.

import { GRAMMAR, isPronunciation, uses } from "../clue.js";
import { share } from "../containers/lines.js";
import {
  isCapitalised,
  isLatin,
  isRelated,
  isShouted,
  isWordInAnyForm,
  tokensOf,
  undecorated,
} from "./decoration.js";
import { hasArticle } from "./items.js";
import { PER_WORD } from "./labels.js";
import { type Layout, type Line, type Parts, prosiness, type Rule } from "./layout.js";
import { CERTAIN, FORCED, LIKELY, POSSIBLE, SURE, WEAK } from "./reading.js";
import { isMostlySpaced, isSentence } from "./words.js";

/** How a dictionary goes on after a word: a pronunciation, a note in brackets, or a part of speech. */
const DICTIONARY_STYLE = new RegExp(`^(?:[/[]|\\([^()]*\\)\\s+\\S|(?:${GRAMMAR})\\. )`);
const LONGEST_HEAD = 8;

/** Heads that keep coming back, as "Example:" does, name a field and are no entries. */
function fieldsOf({ lines }: Layout): Set<string> {
  const returns = new Map<string, number>();
  for (const [at, { parts }] of lines.entries())
    if (parts && parts.head !== lines[at - 1]?.parts?.head)
      returns.set(parts.head, (returns.get(parts.head) ?? 0) + 1);
  return new Set(
    [...returns].filter(([, count]) => count >= Math.max(3, lines.length / 10)).map(([head]) => head),
  );
}

/** A head, a mark and a clue. A phrase after the mark makes it sure; single words leave it to the mark. */
export const afterMark: Rule = (layout) => {
  const { lines, items, language, families } = layout;
  const fields = fieldsOf(layout);
  const isUnlike = ({ head, tail }: Parts): boolean =>
    !items.only(tail) ||
    hasArticle(head) ||
    isLatin(head) !== isLatin(tokensOf(tail).at(-1) ?? "") ||
    /^\p{L}+ \p{L}+$/u.test(tail);
  const glosses =
    share(
      lines.flatMap(({ parts }) => parts ?? []),
      isUnlike,
    ) > 0.2;
  return ({ parts }) => {
    if (!parts?.tail || tokensOf(parts.head).length > LONGEST_HEAD) return undefined;
    const { head, tail: clue, defines } = parts;
    if (fields.has(head)) return { fit: SURE, entries: [] };
    const entries = items.in(head);
    const words = items.only(clue)?.length;
    if (!entries.every(isWordInAnyForm))
      return { fit: /\d/.test(head) ? WEAK : (words ?? 0) > 1 ? POSSIBLE : LIKELY, entries, clue };
    if (words === undefined) return { fit: /\p{L}/u.test(clue) ? SURE : WEAK, entries, clue };
    const translates = glosses || (words === 1 && (language ?? "en") !== "en");
    const fit =
      (defines && !families) || translates
        ? SURE - PER_WORD * (words - 1)
        : words === 1 && !families
          ? POSSIBLE
          : WEAK;
    return { fit: Math.max(WEAK, fit), entries, clue };
  };
};

function firstWordOf(
  { text, parts }: Line,
  { items }: Layout,
): { entries: string[]; clue: string } | undefined {
  const [, head, clue] =
    /^(?:\d{1,3}\s+(?=\S+\s))?(`[^`]+`|\*\*[^*]+\*\*|\S*[^\s,;])\s+(.+)$/s.exec(text) ?? [];
  if (!head || !clue || !/^\p{L}[\p{L}\p{M}'’ -]*$/u.test(undecorated(head))) return undefined;
  // In "ice cream - a cold sweet", the head runs up to the mark.
  if (
    parts &&
    (items.only(parts.head) ||
      (tokensOf(parts.head).length <= 3 && !/^\p{Lu}{2,} \P{Lu}|^\p{Ll}+ \p{Lu}/u.test(parts.head)))
  )
    return undefined;
  return !/^\S+ \p{L}+ \p{L}/u.test(text) && items.only(text) && !isPronunciation(clue)
    ? undefined
    : { entries: items.wordsIn(head), clue };
}

function areHeadsDistinct({ lines }: Layout): boolean {
  const heads = lines.map(({ text }) => text.split(" ", 1)[0]?.toLowerCase());
  return new Set(heads).size > 0.7 * heads.length;
}

function isEvidentClue(word: string, clue: string): boolean {
  const tokens = tokensOf(clue);
  const usesIt =
    tokens.length > 2 &&
    uses(clue, word) &&
    share(tokens, (token) => token === word || isRelated(word, token)) < 0.5;
  return (
    usesIt ||
    (tokens.length > 1 && isShouted(`${word} ${clue}`)) ||
    (isLatin(word) !== isLatin(clue) && /\p{L}/u.test(clue)) ||
    isPronunciation(clue) ||
    DICTIONARY_STYLE.test(clue) ||
    (isCapitalised(clue) && /\s.*[.!?]$/.test(clue))
  );
}

/** With only a space between, a clue must show itself: it uses the word, or is written otherwise. */
export const evidentClue: Rule = (layout) => {
  const distinct = areHeadsDistinct(layout);
  return (line) => {
    const found = distinct ? firstWordOf(line, layout) : undefined;
    return found && isEvidentClue(found.entries[0] ?? "", found.clue) ? { fit: SURE, ...found } : undefined;
  };
};

/** Any line's first word. It is likely where those all differ, and the rest of the lines is prose. */
export const firstWord: Rule = (layout) => {
  const all = layout.lines.flatMap((line) => firstWordOf(line, layout) ?? []);
  const evident = share(all, ({ entries, clue }) => isEvidentClue(entries[0] ?? "", clue));
  // Words in rows fill them evenly. In another language, a second word may be a translation.
  const isUneven = new Set(all.slice(0, -1).map(({ clue }) => tokensOf(clue).length)).size > 1;
  const hint = isUneven || (layout.language ?? "en") !== "en" ? POSSIBLE / LIKELY : 0.25;
  const evidence = Math.max(hint, evident, prosiness(all.map(({ clue }) => clue)));
  const fit = isMostlySpaced(layout) ? evidence * (areHeadsDistinct(layout) ? LIKELY : WEAK) : FORCED;
  const capitals = share(layout.lines, ({ text }) => isCapitalised(text)) > 0.5;
  return (line) => {
    const found = firstWordOf(line, layout);
    // "Learn these by Friday." does not define "learn".
    return found && (capitals || !isSentence(line.text)) ? { fit, ...found } : undefined;
  };
};

/** A sentence under a word, which uses it. */
export const sentenceBelow: Rule = () => (line, above) =>
  above && !line.marked && !line.parts && isSentence(line.text) && uses(line.text, above)
    ? { fit: SURE, entries: [above], clue: line.text }
    : undefined;

/** Any line under a word. It is sure where most words have text below, or where only every other line has an article. */
export const anyBelow: Rule = ({ lines, items }) => {
  const isLone = (line?: Line): boolean => items.only(line?.text ?? "")?.length === 1;
  const below = lines.filter((_, at) => isLone(lines[at - 1]));
  const texts =
    below.length > 1 &&
    share(below, (line) => !isLone(line)) > 0.6 &&
    share(below, ({ text }) => tokensOf(text).length > 2) > 0.4;
  const [odd = 0, even = 0] = [0, 1].map((turn) =>
    share(
      lines.filter((_, at) => at % 2 === turn),
      ({ text }) => hasArticle(text),
    ),
  );
  const alternates = lines.length > 3 && odd > 0.5 && even === 0;
  return (line, above) => {
    if (!above || line.marked || (texts && !alternates && isLone(line))) return undefined;
    const isClue = texts && !items.only(line.text) && !line.parts?.defines;
    // In a few lines, nouns and other words may take turns by chance.
    const fit = isClue || (alternates && lines.length >= 10) ? CERTAIN : alternates ? LIKELY : FORCED;
    return { fit, entries: [above], clue: line.text };
  };
};
