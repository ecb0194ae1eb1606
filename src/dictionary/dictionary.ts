import { conflict, expectFlag, expectInteger, expectObject, expectString } from "../expect.js";
import { countLetters, sortedWords } from "../graph/letters.js";
import type { Entry } from "../wordlist/entry.js";
import { type SpellingOptions, spellerFor } from "../wordlist/spelling.js";
import { Catalog, expectRules } from "./catalog.js";
import { check } from "./check.js";
import { diagram } from "./diagram.js";
import { hint } from "./hint.js";
import { listLexicon } from "./lexicon.js";
import { selectShelves, statsOf } from "./listing.js";
import { Question } from "./question.js";
import { acceptedScope, scopesFor, widest } from "./scope.js";
import { fewestMoves, narrowest, solve } from "./solve.js";
import type {
  CheckOptions,
  CheckResult,
  Diagram,
  HintOptions,
  HintResult,
  LadderOptions,
  ListOptions,
  MoveOptions,
  SolveOptions,
  SolveResult,
  Stats,
} from "./types.js";

/**
 * A word list that is indexed once and asked many times. It folds letter case, and indexes a word length
 * when it is first asked about it. No answer depends on the order of the list or on earlier questions.
 */
export class Dictionary {
  /** @internal */
  readonly catalog: Catalog;

  private constructor(catalog: unknown) {
    this.catalog = catalog as Catalog;
  }

  /** @internal */
  static over(catalog: Catalog): Dictionary {
    return new Dictionary(catalog);
  }

  /** A dictionary of strings or `{ word, count?, clue? }` entries. The list is read once and not changed. */
  static from(words: Iterable<string | Entry>, options: SpellingOptions = {}): Dictionary {
    const spell = spellerFor(expectObject("options", options));
    return new Dictionary(new Catalog(listLexicon(words, spell), spell));
  }

  /** @internal A dictionary of other words, spelled as this one is. */
  withWords(words: unknown): Dictionary {
    return new Dictionary(new Catalog(listLexicon(words, this.catalog.spell), this.catalog.spell));
  }

  /** One shortest ladder (the most familiar, then the alphabetically first), or why there is none. */
  solve(start: string, end: string, options: SolveOptions = {}): SolveResult {
    const question = new Question(this.catalog, start, end, options);
    return solve(question, expectFlag("friendliest", options.friendliest));
  }

  /** The moves of a shortest ladder, or undefined. Throws `gave-up` where `solve` would answer it. */
  distance(start: string, end: string, options: LadderOptions = {}): number | undefined {
    return fewestMoves(this.#aboutAll(start, end, options));
  }

  /**
   * Every shortest ladder, lazily and alphabetically. Memory does not grow with their number.
   * With `via` or `moves`, throws `gave-up` if the budget is spent between one ladder and the next.
   */
  ladders(start: string, end: string, options: LadderOptions = {}): IterableIterator<string[]> {
    const question = this.#aboutAll(start, end, options);
    return (function* () {
      for (const ids of narrowest(question)?.solutions.each() ?? []) yield question.index.wordsOf(ids);
    })();
  }

  /** How many ladders `ladders` would yield, exactly. With `via` or `moves` it may throw `gave-up`. */
  count(start: string, end: string, options: LadderOptions = {}): bigint {
    return narrowest(this.#aboutAll(start, end, options))?.solutions.count() ?? 0n;
  }

  /**
   * The shortest ladders as layers and links, cut down to the most familiar `width` words a layer
   * (8 by default). Undefined if there is no ladder, or if `via` or `moves` leave no layered picture.
   */
  diagram(start: string, end: string, options: LadderOptions & { width?: number } = {}): Diagram | undefined {
    return diagram(this.#aboutAll(start, end, options), expectInteger("width", options.width ?? 8, 1));
  }

  /** Whether a ladder is legal: its par if so, every problem if not. Takes words or one pasted string. */
  check(ladder: string | Iterable<string>, options: CheckOptions = {}): CheckResult {
    return check(this.catalog, ladder, options);
  }

  /** A nudge toward `end` for a player whose words so far are `ladder`. */
  hint(ladder: string | Iterable<string>, end: string, options: HintOptions = {}): HintResult {
    return hint(this.catalog, ladder, end, options);
  }

  /** The listed words one move from a word, sorted. The word itself need not be listed. */
  neighbors(word: string, options: MoveOptions = {}): string[] {
    const { catalog } = this;
    const spelled = catalog.word("word", word);
    const scope = widest(scopesFor(catalog.lexicon, expectObject("options", options)));
    const avoid = new Set(catalog.words("avoid", options.avoid));
    const index = catalog.index(countLetters(spelled), expectRules(options.allow)).including([spelled]);
    const blocked = index.blocked(scope);
    const ids = index.graph.neighbors(index.idOf(spelled), (id) => !blocked[id]);
    return index.wordsOf(ids).filter((neighbor) => !avoid.has(neighbor));
  }

  /** Whether `check` accepts a word. */
  has(word: string, options: Pick<CheckOptions, "vocabulary"> = {}): boolean {
    const scope = acceptedScope(this.catalog.lexicon, expectObject("options", options));
    return this.catalog.has(this.spell(word), scope);
  }

  /** A word as this dictionary spells it: trimmed, in NFC, with its case folded. */
  spell(word: string): string {
    return this.catalog.spell(expectString("word", word));
  }

  /** A word's clue, if the list has one. */
  clue(word: string): string | undefined {
    return this.catalog.lexicon.clue(this.spell(word));
  }

  /** The words, sorted by code point. */
  words(options: ListOptions = {}): string[] {
    return sortedWords(selectShelves(this.catalog, options).flatMap(([, shelf]) => shelf.words));
  }

  /** The figures of each word length, with the exact longest shortest ladder. */
  stats(options: ListOptions = {}): Stats[] {
    return selectShelves(this.catalog, options).map(([letters, shelf]) => statsOf(letters, shelf));
  }

  #aboutAll(start: string, end: string, options: SolveOptions): Question {
    const question = new Question(this.catalog, start, end, options);
    if (options.friendliest)
      throw conflict("friendliest picks one ladder, so only solve takes it. Leave it out.");
    return question;
  }
}
