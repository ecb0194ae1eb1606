// Splits words into graphemes, by matching the table of their usual sounds against each word's pronunciation.

import { dictionary as pronunciations } from "cmu-pronouncing-dictionary";
import { FIRST_GRAPHEME } from "../../src/languages/decoder.js";
import { dataLines, dataSections } from "../files.js";

/** A chain never has a longer word, and these keep the data small. */
const MOST_LETTERS = 8;

interface Row {
  spelling: string;
  phonemes: string[][];
  group: string;
  code: string;
}

const TABLE = dataLines("english/graphemes.tsv").map((line) => line.split("\t"));
const ROWS = TABLE.map(
  ([spelling = "", , , phonemes = "", group = ""], i): Row => ({
    spelling,
    phonemes: phonemes.split("|").map((each) => each.split(" ")),
    group,
    code: String.fromCharCode(FIRST_GRAPHEME + i),
  }),
).sort((a, b) => b.spelling.length - a.spelling.length);

const isVowel = ({ phonemes }: Row): boolean => phonemes.flat().some((phoneme) => /^[AEIOU]/.test(phoneme));

/** The first pronunciation that is stressed. An unstressed "uh" is no sound that a letter is taught to make. */
function phonemesOf(word: string): string[] | undefined {
  const all = [word, `${word}(1)`, `${word}(2)`].flatMap((key) =>
    Object.hasOwn(pronunciations, key) ? [pronunciations[key] ?? ""] : [],
  );
  const spoken = all.find((each) => each.includes("1")) ?? all[0];
  return spoken
    ?.replace(/ #.*/, "")
    .split(" ")
    .map((phoneme) => (phoneme === "AH0" ? phoneme : phoneme.replace(/\d/, "")));
}

/** The rows that spell `letters` and say `sounds`, the longest spellings first. Without `sounds`, any usual one. */
function split(letters: string, sounds: readonly string[] | undefined): Row[] | undefined {
  if (letters === "") return sounds?.length ? undefined : [];
  const after = (row: Row, from = sounds): readonly string[] | undefined | false => {
    if (!from) return row.group !== "other" && undefined;
    const said = row.phonemes.find((phonemes) => phonemes.every((phoneme, i) => from[i] === phoneme));
    return said ? from.slice(said.length) : false;
  };
  for (const row of ROWS) {
    const rest = after(row);
    if (rest === false) continue;
    if (row.group !== "split") {
      // Before "r", a single vowel is not the short one: "for" is f and or.
      const coloured = row.spelling.length === 1 && isVowel(row) && /^.r(?![raeiouy])/.test(letters);
      const more =
        letters.startsWith(row.spelling) && !coloured && split(letters.slice(row.spelling.length), rest);
      if (more) return [row, ...more];
      continue;
    }
    const [, inside = "", ending = ""] =
      new RegExp(`^${row.spelling[0]}([^aeiour]|th)e(s?)$`).exec(letters) ?? [];
    for (const consonant of ROWS.filter(({ spelling }) => spelling === inside)) {
      const last = after(consonant, rest);
      const more = last !== false && split(ending, last);
      if (more) return [row, consonant, ...more];
    }
  }
  return undefined;
}

/** A closed syllable in which no letter is known to change its sound. Such a word can be read without a dictionary. */
function isPlainlySaid(word: string): boolean {
  const changes =
    /(?:w|qu)a|al|[aeiou][rwyh]|ind$|[io]ld$|ost$|ol[lkt]|^[bfp]u[lst]|[cg][ei]|[^ptkfs]s$|^[^aeiou]*(?:gh|gn|kh|ps|pn|x)|^.+h.+h|[mg]n$/;
  return /^(?:[^aeiouy]{0,3}|y|s?qu)[aeiou][^aeiouy]{1,3}$/.test(word) && !changes.test(word);
}

/** What src/languages/decoder.ts reads as its `sounds`. */
export function soundsData(words: readonly string[]): object {
  const {
    "two-readings": twoReadings = [],
    accent = [],
    unsuitable = [],
  } = dataSections("english/sounds.txt");
  const codes = words.flatMap((word) => {
    const phonemes = phonemesOf(word);
    const readable =
      word.length > 1 &&
      word.length <= MOST_LETTERS &&
      (phonemes || isPlainlySaid(word)) &&
      !twoReadings.includes(word);
    const rows = readable ? split(word, phonemes) : undefined;
    const syllables = rows?.filter(isVowel).length ?? 0;
    return rows && syllables >= 1 && syllables <= 2 ? [rows.map(({ code }) => code).join("")] : [];
  });
  return {
    graphemes: TABLE.map(([spelling, example, sound, phonemes = "", group]) => ({
      spelling,
      example,
      sound,
      phonemes,
      group,
    })),
    words: codes.join(" "),
    twoReadings,
    accent: accent.flatMap((word) => [word, `${word}s`, `${word}ing`, `${word}er`]),
    unsuitable,
    pictured: dataLines("english/pictures.tsv").map((line) => line.split("\t")[0]),
  };
}
