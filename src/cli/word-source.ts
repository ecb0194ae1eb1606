// From the flags that name words to a Dictionary.

import { english } from "../english/index.js";
import {
  Dictionary,
  type Entry,
  type ReadOptions,
  readWordList,
  type SpellingOptions,
  spellingsOf,
  splitLetters,
  type WordList,
  type WordOptions,
} from "../index.js";
import { misuse } from "./exit.js";
import { identityOf, readInput } from "./files.js";
import { FILE_FLAGS, type Flags, LIST_FLAGS } from "./flags.js";
import type { Terminal } from "./terminal.js";

const dashed = (flag: string): string =>
  `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** The first of these flags that was given, as it is typed. */
export function firstGiven(flags: Flags, names: readonly string[]): string | undefined {
  const name = names.find((each) => flags[each as keyof Flags] !== undefined);
  return name && dashed(name);
}

function spelling({ raw, ignoreAccents, language }: Flags): SpellingOptions {
  return { raw, ignoreAccents, language };
}

export function wordOptions({ vocabulary, allowOffensive }: Flags): WordOptions {
  return { vocabulary, allowOffensive };
}

/** The lengths that ladders of these words can need. Undefined for all, where words may be resized. */
export function lengthsFor(words: readonly string[], flags: Flags): number[] | undefined {
  if (flags.allow?.includes("resize")) return undefined;
  const speller = Dictionary.from([], spelling(flags));
  return [...new Set(words.map((word) => splitLetters(speller.spell(word)).length))];
}

async function read(
  source: Uint8Array | string,
  options: ReadOptions,
  terminal: Terminal,
): Promise<WordList> {
  const list = await readWordList(source, options);
  // Spelling practice keeps entries such as "can't".
  const keepsAll = options.keepCase && spellingsOf(list).length === list.entries.length + list.skipped.count;
  const notes = list.notes.filter((note) => !(keepsAll && /^skipped .* not one word/.test(note)));
  await terminal.note(notes.map((note) => `${options.name}: ${note}`));
  return list;
}

/** The `.aff` file beside a Hunspell dictionary. */
async function affixesOf(path: string, terminal: Terminal): Promise<Uint8Array | undefined> {
  const beside = path.replace(/\.dic(\.gz)?$/i, ".aff");
  return beside !== path && identityOf(beside)
    ? (await readInput(beside, "a word list", terminal)).bytes
    : undefined;
}

export async function readFiles(
  paths: readonly string[],
  flags: Flags,
  terminal: Terminal,
  letters?: number[],
): Promise<WordList[]> {
  const { column, sheet, format, encoding, skipNames } = flags;
  const lists: WordList[] = [];
  for (const path of paths) {
    const { bytes, name } = await readInput(path, "a word list", terminal);
    const options = {
      name,
      column,
      sheet,
      format,
      encoding,
      skipNames,
      letters,
      keepCase: paths === flags.practice || undefined,
      affixes: await affixesOf(path, terminal),
    };
    lists.push(await read(bytes, { ...options, ...spelling(flags) }, terminal));
  }
  return lists;
}

/** The lists that the flags name. */
export interface Lists {
  /** Empty for the built-in English. */
  accepted: WordList[];
  common: WordList[];
}

function checkWordFlags(flags: Flags, terminal: Terminal): void {
  const { dict, words, common, vocabulary, include = flags.practice } = flags;
  const hasFile = dict || common || include;
  const idle =
    (!hasFile &&
      firstGiven(
        flags,
        FILE_FLAGS.filter((name) => name !== "encoding" || !terminal.hasRead),
      )) ||
    (!hasFile && !words && firstGiven(flags, LIST_FLAGS));
  if (idle) throw misuse(`${idle} says how to read a list of your own. Add --dict FILE, or leave it out.`);
  if (vocabulary && (dict || words) && !common) {
    throw misuse(
      "--vocabulary cannot be used with one list of your own. Leave it out, or add --common FILE.",
    );
  }
}

/** Given `letters`, only words of those lengths are kept. */
export async function readLists(flags: Flags, terminal: Terminal, letters?: number[]): Promise<Lists> {
  checkWordFlags(flags, terminal);
  const lists: Lists = { accepted: [], common: [] };
  if (flags.words) {
    const options = {
      name: "--words",
      format: "list",
      skipNames: flags.skipNames,
      ...spelling(flags),
    } as const;
    lists.accepted.push(await read(flags.words.join("\n"), options, terminal));
  }
  lists.accepted.push(...(await readFiles(flags.dict ?? [], flags, terminal, letters)));
  lists.common = await readFiles(flags.common ?? [], flags, terminal, letters);
  return lists;
}

function* entries(lists: readonly WordList[]): Generator<Entry, void> {
  for (const list of lists) yield* list;
}

export function dictionaryOf(lists: Lists, flags: Flags, letters?: number[]): Dictionary {
  const options = { ...spelling(flags), common: flags.common && entries(lists.common) };
  if (lists.accepted.length > 0) return Dictionary.from(entries(lists.accepted), options);
  if (!flags.common) return english();
  // With answers alone, all the built-in words are accepted.
  const accepted = (letters?.filter(Boolean) ?? [undefined]).flatMap((each) =>
    english().words({ letters: each, allowOffensive: true }),
  );
  return Dictionary.from(accepted, { ...options, reference: english() });
}

export async function loadDictionary(
  flags: Flags,
  terminal: Terminal,
  letters?: number[],
): Promise<Dictionary> {
  return dictionaryOf(await readLists(flags, terminal, letters), flags, letters);
}
