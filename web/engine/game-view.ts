import type { HintResult, Problem } from "../../src/index.js";
import { waysInWords } from "../../src/phrases/index.js";
import type { Game, GameState } from "../../src/puzzle/index.js";

export type GameAction = { kind: "look" | "undo" | "hint" | "give-up" } | { kind: "play"; word: string };

/** A game after an action, with all that the board shows. */
export interface GameView {
  state: GameState;
  /** Why the move was refused. */
  problem?: Problem;
  hint?: HintResult;
  /** Once the game is over. */
  ending?: { share: string; ways: ReturnType<typeof waysInWords> };
}

export function act(game: Game, action: GameAction): GameView {
  let problem: Problem | undefined;
  // A key that was pressed before the last move's answer came may arrive after the end.
  if (game.state.status === "playing") {
    if (action.kind === "play") problem = game.play(action.word);
    else if (action.kind === "undo") game.undo();
    else if (action.kind === "hint") game.hint();
    else if (action.kind === "give-up") game.giveUp();
  }
  const { state } = game;
  if (state.status === "playing") return { state, problem, hint: game.currentHint() };
  return { state, ending: { share: game.share(), ways: waysInWords(game) } };
}
