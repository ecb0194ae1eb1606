// Lines whose words are all entries.

import { share } from "../containers/lines.js";
import { isCapitalised, isWordInAnyForm, LONG_LINE, masked, tokensOf } from "./decoration.js";
import { hasArticle, type Items } from "./items.js";
import { type Layout, type Line, prosiness, type Rule } from "./layout.js";
import { FORCED, LIKELY, SURE, UNEXPLAINED, WEAK } from "./reading.js";

/** An entry may have up to three words, as in "ice cream". More are running text. */
export const isText = (entry: string): boolean => tokensOf(entry).length > 3;

/** It starts with a capital, ends with a stop, and has three words in a row with no comma. */
export const isSentence = (text: string): boolean =>
  isCapitalised(text) && /[.!?]["”]?$/.test(text) && /\S+ \S*[^\s,;] \S/.test(text.replace(/[,;]/g, "$& "));

/** The words of a text that has only spaces between them, or commas too. Numbers only number them. */
export function spacedWords(text: string, items: Items): string[] {
  const tokens =
    text.match(text.length > LONG_LINE ? /[^\s,;|]+/g : /(?:\([^()]*\)|[^\s,;|])+(?: \([^()]*\))?/g) ?? [];
  return tokens.filter((token) => /\p{L}/u.test(masked(token))).flatMap((token) => items.wordsIn(token));
}

/** Items with punctuation or wide gaps between them. It takes any line, and so ends every reading. */
export const punctuated: Rule = ({ items, families }) => {
  return ({ text, parts }) => {
    const entries = items.in(text);
    const words = share(entries, isWordInAnyForm);
    const head = parts && items.only(parts.head);
    if (words <= 0.5 && (entries.some(isText) || isSentence(text)))
      return head ? { fit: WEAK, entries: head } : { fit: UNEXPLAINED, entries: [], prose: true };
    // In "This week we have cat, hat and mat. Test on Friday.", the list begins and ends inside the text.
    const [lead = ""] = entries;
    if (!parts && (isText(lead) || entries.some(isSentence)))
      return {
        fit: LIKELY,
        entries: [isText(lead) ? (tokensOf(lead).at(-1) ?? "") : lead, ...entries.slice(1)].filter(
          (entry) => !isSentence(entry),
        ),
      };
    if (words === 1 && families && parts) return { fit: SURE, entries };
    if (parts?.defines) return { fit: WEAK, entries };
    return { fit: words * (hasArticle(text) ? SURE : LIKELY) + (1 - words) * WEAK, entries };
  };
};

/** Whether most lines have words with only a space between. The last may be a word that was left over. */
export function isMostlySpaced({ lines, items }: Layout): boolean {
  const full = lines.length > 1 && !/\s/.test(lines.at(-1)?.text ?? "") ? lines.slice(0, -1) : lines;
  // Where some words stand alone, the sentences are their examples.
  const hasLoneWords = full.some(({ text }) => isWordInAnyForm(text));
  const isSpaced = ({ text, parts }: Line): boolean =>
    !(parts?.defines && !isText(parts.head)) &&
    !(hasLoneWords && isSentence(text)) &&
    share(items.in(text), (entry) => entry.includes(" ")) >= 0.5;
  return share(full, isSpaced) > 0.5;
}

export const spaced: Rule = (layout) => {
  const { lines, items } = layout;
  const texts = lines.map(({ text }) => text);
  const sentences = share(texts, isSentence) > 0.5;
  const doubt = sentences ? 1 : prosiness(texts);
  const fit = isMostlySpaced(layout) ? LIKELY - doubt * (LIKELY - WEAK) : (FORCED + UNEXPLAINED) / 2;
  return ({ text, parts }) => {
    if (!/\s/.test(text) || (isSentence(text) && !sentences)) return undefined;
    const isOtherwiseClear = parts?.defines || (items.only(text) && hasArticle(text));
    return { fit: isOtherwiseClear ? FORCED : fit, entries: spacedWords(text, items) };
  };
};

/** The way out where every other reading leaves something aside. It never wins by itself. */
export const everyWord: Rule = () => (line) => ({ fit: 0, entries: tokensOf(line.text) });
