import { createInterface } from "node:readline";
import { WordLadderError } from "../../errors.js";
import { conflict } from "../../expect.js";
import { hintInWords, parInWords, problemInWords } from "../../phrases/index.js";
import { daily, Game, type Puzzle } from "../../puzzle/index.js";
import { plural } from "../../text.js";
import { splitWords } from "../../wordlist/split.js";
import { DONE } from "../exit.js";
import { type Flags, PUZZLE_FLAGS } from "../flags.js";
import { generateFromFlags, loadPuzzleWords } from "../puzzle-source.js";
import { ladderLines } from "../render/ladder.js";
import type { Line, Terminal } from "../terminal.js";
import { firstGiven, wordOptions } from "../word-source.js";

type Round = Pick<Puzzle, "start" | "end"> & Partial<Puzzle>;

const HELP = "Type the next word, or /hint, /undo, /give-up or /quit.";
const COMMAND = /^[/:!]?(hint|\?|undo|give[ -]?up|quit|exit|help)$/i;
const QUIT = Symbol("quit");

const standing = ({ state }: Game): string => `${state.words.join(" → ")} … ${state.end}`;

/** In a guided puzzle the clues are part of the game, for as long as the player follows them. */
function clueLines({ guided, solution, clues }: Round, { state: { words, status } }: Game): string[] {
  const clue =
    guided &&
    status === "playing" &&
    solution?.[words.length - 1] === words.at(-1) &&
    clues?.[words.length - 1];
  return clue ? [`Clue: ${clue}`] : [];
}

function command(name: string, game: Game, round: Round): Line[] | typeof QUIT {
  if (name === "quit" || name === "exit") return QUIT;
  if (name === "hint" || name === "?") return hintInWords(game.hint());
  if (name === "undo") return [game.undo() ? standing(game) : "There is no move to undo."];
  if (!name.startsWith("give")) return [HELP];
  game.giveUp();
  const solution = round.solution ?? game.solution();
  return solution ? ["One way:", ...ladderLines(solution)] : ["Every ladder needs an offensive word."];
}

/** `hint`, `undo` and `quit` are words too. Without a slash, they are commands only where they are not moves. */
function respond(line: string, game: Game, round: Round): Line[] | typeof QUIT {
  const name = COMMAND.exec(line)?.[1]?.toLowerCase();
  if (/^[/:!]/.test(line) || name?.includes(" ")) return command(name ?? "help", game, round);
  for (const word of splitWords(line)) {
    const problem = game.play(word);
    if (problem) return name ? command(name, game, round) : [problemInWords(problem)];
    const { status, words, par } = game.state;
    if (status === "won")
      return ["", ...ladderLines(words), `Solved in ${parInWords(words.length - 1, par)}.`];
  }
  return [standing(game), ...clueLines(round, game)];
}

/** Plays one game to its end. False if the player has left. */
async function playRound(
  game: Game,
  round: Round,
  ask: () => Promise<string | undefined>,
  terminal: Terminal,
): Promise<boolean> {
  const { start, end, par, date, allow } = game.state;
  const rules = allow.length > 0 ? `Also allowed: ${allow.join(", ")}.` : "Change one letter at a time.";
  const title = `${date ? `The daily puzzle of ${date}: ` : ""}${start} → ${end}. Par is ${plural(par, "move")}.`;
  await terminal.print([[{ text: title, style: "bold" }], `${rules} ${HELP}`, ...clueLines(round, game)]);
  while (game.state.status === "playing") {
    const line = await ask();
    try {
      const reply = line === undefined ? QUIT : respond(line.trim(), game, round);
      if (reply === QUIT) return false;
      await terminal.print(reply);
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
      await terminal.print([`That cannot be played: ${error.message}`]);
    }
  }
  await terminal.print(["", ...game.share().split("\n"), ""]);
  return true;
}

export async function run([start, end]: string[], flags: Flags, terminal: Terminal): Promise<number> {
  if (start !== undefined && end === undefined) {
    throw new WordLadderError(
      "invalid-argument",
      "play needs both ends or neither, such as: word-ladder play cold warm",
    );
  }
  const clash = start !== undefined && firstGiven(flags, [...PUZZLE_FLAGS, "date"]);
  if (clash) throw conflict(`${clash} chooses a puzzle, and so do the two words. Leave one of them out.`);
  const input = terminal.stdin("your moves");
  const dictionary = await loadPuzzleWords(flags, terminal);
  let rounds: Round[];
  if (start !== undefined && end !== undefined) rounds = [{ start, end, allow: flags.allow }];
  else if (firstGiven(flags, [...PUZZLE_FLAGS, "allow", "dict", "words"]))
    rounds = (await generateFromFlags(dictionary, flags, terminal)).puzzles;
  else rounds = daily({ date: flags.date }).puzzles;

  const interactive = input.isTTY === true;
  const reader = createInterface({ input, output: interactive ? terminal.streams.stdout : undefined });
  let closed = false;
  const leave = (): void => reader.close();
  reader.on("close", () => (closed = true));
  // On a terminal readline takes Ctrl-C as a key. With piped input it is a signal.
  reader.on("SIGINT", leave);
  process.on("SIGINT", leave);
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (): Promise<string | undefined> => {
    await terminal.flush();
    if (interactive && !closed) reader.prompt();
    return (await lines.next()).value;
  };
  try {
    for (const round of rounds) {
      const game = new Game(round, { dictionary, ...wordOptions(flags) });
      if (await playRound(game, round, ask, terminal)) continue;
      await terminal.print(["", `Stopped at ${standing(game)}`]);
      break;
    }
  } finally {
    process.off("SIGINT", leave);
    reader.close();
    input.destroy();
  }
  return DONE;
}
