// Reads the word lists that flags name. Only a command that has one loads this, and the readers with it.
import { type ReadOptions, readWordList, spellingsOf, type WordList } from "../../wordlist/index.js";
import { type Flags, spellingOf } from "../flags/index.js";
import type { Terminal } from "../terminal.js";
import { identityOf, readInput } from "./files.js";

export async function read(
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
  { letters, keepCase }: Pick<ReadOptions, "letters" | "keepCase"> = {},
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
      keepCase,
      affixes: await affixesOf(path, terminal),
    };
    lists.push(await read(bytes, { ...options, ...spellingOf(flags) }, terminal));
  }
  return lists;
}
