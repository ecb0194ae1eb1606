import { DONE } from "../exit.js";
import type { Flags } from "../flags.js";
import type { Terminal } from "../terminal.js";
import { dictionaryOf, readLists, wordOptions } from "../word-source.js";

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { letters } = flags;
  const lists = await readLists(flags, terminal, letters === undefined ? undefined : [letters]);
  const words = dictionaryOf(lists, flags).words({ letters, ...wordOptions(flags) });
  const decisions = [...lists.accepted, ...lists.common].map(
    ({ format, encoding, column, skipped, names, titles, notes }) => ({
      format,
      encoding,
      column,
      skipped,
      names,
      titles,
      notes,
    }),
  );
  await (flags.json ? terminal.json({ kind: "words", words, lists: decisions }) : terminal.print(words));
  return DONE;
}
