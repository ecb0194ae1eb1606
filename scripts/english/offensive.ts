import { cuss } from "cuss";
import { dataSections, readPackage } from "../files.js";
import { type Ending, inflect } from "./inflect.js";
import { isPlain } from "./packages.js";

/** Stems that no innocent word holds. */
const STEMS =
  /fuck|(?<!s)nigg(?!l)|cunt|^(bull|horse|dip|bat|ape|chicken|gob)?shit(?!ake|tah|tim)|whore(?!hound)|^wank|^slut|bitch|faggot|^porn|^masturb/;

/** The words to keep out of suggestions. Neither source is enough alone, and both flag ordinary words. */
export function offensiveWords(words: Iterable<string>, levels: ReadonlyMap<string, number>): Set<string> {
  const corrections = dataSections("english/offensive.txt");
  const [ordinary, offensive = []] = [new Set(corrections.ordinary), corrections.offensive];
  const naughty: string[] = JSON.parse(readPackage("naughty-words/en.json"));
  const rated = Object.keys(cuss).filter((word) => (cuss[word] ?? 0) >= 1);
  const flagged = [...naughty, ...rated, ...offensive].filter((word) => isPlain(word) && !ordinary.has(word));
  const known = new Set(words);
  const endings: Ending[] = ["s", "ed", "ing", "er", "est"];
  // What looks like a form but is better known than its base is a word of its own: "pudding", "peer".
  const formsOf = (word: string, ending: Ending): string[] =>
    inflect(word, ending).filter(
      (form) => ending === "s" || (levels.get(form) ?? Infinity) >= (levels.get(word) ?? 0),
    );
  const forms = flagged
    .filter((word) => known.has(word))
    .flatMap((word) => endings.flatMap((ending) => formsOf(word, ending)))
    .filter((form) => !ordinary.has(form));
  return new Set([...flagged, ...forms, ...[...known].filter((word) => STEMS.test(word))]);
}
