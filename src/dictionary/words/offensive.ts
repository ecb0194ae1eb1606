// The offensive words of the languages that a list may name. The data has base forms, and this inflects them.
import lists from "../../../generated/offensive.js";
import type { Language, Speller } from "../../spelling/index.js";

/** For each language: the ending of a base form, and what may stand in its place. */
const ENDINGS: Record<Language, Record<string, string>> = {
  fr: {
    "": "s e es",
    er: "e es ent ez ons ions iez ais ait aient ai as a at ames ates erent era eras erai erez erons eront erais erait ant ee ees asse",
    eur: "euse euses",
    eux: "euse euses",
  },
  es: {
    "": "s es",
    o: "a as ito ita itos itas azo",
    a: "ita itas",
    on: "ona onas",
    ar: "o a as an e es en ue ues uen ad ais amos aba abas aban ado ada ados adas ando aste aron ara aras aran are aria ase",
    er: "o e es en ed eis emos a as an i io ia ias ian ido ida idos idas iendo iste era eras ere eria",
  },
  de: {
    "": "e en er ern es em s n in innen",
    en: "e st t te ten test tet end ",
    ln: "le lst lt lte lten ",
  },
  tr: { "": "lar ler ları leri ı i u ü a e da de ta te dan den tan ten ın in un ün ım im sı si yı yi ya ye" },
};

function unpacked(words: string): string[] {
  let word = "";
  return Array.from(words.matchAll(/(\d)(\D+)/g), ([, shared, rest]) => {
    word = word.slice(0, Number(shared)) + rest;
    return word;
  });
}

/** The test for a spelled word. Its forms are worked out when it is first used. */
export function offensiveIn(language: Language, spell: Speller): (word: string) => boolean {
  let forms: Set<string> | undefined;
  const inflected = (): Set<string> => {
    const [bases = [], lookalikes = []] = lists[language].map((words) => unpacked(words).map(spell));
    const all = new Set(bases);
    for (const [ending, others] of Object.entries(ENDINGS[language])) {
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
    return forms.has(word) || (language === "de" && /^ge.+t$/.test(word) && forms.has(word.slice(2)));
  };
}
