import { overLimit } from "../errors/arguments.js";
import { expectList, expectString, invalid, isRecord } from "../expect.js";
import { countLetters } from "../graph/letters.js";
import { MAX_LETTERS } from "../limits.js";
import { type Entry, entryOf, isCount, mergeEntries } from "../wordlist/entry.js";
import type { Speller } from "../wordlist/spelling.js";

/** A caller's strings and entries, spelled and sorted by length. */
export class Entries {
  /** A word stands here as often as it was given. */
  readonly byLength = new Map<number, string[]>();
  /** Only the words that have more to them than their spelling. */
  readonly details = new Map<string, Entry>();

  constructor(
    private readonly spell: Speller,
    private readonly print: (given: string) => string | undefined = () => undefined,
  ) {}

  /** Returns the words as they are spelled. `name` is that of the argument. */
  add(name: string, items: unknown): string[] {
    const words = Array.from(expectList(name, items), (item, i) => {
      if (typeof item !== "string") return this.#keep(this.#entry(`${name}[${i}]`, item));
      const word = this.spell(item);
      const printed = word === item ? undefined : this.print(item);
      return printed ? this.#keep(entryOf(word, undefined, undefined, printed)) : word;
    });
    const given = new Map<string, number>();
    for (const word of words) {
      const letters = countLetters(word);
      if (letters > MAX_LETTERS) throw overLimit("letters");
      if (letters > 0 && this.byLength.get(letters)?.push(word) === undefined)
        this.byLength.set(letters, [word]);
      if (this.#printed.has(word)) given.set(word, (given.get(word) ?? 0) + 1);
    }
    // A word that was also given just as it is spelled is printed so.
    for (const [word, times] of given)
      if (times > (this.#printed.get(word) ?? 0)) delete this.details.get(word)?.printed;
    this.#printed.clear();
    return words;
  }

  /** How often each word has come with a printed form, in the list that is being added. */
  readonly #printed = new Map<string, number>();

  #keep(entry: Entry): string {
    const { word } = entry;
    if (entry.printed) this.#printed.set(word, (this.#printed.get(word) ?? 0) + 1);
    if (entry.count !== undefined || entry.clue || entry.printed) {
      const known = this.details.get(word);
      this.details.set(word, known ? mergeEntries(known, entry) : entry);
    }
    return word;
  }

  #entry(name: string, item: unknown): Entry {
    if (!isRecord(item)) throw invalid(name, "a string or { word, count?, clue? }", item);
    const count = item.count ?? undefined;
    if (count !== undefined && !isCount(count))
      throw invalid(`${name}.count`, "a number of at least 0", count);
    const given = expectString(`${name}.word`, item.word);
    const printed = typeof item.printed === "string" ? item.printed : this.print(given);
    return entryOf(this.spell(given), count, expectString(`${name}.clue`, item.clue ?? ""), printed);
  }
}
