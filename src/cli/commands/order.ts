import { uniqueInWords } from "../../phrases/index.js";
import { readLadder } from "../input/ladder.js";
import { lengthsFor, loadDictionary } from "../input/words.js";
import { printAnswer } from "../output/answers.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

export async function run(args: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const words = await readLadder(args, flags, terminal);
  const dictionary = await loadDictionary(flags, terminal, lengthsFor(words, flags));
  const { allow, start, end, budget } = flags;
  const options = { allow, start, end, budget };
  const result = dictionary.order(words, options);
  const status = await printAnswer(
    { found: result, result, all: () => dictionary.orders(words, options) },
    dictionary,
    flags,
    terminal,
  );
  if (result.kind === "ladder" && !flags.json && !flags.all)
    await terminal.print([uniqueInWords(result, start !== undefined || end !== undefined)]);
  return status;
}
