// The rules of a game in progress. The page and the terminal both play through this.

import { expectWord } from "../../dictionary/arguments.js";
import { type Dictionary, expectDictionary } from "../../dictionary/dictionary.js";
import { describeMove, splitLetters } from "../../dictionary/questions/describe-move.js";
import { hintFor } from "../../dictionary/questions/hint.js";
import type { HintResult, MoveOptions, Problem, Review } from "../../dictionary/types.js";
import { expectObject, invalid } from "../../expect.js";
import { resultInWords } from "../../languages/index.js";
import { moveOfRun, runBetween } from "../kinds/runs.js";
import { type GameRules, type GameStart, type GameState, problemIn, stateOf } from "./state.js";

/** Options of a {@link Game}. Its state keeps all but the dictionary. */
export interface GameOptions extends GameRules {
  /** The words that are accepted. */
  dictionary: Dictionary;
}

/** A game of one ladder. Any word that `check` accepts may be played. */
export class Game {
  #state: GameState;
  readonly #dictionary: Dictionary;

  /**
   * Starts a game from a puzzle or any two ends, or resumes one from a saved `state`.
   * Throws `cannot-meet-request` if no ladder joins the ends.
   */
  constructor(from: GameStart, options: GameOptions) {
    this.#dictionary = expectDictionary("dictionary", expectObject("options", options).dictionary);
    this.#state = stateOf(this.#dictionary, from, options);
  }

  /** The game as it stands. Each change makes a new object. */
  get state(): Readonly<GameState> {
    return this.#state;
  }

  /** Makes a move, or returns why it is refused. That changes nothing, but for a count of `mistakes`. */
  play(word: string): Problem | undefined {
    const state = this.#playing();
    const spelled = expectWord(this.#dictionary, "word", word);
    const words = [...state.words, spelled];
    const problem = problemIn(this.#dictionary, state, words);
    if (problem && state.kind) this.#state = { ...state, mistakes: (state.mistakes ?? 0) + 1 };
    if (problem) return problem;
    const [, level = 0] = state.undone?.findLast(([undone]) => undone === spelled) ?? [];
    this.#state = {
      ...state,
      words,
      hintLevels: [...state.hintLevels, level],
      status: spelled === state.end ? "won" : "playing",
    };
    return undefined;
  }

  /** Takes back the last move. False if there is none. */
  undo(): boolean {
    const { words, hintLevels, undone = [] } = this.#playing();
    const [word = "", level = 0] = [words.at(-1), hintLevels.at(-1)];
    if (words.length === 1) return false;
    this.#state = { ...this.#state, words: words.slice(0, -1), hintLevels: hintLevels.slice(0, -1) };
    if (level > 0) this.#state.undone = [...undone.filter(([other]) => other !== word), [word, level]];
    return true;
  }

  /** In a guided puzzle, the clue for the next word, for as long as the player follows the clues. It is free. */
  clue(): string | undefined {
    const [next] = this.#guidedWay() ?? [];
    return (next !== undefined && this.#state.status === "playing" && this.#ownClue(next)) || undefined;
  }

  /**
   * A hint for the next move, a level higher each time: the position, then a clue, then the word.
   * One that tells nothing new is not counted.
   */
  hint(): HintResult {
    const { hintLevels, hints } = this.#playing();
    const level = Math.min(3, (hintLevels.at(-1) ?? 0) + 1);
    const hint = this.#hintAt(level as 1 | 2 | 3);
    const tells =
      level === 1 || (hint.kind === "hint" && (level === 3 || (hint.clue !== null && !this.clue())));
    if (level !== hintLevels.at(-1))
      this.#state = { ...this.#state, hintLevels: hintLevels.with(-1, level), hints: hints + Number(tells) };
    return hint;
  }

  /** The hint already taken for the next move, if any. Looking at it again costs nothing. */
  currentHint(): HintResult | undefined {
    const level = this.#state.hintLevels.at(-1) as 0 | 1 | 2 | 3;
    return level === 0 || this.#state.status !== "playing" ? undefined : this.#hintAt(level);
  }

  /** Ends the game unsolved. */
  giveUp(): void {
    this.#state = { ...this.#playing(), status: "gave-up" };
  }

  /**
   * A ladder to show afterwards: the puzzle's own, or else one in everyday words if they make one.
   * Undefined if all need an offensive word.
   */
  solution(): string[] | undefined {
    const { start, end, solution } = this.#state;
    const result = solution ? undefined : this.#dictionary.solve(start, end, this.#suggesting());
    return result?.kind === "ladder" ? result.words : solution?.slice();
  }

  /** A ladder that is shorter than `solution`, if there is one: as short as clean words allow. */
  shorterSolution(): string[] | undefined {
    const { start, end, kind } = this.#state;
    if (kind) return undefined;
    let result = this.#dictionary.solve(start, end, this.#suggesting());
    if (result.kind === "ladder" && result.shorter) {
      result = this.#dictionary.solve(start, end, {
        ...this.#suggesting(),
        vocabulary: result.shorter.vocabulary,
      });
    }
    return result.kind === "ladder" && result.length < (this.solution()?.length ?? 0)
      ? result.words
      : undefined;
  }

