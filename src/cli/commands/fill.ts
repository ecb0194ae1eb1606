import { misuse } from "../exit.js";
import { lengthsFor, loadDictionary, wordOptions } from "../input/words.js";
import { countOf, printAnswer } from "../output/answers.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

export async function run(args: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const rungs = args.join(" ").match(/[^\s,;→]+/g);
  if (!rungs) throw misuse("fill needs the rungs, such as: word-ladder fill cold '?o??' _ 'w??d' warm");
  const dictionary = await loadDictionary(flags, terminal, lengthsFor(rungs, flags));
  const { allow, avoid, budget } = flags;
  const options = { allow, avoid, budget, ...wordOptions(flags) };
  const result = dictionary.fill(rungs, options);
  const found = flags.count ? countOf(result, () => dictionary.countFillings(rungs, options)) : result;
  return printAnswer(
    { found, result, all: () => dictionary.fillings(rungs, options) },
    dictionary,
    flags,
    terminal,
  );
}
