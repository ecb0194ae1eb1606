// The offensive words of the languages that a list may name. The data has base forms, and this inflects them.

import lists from "../../generated/offensive.js";
import type { LanguageCode, Speller } from "../spelling/index.js";

/** How a language inflects a word. */
export interface Inflections {
  /** The ending of a base form, and with spaces between, what may stand in its place. */
  endings: Readonly<Record<string, string>>;
  /** Matches a word that is one of those forms with a prefix, and captures the form. */
  prefixed?: RegExp;
}

function unpacked(words: string): string[] {
  let word = "";
  return Array.from(words.matchAll(/(\d)(\D+)/g), ([, shared, rest]) => {
    word = word.slice(0, Number(shared)) + rest;
    return word;
  });
}

/** The test for a spelled word. Its forms are worked out when it is first used. */
export function offensiveTest(
  language: LanguageCode,
  { endings, prefixed }: Inflections,
  spell: Speller,
): (word: string) => boolean {
  let forms: Set<string> | undefined;
  const inflected = (): Set<string> => {
    const [bases = [], lookalikes = []] = (lists[language] ?? []).map((words) => unpacked(words).map(spell));
    const all = new Set(bases);
    for (const [ending, others] of Object.entries(endings)) {
      for (const base of bases.filter((word) => word.endsWith(ending))) {
        for (const other of others.split(" "))
          all.add(base.slice(0, base.length - ending.length) + spell(other));
      }
    }
    for (const word of lookalikes) all.delete(word);
    return all;
  };
  return (word) => {
    forms ??= inflected();
    return forms.has(word) || forms.has(prefixed?.exec(word)?.[1] ?? word);
  };
}
