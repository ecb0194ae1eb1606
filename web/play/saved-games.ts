import { type GameState, today } from "../../src/puzzle/index.js";
import { ask } from "../engine/client.js";
import type { GameView } from "../engine/game-view.js";
import { progress } from "../state/stores.js";

const KEPT_GAMES = 100;

const keyOf = ({ start, end, allow, date }: GameState): string => JSON.stringify([start, end, allow, date]);

/** The game of a puzzle, where it was left. One that the current words no longer allow starts afresh. */
export async function openGame(
  puzzle: Pick<GameState, "start" | "end"> & Partial<GameState>,
): Promise<GameView> {
  const fresh = await ask("game", puzzle, { kind: "look" });
  const saved = progress.value.games.find((game) => keyOf(game) === keyOf(fresh.state));
  return saved ? ask("game", saved, { kind: "look" }).catch(() => fresh) : fresh;
}

export function saveGame(game: GameState): void {
  progress.update((saved) => ({
    ...saved,
    games: [game, ...saved.games.filter((each) => keyOf(each) !== keyOf(game))].slice(0, KEPT_GAMES),
    won: game.status === "won" && game.date === today() ? [...new Set([...saved.won, game.date])] : saved.won,
  }));
}
