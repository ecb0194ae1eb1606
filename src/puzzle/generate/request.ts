import { expectRules, expectWord, expectWords } from "../../dictionary/arguments.js";
import { type Dictionary, expectDictionary } from "../../dictionary/dictionary.js";
import type { Dialect, Vocabulary } from "../../dictionary/types.js";
import { Entries } from "../../dictionary/words/entries.js";
import { VOCABULARIES } from "../../dictionary/words/lexicon.js";
import { argumentError, conflict, overLimit } from "../../errors/arguments.js";
import { puzzleError, type Sought } from "../../errors/puzzles.js";
import {
  expectFlag,
  expectInteger,
  expectList,
  expectObject,
  expectOneOf,
  expectString,
  invalid,
} from "../../expect.js";
import { sortedWords } from "../../graph/letters.js";
import type { Rule } from "../../graph/moves.js";
import type { Grapheme, Sounds, Theme } from "../../languages/sounds.js";
import { printerFor } from "../../spelling/index.js";
import { SPELLING_RULES } from "../../spelling/languages.js";
import { DIFFICULTIES } from "../difficulty.js";
import { expectGraphemes, expectPatterns, soundsOf } from "../kinds/phonics/graphemes.js";
import type { AnyOptions, Difficulty } from "../types.js";
import { editionOfSeed, freshSeed } from "./seeds.js";

/** The longest ladder that fits on a page. */
export const MAX_MOVES = 50;
export const MAX_PUZZLES = 10_000;
const MAX_CHAINS = 200;
const MAX_SPELLING_WORDS = 1000;

/** Each word in code point order, with the teacher's clue if she gave one. */
export type SpellingList = ReadonlyMap<string, string | undefined>;

export interface PhonicsRequest {
  sounds: Sounds;
  taught: readonly Grapheme[];
  focus: readonly Grapheme[];
  patterns: readonly string[];
  pictures: boolean;
}

/** The options that came with the second edition, and so never draw on the first. */
const SINCE_EDITION_2 = ["spelling", "theme", "practice", "phonics", "ladders"] as const;
const OF_PUZZLES = [
  "letters",
  "difficulty",
  "unique",
  "guided",
  "include",
  "pairs",
  "exclude",
  "end",
  "vocabulary",
  "theme",
] as const;
/** For each option that chooses a kind of puzzle, the options that mean nothing to that kind. */
const UNUSED_BY = {
  practice: [...OF_PUZZLES, "moves", "allow", "phonics", "ladders"],
  phonics: [...OF_PUZZLES, "ladders"],
  ladders: [...OF_PUZZLES, "moves", "puzzles", "avoid"],
  theme: ["include", "pairs"],
} as const;

/** The options of `generate`, checked and spelled. Nothing changes it afterwards. */
export type Request = Readonly<{
  dictionary: Dictionary;
  reference: Dictionary | undefined;
  vocabulary: Vocabulary | undefined;
  allowOffensive: boolean;
  /** The editions to try, oldest first. */
  editions: readonly number[];
  rules: readonly Rule[];
  puzzles: number | undefined;
  letters: number | undefined;
  moves: number | undefined;
  difficulty: Difficulty | undefined;
  seed: string;
  unique: boolean;
  guided: boolean;
  end: string | undefined;
  avoid: readonly string[];
  spelling: Dialect | "both" | undefined;
  include: SpellingList | undefined;
  practice: SpellingList | undefined;
  /** How the teacher wrote those of her words that differ from their spelling, such as `Monday`. */
  printed: ReadonlyMap<string, string>;
  themes: readonly Theme[] | undefined;
  phonics: PhonicsRequest | undefined;
  ladders: readonly (readonly string[])[] | undefined;
  pairs: readonly [string, string][];
  exclude: readonly [string, string][];
}>;

function expectPairs(dictionary: Dictionary, name: string, pairs: unknown): [string, string][] {
  return expectList(name, pairs ?? []).map((pair, i) => {
    const words = expectWords(dictionary, `${name}[${i}]`, pair);
    const [start, end] = words;
    if (start !== undefined && end !== undefined && words.length === 2 && start !== end) return [start, end];
    throw invalid(`pair ${i + 1}`, "two different words, such as cat,dog", words.join());
  });
}

function expectSpellingList(
  dictionary: Dictionary,
  name: string,
  list: unknown,
  printed = new Map<string, string>(),
): SpellingList {
  const entries = new Entries((word) => dictionary.spell(word), printerFor({ keepCase: true }));
  entries.add(name, list);
  const words = sortedWords(entries.lengths.flatMap((letters) => entries.words(letters)));
  if (words.length > MAX_SPELLING_WORDS) throw overLimit("spelling-words");
  const capitals = words.filter((word) => entries.about(word).printed);
  // Where most have a capital, that is only how the list was typed.
  if (
    2 * capitals.length <= words.length ||
    !dictionary.language ||
    SPELLING_RULES[dictionary.language].keepsCapitals
  )
    for (const word of capitals) printed.set(word, entries.about(word).printed as string);
  return new Map(words.map((word) => [word, entries.about(word).clue]));
}

/** A seed draws on the oldest edition that can meet its request, so that later ones change no set. */
function seedAndEditions(options: AnyOptions, newest: number): Pick<Request, "seed" | "editions"> {
  const asked =
    options.edition === undefined ? undefined : expectInteger("edition", options.edition, 1, newest);
  const seed = expectString("seed", options.seed ?? freshSeed(asked ?? newest));
  const since = SINCE_EDITION_2.find((name) => options[name] !== undefined);
  if (since && asked === 1 && newest > 1) throw conflict(since, "edition");
  const oldest = Math.min(Math.max(editionOfSeed(seed), since ? 2 : 1), newest);
  return {
    seed,
    editions: asked ? [asked] : Array.from({ length: newest - oldest + 1 }, (_, i) => oldest + i),
  };
}

