import { readText, splitLadder, splitWords } from "../../wordlist/index.js";
import { misuse } from "../exit.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";
import { readInput } from "./files.js";

/** In a raw list any text may be a word, so none of it is taken for markup. */
export const wordsIn = (text: string, { raw, words }: Flags): string[] =>
  raw ? splitWords(text) : splitLadder(text, (word) => words?.includes(word) ?? false);

/** The ladder that a player gives: as arguments, as one pasted string, or on standard input. */
export async function readLadder(
  args: readonly string[],
  flags: Flags,
  terminal: Terminal,
): Promise<string[]> {
  let text = args.join(" ");
  if (text === "-" || (args.length === 0 && !terminal.streams.stdin.isTTY)) {
    const { bytes, name } = await readInput("-", "the ladder", terminal);
    text = await readText(bytes, { name, encoding: flags.encoding });
  }
  const words = wordsIn(text, flags);
  if (words.length > 0) return words;
  throw misuse("there is no ladder to read. Give its words, such as: cold cord card");
}
