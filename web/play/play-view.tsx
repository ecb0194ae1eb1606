import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Rule } from "../../src/index.js";
import { capitalized } from "../../src/phrases/index.js";
import { DIFFICULTIES, type Difficulty, today } from "../../src/puzzle/index.js";
import { ask, useAnswer } from "../engine/client.js";
import { listOption, type Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";
import { ownList } from "../state/own-list.js";
import { useStore } from "../state/use-store.js";
import { Board } from "./board.js";
import { openGame } from "./saved-games.js";

/** Counts the games that were opened, so that each gets a board of its own. */
let opened = 0;

/** Today's date, looked at again when the player comes back to a tab that was left open overnight. */
function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const look = (): void => setDate(today());
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return date;
}

export function PlayView({ route }: { route: Route }): JSX.Element {
  const list = useStore(ownList);
  const [refusal, setRefusal] = useState<string>();
  const [start, end] = route.words;
  const isDaily = start === undefined || end === undefined;
  const now = useToday();
  const date = isDaily ? (route.options.date ?? now) : undefined;
  const { value, error, busy } = useAnswer(async () => {
    setRefusal(undefined);
    const [puzzle] = date === undefined ? [] : (await ask("daily", date)).puzzles;
    const view = await openGame(
      puzzle ?? { start: start ?? "", end: end ?? "", allow: listOption(route.options.allow) as Rule[] },
    );
    return { view, key: ++opened };
  }, [route, date, list]);

  const level = DIFFICULTIES.find((each) => each === route.options.level);
  const practise = async (difficulty: Difficulty): Promise<void> => {
    try {
      const [puzzle] = (await ask("generate", { difficulty })).puzzles;
      if (puzzle)
        navigate({ view: "play", words: [puzzle.start, puzzle.end], options: { level: difficulty } });
    } catch (caught) {
      setRefusal((caught as Error).message);
    }
  };
  const problem = refusal ?? error?.message;
  return (
    <>
      <nav class="modes" aria-label="Puzzles">
        <a href="#play" aria-current={isDaily ? "true" : undefined}>
          Daily
        </a>
        <span aria-hidden="true">Practice</span>
        {DIFFICULTIES.map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            aria-label={`${capitalized(difficulty)} practice puzzle`}
            aria-current={!isDaily && difficulty === level ? "true" : undefined}
            onClick={() => practise(difficulty)}
          >
            {capitalized(difficulty)}
          </button>
        ))}
      </nav>
      {!value && <h1 class="unseen">Play</h1>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {value && (
        <Board
          key={value.key}
          opened={value.view}
          stale={busy}
          alphabet={isDaily ? undefined : list?.alphabet}
          onAnother={() => practise(level ?? "medium")}
        />
      )}
    </>
  );
}
