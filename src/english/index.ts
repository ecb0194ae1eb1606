import { Catalog } from "../dictionary/catalog.js";
import { Dictionary } from "../dictionary/dictionary.js";
import { spellerFor } from "../wordlist/spelling.js";
import { englishLexicon } from "./lexicon.js";

let dictionary: Dictionary | undefined;

/** The built-in English. Each word length is decoded when first used, and clues only when asked for. */
export function english(): Dictionary {
  dictionary ??= Dictionary.over(new Catalog(englishLexicon, spellerFor({})));
  return dictionary;
}
