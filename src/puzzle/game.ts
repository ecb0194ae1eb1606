// The rules of a game in progress. The page and the terminal both play through this.
import { expectRules } from "../dictionary/catalog.js";
import { problemsIn } from "../dictionary/check.js";
import type { Dictionary } from "../dictionary/dictionary.js";
import { acceptedOptions } from "../dictionary/scope.js";
import type { HintResult, Problem, WordOptions } from "../dictionary/types.js";
import { expectInteger, expectObject, expectOneOf, invalid } from "../expect.js";
import type { Rule } from "../graph/moves.js";
import { plural, quote } from "../text.js";
import { dayOf } from "./dates.js";
import { cannotMeet, expectDictionary } from "./request.js";

const STATUSES = ["playing", "won", "gave-up"] as const;

/** All that there is to a game, as plain data that can be saved. */
export interface GameState {
  start: string;
  end: string;
  par: number;
  allow: Rule[];
  /** The day, for a daily puzzle. */
  date?: string;
  /** The player's ladder so far, from `start`. */
  words: string[];
  /** For each move, the highest level of hint that it had; the last entry is for the move to come. */
  hintLevels: number[];
  /** Every hint taken, even for moves that were undone. */
  hints: number;
  status: (typeof STATUSES)[number];
}

/** Options of a {@link Game}. */
export interface GameOptions extends WordOptions {
  /** The words that are accepted. All the built-in English by default. */
  dictionary?: Dictionary;
}

/** A game of one ladder. Any word that `check` accepts may be played. */
export class Game {
  #state: GameState;
  readonly #dictionary: Dictionary;
  readonly #options: WordOptions;

  /**
   * Starts a game from a puzzle or any two ends, or resumes one from a saved `state`.
   * Throws `cannot-meet-request` if no ladder joins the ends.
   */
  constructor(from: Pick<GameState, "start" | "end"> & Partial<GameState>, options: GameOptions = {}) {
    this.#dictionary = expectDictionary(expectObject("options", options).dictionary);
    this.#options = { vocabulary: options.vocabulary, allowOffensive: options.allowOffensive };
    const { catalog } = this.#dictionary;
    const start = catalog.word("start", expectObject("the puzzle", from).start);
    const end = catalog.word("end", from.end);
    const allow = [...expectRules(from.allow)];
    const par = this.#dictionary.distance(start, end, { allow, ...this.#everyWord() });
    if (!par) {
      const why = par === 0 ? "they are the same word" : "no ladder joins them";
      throw cannotMeet(`there is no game from ${quote(start)} to ${quote(end)}: ${why}. Choose other ends.`);
    }
    if (from.date !== undefined) dayOf(from.date);
    const words = [...catalog.words("words", from.words ?? [start])];
    const gaveUp = expectOneOf("status", from.status ?? "playing", STATUSES) === "gave-up";
    this.#state = {
      start,
      end,
      par,
      allow,
      ...(from.date !== undefined && { date: from.date }),
      words,
      hintLevels: words.map((_, i) => expectInteger("a hint level", from.hintLevels?.[i] ?? 0, 0, 3)),
      hints: expectInteger("hints", from.hints ?? 0, 0),
      status: words.at(-1) === end ? "won" : gaveUp ? "gave-up" : "playing",
    };
    if (words[0] !== start || this.#problems(words).length > 0)
      throw invalid("words", "a legal ladder from the start", words);
  }

  /** The game as it stands. Each change makes a new object. */
  get state(): Readonly<GameState> {
    return this.#state;
  }

  /** Makes a move, or returns why it is refused and changes nothing. */
  play(word: string): Problem | undefined {
    const { end, hintLevels } = this.#playing();
    const words = [...this.#state.words, this.#dictionary.catalog.word("word", word)];
    const [problem] = this.#problems(words);
    if (problem) return problem;
    this.#state = {
      ...this.#state,
      words,
      hintLevels: [...hintLevels, 0],
      status: words.at(-1) === end ? "won" : "playing",
    };
    return undefined;
  }

  /** Takes back the last move. False if there is none. */
  undo(): boolean {
    const { words, hintLevels } = this.#playing();
    if (words.length > 1)
      this.#state = { ...this.#state, words: words.slice(0, -1), hintLevels: hintLevels.slice(0, -1) };
    return words.length > 1;
  }

  /** A hint for the next move, a level higher each time: the position, then a clue, then the word. */
  hint(): HintResult {
    const { hintLevels, hints } = this.#playing();
    const level = hintLevels.at(-1) ?? 0;
    if (level < 3)
      this.#state = { ...this.#state, hintLevels: hintLevels.with(-1, level + 1), hints: hints + 1 };
    return this.currentHint() as HintResult;
  }

  /** The hint already taken for the next move, if any. Looking at it again costs nothing. */
  currentHint(): HintResult | undefined {
    const { words, end, allow, hintLevels, status } = this.#state;
    const level = hintLevels.at(-1) as 0 | 1 | 2 | 3;
    if (level === 0 || status !== "playing") return undefined;
    return this.#dictionary.hint(words, end, { allow, level, ...this.#options });
  }

  /** Ends the game unsolved. */
  giveUp(): void {
    this.#state = { ...this.#playing(), status: "gave-up" };
  }

  /** A ladder to show afterwards, in everyday words if they make one. Undefined if all need an offensive word. */
  solution(): string[] | undefined {
    const { start, end, allow } = this.#state;
    const result = this.#dictionary.solve(start, end, { allow, ...this.#options });
    return result.kind === "ladder" ? result.words : undefined;
  }

  /** The result as text to share. It has a mark for each move, and no word between the ends. */
  share(): string {
    const { start, end, par, allow, date, words, hintLevels, hints, status } = this.#state;
    const left = words.map(
      (word) => this.#dictionary.distance(word, end, { allow, ...this.#everyWord() }) ?? Infinity,
    );
    const marks = words
      .slice(1)
      .map((_, i) => (hintLevels[i] ? "💡" : (left[i + 1] ?? 0) < (left[i] ?? 0) ? "🟩" : "🔸"));
    const outcome = status === "won" ? "Solved in" : status === "gave-up" ? "Gave up after" : "So far";
    return [
      `Word ladder ${date ?? `${start} → ${end}`}`,
      `${outcome} ${plural(words.length - 1, "move")} (par ${par})${hints > 0 ? `, ${plural(hints, "hint")}` : ""}`,
      marks.join(""),
    ]
      .join("\n")
      .trim();
  }

  #everyWord(): WordOptions {
    return acceptedOptions(this.#dictionary.catalog.lexicon, this.#options);
  }

  #problems(words: readonly string[]): Problem[] {
    const { end, allow } = this.#state;
    return problemsIn(
      this.#dictionary.catalog,
      words,
      { end, allow, vocabulary: this.#options.vocabulary },
      false,
    );
  }

  #playing(): GameState {
    if (this.#state.status !== "playing") throw invalid("the game's status", '"playing"', this.#state.status);
    return this.#state;
  }
}