  /** Which moves lost ground. Undefined where the clues, not par, fix the route. */
  review(): Review | undefined {
    const { words, end, guided, solution, par } = this.#state;
    if (this.#state.kind || (guided && solution?.length !== par + 1)) return undefined;
    return this.#dictionary.review(words, end, { ...this.#suggesting(), avoid: [] });
  }

  /** The result as text to share. It has a mark for each move, and no word between the ends. */
  share(): string {
    const { start, end, allow, vocabulary, date, words, hintLevels, kind } = this.#state;
    const left = words.map((word, i) =>
      kind ? -i : (this.#dictionary.par(word, end, { allow, vocabulary }) ?? Infinity),
    );
    const marks = words
      .slice(1)
      .map((_, i) => (hintLevels[i] ? "💡" : (left[i + 1] ?? 0) < (left[i] ?? 0) ? "🟩" : "🔸"));
    const name =
      date ?? (kind ? [start] : [start, end]).map((word) => this.#dictionary.printed(word)).join(" → ");
    return `${resultInWords(name, words.length - 1, this.#state)}\n${marks.join("")}`.trim();
  }

  #hintAt(level: 1 | 2 | 3): HintResult {
    const { words, end, allow } = this.#state;
    const way = this.#guidedWay();
    const [next] = way ?? [];
    if (way && next !== undefined) {
      const here = words.at(-1) as string;
      const move =
        describeMove(here, next, allow) ?? moveOfRun(runBetween(splitLetters(here), splitLetters(next)));
      const clue = (): string | undefined => this.#ownClue(next) ?? this.#dictionary.clue(next);
      return hintFor(
        move,
        { word: next, clue, movesLeft: way.length },
        level,
        allow.length > 0 || move.kind !== "change",
      );
    }
    const hint = this.#dictionary.hint(words, end, { ...this.#suggesting(), level: level === 1 ? 1 : 3 });
    if (hint.kind !== "hint" || hint.word === undefined) return hint;
    const { word, ...rest } = hint;
    return { ...rest, clue: this.#ownClue(word) ?? hint.clue, ...(level === 3 && { word }) };
  }

  /** The rest of a guided puzzle's route, if the player stands on it and has used none of that. */
  #guidedWay(): string[] | undefined {
    const { guided, solution = [], words } = this.#state;
    const at = solution.indexOf(words.at(-1) as string);
    const way = solution.slice(at + 1);
    return guided && at >= 0 && !way.some((word) => words.includes(word)) ? way : undefined;
  }

  #ownClue(word: string): string | undefined {
    const { solution = [], clues = [], end, endClue } = this.#state;
    return (word === end ? endClue : clues[solution.indexOf(word) - 1]) ?? undefined;
  }

  #suggesting(): MoveOptions {
    const { allow, vocabulary, allowOffensive = false, avoid = [], words } = this.#state;
    return { allow, vocabulary, allowOffensive, avoid: avoid.filter((word) => word !== words.at(-1)) };
  }

  #playing(): GameState {
    if (this.#state.status !== "playing") throw invalid("the game's status", '"playing"', this.#state.status);
    return this.#state;
  }
}
