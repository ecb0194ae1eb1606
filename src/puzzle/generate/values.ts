// The check of each type of option. It gives the value spelled, and in the form that recipes use.
import { type Dictionary, Entries, expectWord, expectWords, lexiconOf } from "../../dictionary/index.js";
import { overLimit } from "../../errors/index.js";
import {
  expectFlag,
  expectInteger,
  expectList,
  expectNames,
  expectOneOf,
  expectSomeOf,
  expectString,
  invalid,
} from "../../expect.js";
import { sortedWords } from "../../graph/letters.js";
import { printerFor } from "../../spelling/index.js";
import { type Entry, variantsOf } from "../../wordlist/entry.js";
import { type Given, MAX_MOVES, MAX_PUZZLES, type Option } from "../options.js";

const MAX_SPELLING_WORDS = 1000;
const MAX_LESSONS = 1000;

/** Each word in code point order, with the teacher's clue and her capital, if she gave them. */
export type SpellingList = ReadonlyMap<string, Partial<Entry>>;

/** What a request holds for each type. One that was left out is undefined, unless WHEN_ABSENT says otherwise. */
export interface Checked<Value = string> extends Record<keyof Given, unknown> {
  switch: boolean;
  number: number | undefined;
  text: string | undefined;
  "one-of": Value | undefined;
  "some-of": readonly Value[];
  word: string | undefined;
  words: readonly string[];
  names: readonly string[] | undefined;
  pairs: readonly [string, string][];
  routes: readonly (readonly string[])[];
  ladders: readonly (readonly string[])[] | undefined;
  "spelling-list": SpellingList | undefined;
  programme: string | readonly string[] | undefined;
}

export const WHEN_ABSENT: Partial<Checked> = {
  switch: false,
  "some-of": [],
  words: [],
  pairs: [],
  routes: [],
};

/** A name, or the lines of a school's own. */
export function expectProgramme(name: string, value: unknown): string | string[] {
  if (typeof value === "string") return value;
  const lines = expectList(name, value);
  expectInteger(`the number of lines in ${name}`, lines.length, 1, MAX_LESSONS);
  return lines.map((line, i) => expectString(`${name}[${i}]`, line));
}

/** A word that was given just as it is spelled stands for its letters. The `others` are other words, and not just other capitals. */
function distinct(word: string, entry: Partial<Entry>, dictionary: Dictionary): Partial<Entry> {
  if (!entry.others) return entry;
  const meaningOf = ({ printed = word }: Partial<Entry>): string =>
    lexiconOf(dictionary).printed(word, [printed]) ?? printed.toLowerCase();
  const all = variantsOf(entry);
  const { printed } = all.find((each) => !each.printed) ?? entry;
  const [first, ...others] = [{ printed }, ...all]
    .map(meaningOf)
    .filter((meaning, i, meanings) => meanings.indexOf(meaning) === i)
    .map((meaning) => all.find((each) => meaningOf(each) === meaning) as Entry);
  return { word, clue: first?.clue, printed, others };
}

/** Whether a clue says anything. One that was only the word itself, as a translation may be, is now only a gap. */
export const isTelling = (clue = ""): boolean => /[^\s\p{P}]/u.test(clue);

/** The draws of `include` depend on which words have a clue, so there even that one stays. */
const telling = (name: string, entry: Partial<Entry>): Partial<Entry> =>
  name === "include" || isTelling(entry.clue) ? entry : { ...entry, clue: undefined };

/** Lists of up to `most` words, each with two different ends. */
const expectRoutes = (
  name: string,
  value: unknown,
  dictionary: Dictionary,
  most: number,
): Checked["routes"] =>
  expectList(name, value).map((route, i) => {
    const words = expectWords(dictionary, `${name}[${i}]`, route);
    if (words.length <= most && words[0] !== words.at(-1)) return words;
    throw invalid(`pair ${i + 1}`, "two different words, such as cat,dog", words.join());
  });

type Check<Value> = (name: string, value: unknown, option: Option, dictionary: Dictionary) => Value;

export const CHECKS: { [Type in keyof Given]: Check<Checked[Type]> } = {
  switch: expectFlag,
  number: (name, value, { range = [0] }) => expectInteger(name, value, ...range),
  text: expectString,
  "one-of": (name, value, { values = [] }) => expectOneOf(name, value, values),
  "some-of": (name, value, { values = [] }) => expectSomeOf(name, value, values),
  word: (name, value, _, dictionary) => expectWord(dictionary, name, value),
  words: (name, value, _, dictionary) => expectWords(dictionary, name, value),
  names: expectNames,
  programme: expectProgramme,
  pairs: (name, value, _, dictionary) => expectRoutes(name, value, dictionary, 2) as [string, string][],
  routes: (name, value, _, dictionary) => expectRoutes(name, value, dictionary, Infinity),
  ladders(name, value, _, dictionary) {
    const all = expectList(name, value).map((ladder, i) => expectWords(dictionary, `${name}[${i}]`, ladder));
    expectInteger("the number of ladders", all.length, 1, MAX_PUZZLES);
    for (const [i, words] of all.entries())
      expectInteger(
        `the number of words in ${all.length > 1 ? `ladder ${i + 1}` : "a ladder"}`,
        words.length,
        3,
        MAX_MOVES + 1,
      );
    return all;
  },
  "spelling-list"(name, value, _, dictionary) {
    const entries = new Entries((word) => dictionary.spell(word), printerFor({ keepCase: true }));
    entries.add(name, value);
    const words = sortedWords(entries.lengths.flatMap((letters) => entries.words(letters)));
    if (words.length > MAX_SPELLING_WORDS) throw overLimit("spelling-words");
    return new Map(
      words.map((word) => [word, distinct(word, telling(name, entries.about(word)), dictionary)]),
    );
  },
};
