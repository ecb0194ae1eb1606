// Reads the word lists that flags name. Only a command that has one loads this, and the readers with it.

import { type ReadOptions, readList, type WordList } from "../../wordlist/index.js";
import type { Terminal } from "../terminal.js";
import { type Flags, spellingOf } from "../usage/index.js";
import { identityOf, readEach, readInput } from "./files.js";

export async function read(
  source: Uint8Array | string,
  options: ReadOptions,
  flags: Flags,
  terminal: Terminal,
  practice = false,
): Promise<WordList> {
  const list = await readList(
    source,
    { ...options, skipNames: flags.skipNames, ...spellingOf(flags) },
    { surface: terminal.surface, practice },
  );
  await terminal.note(list.notes.map((note) => `${options.name}: ${note}`));
  return list;
}

/** The `.aff` file beside a Hunspell dictionary. */
async function affixesOf(path: string, terminal: Terminal): Promise<Uint8Array | undefined> {
  const beside = path.replace(/\.dic(\.gz)?$/i, ".aff");
  return beside !== path && identityOf(beside)
    ? (await readInput(beside, "a word list", terminal)).bytes
    : undefined;
}

export function readFiles(
  paths: readonly string[],
  flags: Flags,
  terminal: Terminal,
  letters?: number[],
  practice = false,
): Promise<WordList[]> {
  const { column, sheet, format, encoding } = flags;
  return readEach(paths, "a word list", terminal, async (bytes, name, path) => {
    const affixes = await affixesOf(path, terminal);
    return read(
      bytes,
      { name, column, sheet, format, encoding, letters, affixes },
      flags,
      terminal,
      practice,
    );
  });
}
