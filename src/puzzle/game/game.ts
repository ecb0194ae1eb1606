// The rules of a game in progress. The page and the terminal both play through this.

import {
  type Dictionary,
  expectDictionary,
  expectWord,
  type HintResult,
  type Problem,
  type Review,
} from "../../dictionary/index.js";
import { expectObject, invalid } from "../../expect.js";
import { resultInWords } from "../../languages/index.js";
import { guidedWay, hintAt, ownClue, suggesting } from "./hints.js";
import { type GameRules, type GameStart, type GameState, problemIn, stateOf } from "./state.js";

/** Options of a {@link Game}. Its state keeps all but the dictionary. */
export interface GameOptions extends GameRules {
  /** The words that are accepted. */
  dictionary: Dictionary;
}

// A #private field would throw behind a Proxy, and a named one could clash with a field of a subclass.
const STATE = Symbol();
const DICTIONARY = Symbol();

/** A game of one ladder. Any word that `check` accepts may be played. */
export class Game {
  /** @internal */
  [STATE]: GameState;
  /** @internal */
  readonly [DICTIONARY]: Dictionary;

  /**
   * Starts a game from a puzzle or any two ends, or resumes one from a saved `state`.
   * Throws `cannot-meet-request` if no ladder joins the ends.
   */
  constructor(from: GameStart, options: GameOptions) {
    this[DICTIONARY] = expectDictionary("dictionary", expectObject("options", options).dictionary);
    this[STATE] = stateOf(this[DICTIONARY], from, options);
  }

  /** The game as it stands. Each change makes a new object. */
  get state(): Readonly<GameState> {
    return this[STATE];
  }

  /** Makes a move, or returns why it is refused. That changes nothing, but for a count of `mistakes`. */
  play(word: string): Problem | undefined {
    const state = playing(this[STATE]);
    const spelled = expectWord(this[DICTIONARY], "word", word);
    const words = [...state.words, spelled];
    const problem = problemIn(this[DICTIONARY], state, words);
    if (problem && state.kind) this[STATE] = { ...state, mistakes: (state.mistakes ?? 0) + 1 };
    if (problem) return problem;
    const [, level = 0] = state.undone?.findLast(([undone]) => undone === spelled) ?? [];
    this[STATE] = {
      ...state,
      words,
      hintLevels: [...state.hintLevels, level],
      status: spelled === state.end ? "won" : "playing",
    };
    return undefined;
  }

  /** Takes back the last move. False if there is none. */
  undo(): boolean {
    const { words, hintLevels, undone = [] } = playing(this[STATE]);
    const [word = "", level = 0] = [words.at(-1), hintLevels.at(-1)];
    if (words.length === 1) return false;
    this[STATE] = { ...this[STATE], words: words.slice(0, -1), hintLevels: hintLevels.slice(0, -1) };
    if (level > 0) this[STATE].undone = [...undone.filter(([other]) => other !== word), [word, level]];
    return true;
  }

  /** In a guided puzzle, the clue for the next word, for as long as the player follows the clues. It is free. */
  clue(): string | undefined {
    const [next] = guidedWay(this[STATE]);
    return (
      (next !== undefined && this[STATE].status === "playing" && ownClue(this[STATE], next)) || undefined
    );
  }

  /**
   * A hint for the next move, a level higher each time: the position, then a clue, then the word.
   * One that tells nothing new is not counted.
   */
  hint(): HintResult {
    const { hintLevels, hints } = playing(this[STATE]);
    const level = Math.min(3, (hintLevels.at(-1) ?? 0) + 1);
    const hint = hintAt(this[DICTIONARY], this[STATE], level);
    const tells =
      level === 1 || (hint.kind === "hint" && (level === 3 || (hint.clue !== null && !this.clue())));
    if (level !== hintLevels.at(-1))
      this[STATE] = { ...this[STATE], hintLevels: hintLevels.with(-1, level), hints: hints + Number(tells) };
    return hint;
  }

  /** The hint already taken for the next move, if any. Looking at it again costs nothing. */
  currentHint(): HintResult | undefined {
    const level = this[STATE].hintLevels.at(-1) ?? 0;
    return level === 0 || this[STATE].status !== "playing"
      ? undefined
      : hintAt(this[DICTIONARY], this[STATE], level);
  }

  /** Ends the game unsolved. */
  giveUp(): void {
    this[STATE] = { ...playing(this[STATE]), status: "gave-up" };
  }

  /**
   * A ladder to show afterwards: the puzzle's own, or else one in everyday words if they make one.
   * Undefined if all need an offensive word.
   */
  solution(): string[] | undefined {
    const { start, end, solution } = this[STATE];
    const result = solution ? undefined : this[DICTIONARY].solve(start, end, suggesting(this[STATE]));
    return result?.kind === "ladder" ? result.words : solution?.slice();
  }

  /** A ladder that is shorter than `solution`, if there is one: as short as clean words allow. */
  shorterSolution(): string[] | undefined {
    const { start, end, kind } = this[STATE];
    if (kind) return undefined;
    let result = this[DICTIONARY].solve(start, end, suggesting(this[STATE]));
    if (result.kind === "ladder" && result.shorter) {
      result = this[DICTIONARY].solve(start, end, {
        ...suggesting(this[STATE]),
        vocabulary: result.shorter.vocabulary,
      });
    }
    return result.kind === "ladder" && result.length < (this.solution()?.length ?? 0)
      ? result.words
      : undefined;
  }

  /** Which moves lost ground. Undefined where the clues, not par, fix the route. */
  review(): Review | undefined {
    const { words, end, guided, solution, par } = this[STATE];
    if (this[STATE].kind || (guided && solution?.length !== par + 1)) return undefined;
    return this[DICTIONARY].review(words, end, { ...suggesting(this[STATE]), avoid: [] });
  }

  /** The result as text to share. It has a mark for each move, and no word between the ends. */
  share(): string {
    const { start, end, allow, vocabulary, date, words, hintLevels, kind } = this[STATE];
    const left = words.map((word, i) =>
      kind ? -i : (this[DICTIONARY].par(word, end, { allow, vocabulary }) ?? Infinity),
    );
    const marks = words
      .slice(1)
      .map((_, i) => (hintLevels[i] ? "💡" : (left[i + 1] ?? 0) < (left[i] ?? 0) ? "🟩" : "🔸"));
    const name =
      date ?? (kind ? [start] : [start, end]).map((word) => this[DICTIONARY].printed(word)).join(" → ");
    return `${resultInWords(name, words.length - 1, this[STATE])}\n${marks.join("")}`.trim();
  }
}

function playing(state: GameState): GameState {
  if (state.status !== "playing") throw invalid("the game's status", '"playing"', state.status);
  return state;
}
