import { hintInWords, parInWords, unknownInWords } from "../../phrases/index.js";
import { DONE, NO } from "../exit.js";
import type { Flags } from "../flags.js";
import { readLadder } from "../ladder-source.js";
import type { Terminal } from "../terminal.js";
import { lengthsFor, loadDictionary } from "../word-source.js";

export async function run(args: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const words = await readLadder(args, flags, terminal);
  const dictionary = await loadDictionary(flags, terminal, lengthsFor(words, flags));
  const { start, end, allow, vocabulary, strict: endInList } = flags;
  const result = dictionary.check(words, { start, end, allow, vocabulary, endInList });
  if (flags.json) await terminal.json(result);
  else if (result.kind === "valid") await terminal.print([`Valid: ${parInWords(result.moves, result.par)}.`]);
  else await terminal.print(["Not valid.", ...hintInWords(result)]);
  if (result.kind === "invalid") return NO;
  await terminal.note(unknownInWords(result));
  return DONE;
}
