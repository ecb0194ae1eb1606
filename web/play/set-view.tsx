import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask, useAnswer } from "../engine/client.js";
import { Alert, KEEPS_FOCUS, submitting, TextField } from "../parts/fields.js";
import type { Route } from "../state/fragment.js";
import { keyOf, savedGame } from "../state/games.js";
import { unpacked } from "../state/handout.js";
import { navigate } from "../state/navigation.js";
import { progress } from "../state/stores.js";
import { useStore } from "../state/use-store.js";
import { Board } from "./board.js";

function Spelling({ word, prompt }: { word: string; prompt: string }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [checked, setChecked] = useState<string>();
  const plain = (text: string): string => text.trim().toLowerCase().replaceAll("’", "'");
  return (
    <form class="card" onSubmit={submitting(() => setChecked(typed))}>
      <TextField label={prompt} value={typed} onChange={setTyped} />
      <p class="chips">
        <button type="submit">Check</button>
        <span role="status">
          {checked === typed && (plain(typed) === plain(word) ? "That's right!" : "Not yet. Try again.")}
        </span>
      </p>
    </form>
  );
}

/** A set that a teacher handed out. */
export function SetView({ route }: { route: Route }): JSX.Element {
  const { set = "", n } = route.options;
  const saved = useStore(progress);
  const { value: file, error } = useAnswer(async () => ask("openHandout", await unpacked(set)), [set]);
  const at = Math.max(0, Math.min(Math.trunc(Number(n)) || 1, file?.puzzles.length ?? 1) - 1);
  const game = useAnswer(() => {
    const puzzle = file?.puzzles[at];
    return puzzle && ask("game", undefined, puzzle, { kind: "look" });
  }, [file, at]);
  const go = (to: number): void => navigate({ ...route, options: { set, n: String(to + 1) } });
  const problem = error ?? game.error;
  return (
    <>
      {file?.title && <p class="banner">{file.title}</p>}
      <nav class="modes" aria-label="Puzzles">
        {file?.puzzles.map((puzzle, i) => (
          <button {...KEEPS_FOCUS} key={i} aria-current={i === at ? "true" : undefined} onClick={() => go(i)}>
            <span class="unseen">Puzzle </span>
            {i + 1}
            {savedGame(saved, puzzle)?.status === "won" && " ✓"}
          </button>
        ))}
      </nav>
      {!game.value && <h1 class="unseen">Play</h1>}
      <Alert text={problem?.message} />
      {file && game.value && (
        <Board
          key={keyOf(game.value.state)}
          list={undefined}
          fresh={game.value}
          first={game.value}
          stale={game.busy}
          alphabet={file.alphabet}
          next={at + 1 < file.puzzles.length ? ["Next puzzle", () => go(at + 1)] : undefined}
        />
      )}
      {file?.exercise?.map(({ word, clue }) => (
        <Spelling key={word} word={word} prompt={`One more word: ${clue ?? "ask your teacher"}`} />
      ))}
    </>
  );
}
