// From the flags that name words to a Dictionary.
import { Dictionary } from "../dictionary/dictionary.js";
import type { WordOptions } from "../dictionary/types.js";
import { conflict } from "../expect.js";
import { countLetters } from "../graph/letters.js";
import type { ReadOptions, WordList } from "../wordlist/read.js";
import { type SpellingOptions, spellerFor } from "../wordlist/spelling.js";
import { readInput } from "./files.js";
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
  const spell = spellerFor(spelling(flags));
  return flags.allow?.includes("resize") ? undefined : words.map((word) => countLetters(spell(word)));
}

async function read(
  source: Uint8Array | string,
  options: ReadOptions,
  terminal: Terminal,
): Promise<WordList> {
  const list = await (await import("../wordlist/read.js")).readWordList(source, options);
  await terminal.note(list.notes.map((note) => `${options.name}: ${note}`));
  return list;
}

export async function readList(
  path: string,
  flags: Flags,
  terminal: Terminal,
  letters?: number[],
): Promise<WordList> {
  const { bytes, name } = await readInput(path, "a word list", terminal);
  const { column, sheet, format, encoding, skipNames } = flags;
  return read(
    bytes,
    { name, column, sheet, format, encoding, skipNames, letters, ...spelling(flags) },
    terminal,
  );
}

/** The user's lists, or none for the built-in English. Given `letters`, only words of those lengths are kept. */
export async function readLists(flags: Flags, terminal: Terminal, letters?: number[]): Promise<WordList[]> {
  const idle =
    (!flags.dict && !flags.include && firstGiven(flags, FILE_FLAGS)) ||
    (!flags.dict && !flags.words && !flags.include && firstGiven(flags, LIST_FLAGS));
  if (idle) throw conflict(`${idle} says how to read a list of your own. Add --dict FILE, or leave it out.`);
  const lists: WordList[] = [];
  if (flags.words) {
    const options = {
      name: "--words",
      format: "list",
      skipNames: flags.skipNames,
      ...spelling(flags),
    } as const;
    lists.push(await read(flags.words.join("\n"), options, terminal));
  }
  for (const path of flags.dict ?? []) lists.push(await readList(path, flags, terminal, letters));
  return lists;
}

export async function dictionaryOf(lists: readonly WordList[], flags: Flags): Promise<Dictionary> {
  if (lists.length === 0) return (await import("../english/index.js")).english();
  return Dictionary.from(
    lists.flatMap((list) => list.entries),
    spelling(flags),
  );
}

export async function loadDictionary(
  flags: Flags,
  terminal: Terminal,
  letters?: number[],
): Promise<Dictionary> {
  return dictionaryOf(await readLists(flags, terminal, letters), flags);
}
