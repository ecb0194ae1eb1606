// The built-in words of any language, as scripts/encoder.ts packs them.
import { Graph } from "../graph/graph.js";
import type { LanguageCode } from "../spelling/index.js";
import { FIRST_NUMBER, unpackLines } from "./lines.js";
import { type Grapheme, type Sounds, spelledBy, type Theme } from "./sounds.js";
import type { EncodedSpellings } from "./spellings.js";

/** A grapheme is packed as the character so many places after `#`. */
export const FIRST_GRAPHEME = 35;

/** What the end of a word says of it. Puzzles avoid a run of plurals, and prefer base forms. */
export interface Endings {
  /** The singular, if the word looks like a plural. */
  singularOf(word: string): string | undefined;
  isInflected(word: string): boolean;
}

/** What a language knows of its built-in words, beside their data. */
export interface BuiltInLanguage {
  code: LanguageCode;
  endings: Endings;
  /** Whether so few pairs of its words make a puzzle that a calendar has to seek them out. */
  isSparse?: boolean;
  /** The chance that some game's list has a word. */
  chance?(tag: number, count: number): number;
}

/** The words of one length. Each string but `tails` has a character for each word. */
interface EncodedWords {
  tails: string;
  tags: string;
  rarities: string;
  /** The edition that brought its clue for children, times the number of LABELS, and the place of its own. 0 for none. */
  labels: string;
}

export interface BuiltInData {
  /** The first edition that has these words, and the newest. */
  since: number;
  edition: number;
  lengths: number[];
  words(letters: number): EncodedWords | undefined;
  /** The sizes of the groups and their members, a character each. Only the commonest lengths have them. */
  groups?(letters: number): string[] | undefined;
  /** Each of these has an item for each word, and in that a variant for each way to print it, the usual first. */
  clues(letters: number): string | undefined;
  printings?(letters: number): string | undefined;
  glosses?(letters: number): string | undefined;
  /** A name, a title and pairs such as `cold-warm`. */
  themes(): string[][];
  /** Absent in the entries of one length. */
  sounds(): EncodedSounds | undefined;
  spellings(): EncodedSpellings | undefined;
}

interface EncodedSounds extends Pick<Sounds, "twoReadings" | "accent" | "unsuitable" | "programmes"> {
  /** What each brought. A word is a character for each of its graphemes, from which its spelling follows. */
  editions: { edition: number; graphemes: Grapheme[]; words: string; pictured: string[] }[];
  sentences: [word: string, sentence: string][];
}

export function decodeWords(
  letters: number,
  encoded: EncodedWords | undefined,
): { words: string[]; counts: Float64Array; tags: Uint8Array } {
  const { tails = "", tags = "", rarities = "" } = encoded ?? {};
  const set = {
    words: [] as string[],
    counts: new Float64Array(tags.length),
    tags: new Uint8Array(tags.length),
  };
  // Each word is one character that says how many letters it shares with the word before, then the rest.
  for (let id = 0, at = 0, word = ""; at < tails.length; id++) {
    const shared = tails.charCodeAt(at++) - FIRST_NUMBER;
    word = word.slice(0, shared) + tails.slice(at, at + letters - shared);
    at += letters - shared;
    set.words.push(word);
    set.tags[id] = tags.charCodeAt(id) - FIRST_NUMBER;
    set.counts[id] = 2 ** ((FIRST_NUMBER - rarities.charCodeAt(id)) / 2);
  }
  return set;
}

/** A `listed` word is never drawn for a puzzle. */
export const LABELS = ["easy", "harder", "listed"] as const;

/** Those of some decoded `words` that have a clue for children. */
export function decodeLabels(
  words: readonly string[],
  { labels = "" }: Partial<EncodedWords> = {},
): Map<string, { level: (typeof LABELS)[number]; edition: number }> {
  const found: ReturnType<typeof decodeLabels> = new Map();
  for (let id = 0; id < labels.length; id++) {
    const label = labels.charCodeAt(id) - FIRST_NUMBER;
    if (label > 0)
      found.set(words[id] as string, {
        level: LABELS[label % LABELS.length] ?? "listed",
        edition: Math.floor(label / LABELS.length),
      });
  }
  return found;
}

export function decodeGraph(size: number, [sizes, ids]: string[] = []): Graph | undefined {
  if (sizes === undefined || ids === undefined) return undefined;
  const memberStart = new Int32Array(sizes.length + 1);
  const members = new Int32Array(ids.length);
  for (let g = 0, m = 0; g < sizes.length; memberStart[++g] = m) {
    for (const end = m + sizes.charCodeAt(g) - FIRST_NUMBER; m < end; m++)
      members[m] = ids.charCodeAt(m) - FIRST_NUMBER;
  }
  return new Graph(size, memberStart, members);
}

/** The rows of `themes.tsv`, up to an edition. */
export function decodeThemes(rows: readonly string[][], edition: number): Theme[] {
  const themes = new Map<string, Theme>();
  for (const [since, name = "", title = "", added = "", dropped = "", avoid] of rows) {
    if (Number(since) > edition) continue;
    const kept = themes.get(name)?.pairs.filter((pair) => !dropped.split(" ").includes(pair.join("-"))) ?? [];
    const fresh = added.split(" ").flatMap((pair) => (pair ? [pair.split("-") as [string, string]] : []));
    themes.set(name, { name, title, pairs: [...kept, ...fresh], ...(avoid && { avoid: avoid.split(" ") }) });
  }
  return [...themes.values()];
}

/** As they stood in an edition. */
export function decodeSounds(encoded: EncodedSounds | undefined, edition: number): Sounds | undefined {
  if (!encoded) return undefined;
  const { editions: all, sentences, ...rest } = encoded;
  const editions = all.filter((each) => each.edition <= edition);
  const graphemes = editions.flatMap((each) => each.graphemes);
  const words = editions
    .flatMap((each) => unpackLines(each.words))
    .map((codes): [string, Grapheme[]] => {
      const parts = Array.from(codes, (code) => graphemes[code.charCodeAt(0) - FIRST_GRAPHEME] as Grapheme);
      return [spelledBy(parts.map(({ spelling }) => spelling)), parts];
    });
  const pictured = editions.flatMap((each) => each.pictured);
  return { ...rest, graphemes, words: new Map(words), pictured, sentences: new Map(sentences) };
}
