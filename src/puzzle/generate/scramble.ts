import { lettersOf } from "../../graph/letters.js";
import { phrasesOf } from "../../languages/index.js";
import { Random } from "./random.js";

/** A prompt that needs no definition: the word's letters, mixed up. Null if no order hides the word. */
export function scrambled(word: string, language: string | undefined): string | null {
  const letters = lettersOf(word.replaceAll(" ", ""));
  const random = new Random(word);
  const orders = Array.from({ length: 12 }, () => random.shuffled(letters));
  const inPlace = (order: string[]): number => order.filter((letter, i) => letter === letters[i]).length;
  const best = orders.reduce((a, b) => (inPlace(b) < inPlace(a) ? b : a));
  return inPlace(best) === letters.length ? null : `${phrasesOf(language).unscramble} ${best.join(" ")}`;
}