function expectThemes(name: unknown, all: readonly Theme[]): Theme[] {
  if (all.length === 0) throw puzzleError({ kind: "needs-english", for: "themes" });
  const chosen = expectOneOf("theme", typeof name === "string" ? name.toLowerCase() : name, [
    ...all.map((theme) => theme.name),
    "any",
  ]);
  return all.filter((theme) => chosen === "any" || chosen === theme.name);
}

function expectPhonics(options: AnyOptions, sounds: Sounds): PhonicsRequest {
  const focus = options.focus === undefined ? [] : expectGraphemes("focus", options.focus, sounds);
  const taught = [...expectGraphemes("phonics", options.phonics, sounds), ...focus];
  return {
    sounds,
    taught,
    focus,
    patterns: expectPatterns(options.pattern),
    pictures: expectFlag("pictures", options.pictures),
  };
}

function expectLadders(dictionary: Dictionary, ladders: unknown): (readonly string[])[] {
  const all = expectList("ladders", ladders).map((ladder, i) =>
    expectWords(dictionary, `ladders[${i}]`, ladder),
  );
  expectInteger("the number of ladders", all.length, 1, MAX_PUZZLES);
  for (const words of all) expectInteger("the number of words in a ladder", words.length, 3, MAX_MOVES + 1);
  return all;
}

function checkKind(options: AnyOptions): void {
  const isGiven = (name: keyof AnyOptions): boolean =>
    ![undefined, false].includes(options[name] as undefined) && (options[name] as unknown[]).length !== 0;
  for (const [kind, unused] of Object.entries(UNUSED_BY)) {
    const idle = options[kind as keyof AnyOptions] !== undefined && unused.find(isGiven);
    if (idle) throw conflict(kind, idle);
  }
  const stray = options.phonics === undefined && (["focus", "pattern"] as const).find(isGiven);
  if (stray) throw argumentError({ kind: "needs", option: stray, other: "phonics" });
}

function checkTogether({
  unique,
  guided,
  pairs,
  puzzles = MAX_PUZZLES,
  end,
  avoid,
  phonics,
  practice,
  rules,
  moves,
}: Request): void {
  if (practice?.size === 0) throw invalid("practice", "at least one word", "");
  if (phonics) {
    for (const rule of rules) expectOneOf("with phonics, each rule in allow", rule, ["resize"]);
    expectInteger("moves", moves ?? 1, 1, MAX_MOVES);
    expectInteger("puzzles", puzzles === MAX_PUZZLES ? 1 : puzzles, 1, MAX_CHAINS);
  }
  if (unique && guided) throw conflict("unique", "guided");
  if (end !== undefined && pairs.length > 0) throw conflict("end", "pairs");
  if (pairs.length > puzzles)
    throw puzzleError({ kind: "too-many-pairs", pairs: pairs.length, room: puzzles });
  const needed = avoid.find((word) => word === end || pairs.some((pair) => pair.includes(word)));
  if (needed !== undefined) throw argumentError({ kind: "avoided-stop", word: needed });
}

export function requestOf(options: AnyOptions): Request {
  const dictionary = expectDictionary("dictionary", expectObject("options", options).dictionary);
  const optional = <T>(name: keyof AnyOptions, check: (name: string, value: unknown) => T): T | undefined =>
    options[name] === undefined ? undefined : check(name, options[name]);
  const count = (name: string, value: unknown): number => expectInteger(name, value, 1);
  const reference = optional("reference", expectDictionary);
  checkKind(options);
  const printed = new Map<string, string>();
  const request: Request = {
    dictionary,
    reference,
    vocabulary: optional("vocabulary", (name, value) => expectOneOf(name, value, VOCABULARIES)),
    allowOffensive: expectFlag("allowOffensive", options.allowOffensive),
    ...seedAndEditions(options, dictionary.edition || reference?.edition || 1),
    rules: expectRules(options.allow),
    puzzles: optional("puzzles", count),
    letters: optional("letters", count),
    moves: optional("moves", count),
    difficulty: optional("difficulty", (name, value) => expectOneOf(name, value, DIFFICULTIES)),
    unique: expectFlag("unique", options.unique),
    guided: expectFlag("guided", options.guided),
    end: optional("end", (name, value) => expectWord(dictionary, name, value)),
    avoid: expectWords(dictionary, "avoid", options.avoid),
    include: optional("include", (name, value) => expectSpellingList(dictionary, name, value)),
    practice: optional("practice", (name, value) => expectSpellingList(dictionary, name, value, printed)),
    printed,
    spelling: optional("spelling", (name, value) => expectOneOf(name, value, ["us", "uk"] as const)),
    themes: optional("theme", (_, value) =>
      expectThemes(value, dictionary.themes.length > 0 ? dictionary.themes : (reference?.themes ?? [])),
    ),
    phonics: optional("phonics", () => expectPhonics(options, soundsOf(dictionary, reference))),
    ladders: optional("ladders", (_, value) => expectLadders(dictionary, value)),
    pairs: expectPairs(dictionary, "pairs", options.pairs),
    exclude: expectPairs(dictionary, "exclude", options.exclude),
  };
  checkTogether(request);
  return request;
}

/** What a refusal says was asked for. */
export function soughtBy({ letters, moves, difficulty, unique, guided, end }: Request): Sought {
  return { letters, moves, difficulty, unique, guided, end };
}
