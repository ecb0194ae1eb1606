import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitLetters } from "../../src/index.js";
import {
  hintInWords,
  MOVE_NAMES,
  parInWords,
  plural,
  problemInWords,
  series,
} from "../../src/phrases/index.js";
import { ask } from "../engine/client.js";
import type { GameAction, GameView } from "../engine/game-view.js";
import { AS_TYPED, submitting } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Ladder, TileRow, Word } from "../parts/tiles.js";
import { Ending } from "./ending.js";
import { Keyboard } from "./keyboard.js";
import { saveGame } from "./saved-games.js";

interface BoardProps {
  opened: GameView;
  /** Another game is on its way. */
  stale: boolean;
  /** The keys for the user's own list. */
  alphabet: readonly string[] | undefined;
  onAnother: () => void;
}

const RULES = { resize: "add or drop a letter", swap: MOVE_NAMES.swap, anagram: MOVE_NAMES.anagram };
const HINTS = ["Hint", "Clue", "Reveal", "Reveal"];

function messageOf({ state: { words, status, par, allow }, problem, hint }: GameView): string {
  const moves = words.length - 1;
  if (status === "won") return `Solved in ${parInWords(moves, par)}.`;
  if (status === "gave-up") return `You gave up after ${plural(moves, "move")}.`;
  if (problem) return problemInWords(problem);
  if (hint) return hintInWords(hint).join(" ");
  if (moves > 0) return `Move ${moves}: ${words.at(-1)}.`;
  return `Type a word: ${series([MOVE_NAMES.change, ...allow.map((rule) => RULES[rule])], "or")} of "${words[0]}".`;
}

/** Sends typing to the entry from anywhere on the page, as players expect of a word game. */
function useTypingFromAnywhere(entry: { current: HTMLInputElement | null }): void {
  useLayoutEffect(() => {
    const redirect = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const idleEnter = event.key === "Enter" && event.target === document.body;
      if (idleEnter || /^([\p{L}\p{N}]|Backspace|Dead)$/u.test(event.key))
        entry.current?.focus({ preventScroll: true });
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, [entry]);
}

export function Board({ opened, stale, alphabet, onAnother }: BoardProps): JSX.Element {
  const [view, setView] = useState(opened);
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  // Giving up is final, and its button is a thumb's width from the keys, so it takes two presses.
  const [wavering, setWavering] = useState(false);
  const entry = useRef<HTMLInputElement>(null);
  const goal = useRef<HTMLLIElement>(null);
  // Actions wait their turn, so that a quick typist's second word is played on the result of the first.
  const latest = useRef(Promise.resolve(opened));
  useTypingFromAnywhere(entry);
  const { start, end, par, words, allow, status, hintLevels, date } = view.state;
  useEffect(() => {
    if (words.length > 1) goal.current?.scrollIntoView({ block: "nearest" });
  }, [words.length]);

  const act = (action: GameAction): void => {
    setWavering(false);
    latest.current = latest.current.then(async (before) => {
      const after = await ask("game", before.state, action).catch((error: Error) => error);
      const refused = after instanceof Error || after.problem !== undefined;
      if (refused && action.kind === "play") setTyped((since) => since || action.word);
      setFault(after instanceof Error ? after.message : undefined);
      if (after instanceof Error) return before;
      if (!refused) saveGame(after.state);
      setView(after);
      return after;
    });
  };
  const submit = (): void => {
    const word = entry.current?.value.trim();
    if (!word || stale) return;
    if (entry.current) entry.current.value = "";
    setTyped("");
    act({ kind: "play", word });
  };

  const spare = allow.includes("resize") ? 1 : 0;
  const room = splitLetters(words.at(-1) ?? "").length;
  const letters = splitLetters(typed);
  const tiles = Array.from({ length: Math.max(room, letters.length) }, (_, i) => letters[i] ?? "");
  const hinted =
    view.hint?.kind === "hint" && (view.hint.move ?? "change") === "change" ? [view.hint.index] : [];
  const level = hintLevels.at(-1) ?? 0;
  const isRefused = !wavering && Boolean(fault ?? view.problem);
  const day =
    date && new Date(`${date}T00:00Z`).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });

  return (
    <>
      <h1>
        {start}{" "}
        <span class="arrow" aria-hidden="true">
          →
        </span>
        <span class="unseen">to</span> {end}
      </h1>
      <p class="lead">
        {day && `${day} · `}Par {plural(par, "move")} · {words.length - 1} played
      </p>
      <form onSubmit={submitting(submit)}>
        <Ladder label="Your ladder" words={[...words, end, typed]} spare={letters.length > room ? 0 : spare}>
          {words.map((word, i) => (
            <li key={word}>
              <Word word={word} before={words[i - 1]} kind={i === 0 || word === end ? "end" : undefined} />
            </li>
          ))}
          {status === "playing" && (
            <li key=":entry" class={isRefused && typed ? "entry refused" : "entry"}>
              <TileRow letters={tiles} marked={hinted} kind="entry" />
              <input
                {...AS_TYPED}
                ref={entry}
                aria-label="Your next word"
                aria-describedby="game-message"
                inputMode={alphabet ? "text" : "none"}
                enterKeyHint="go"
                maxLength={Math.max(end.length, words.at(-1)?.length ?? 0) * (alphabet ? 3 : 1) + 1 + spare}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </li>
          )}
          {status !== "won" && (
            <li key=":goal" ref={goal} class="goal">
              <span class="unseen">Goal: </span>
              <Word word={end} kind="goal" />
            </li>
          )}
        </Ladder>
      </form>
      <div class={view.ending ? "dock over" : "dock"}>
        <p id="game-message" role="status" class={isRefused ? "message refused" : "message"}>
          {isRefused && <Icon name="cross" />}{" "}
          {wavering ? "Give up and see a solution? Press again to confirm." : (fault ?? messageOf(view))}
        </p>
        {!view.ending && (
          <>
            <div class="actions">
              <button type="button" aria-disabled={words.length === 1} onClick={() => act({ kind: "undo" })}>
                <Icon name="undo" /> Undo
              </button>
              <button
                type="button"
                aria-label={`${HINTS[level]}: hint ${Math.min(3, level + 1)} of 3`}
                aria-disabled={level === 3}
                onClick={() => act({ kind: "hint" })}
              >
                <Icon name="hint" /> {HINTS[level]}
              </button>
              <button type="button" onClick={() => (wavering ? act({ kind: "give-up" }) : setWavering(true))}>
                <Icon name="flag" /> {wavering ? "Yes, give up" : "Give up"}
              </button>
            </div>
            <Keyboard
              alphabet={alphabet}
              onLetter={(letter) =>
                setTyped((text) => (splitLetters(text).length < room + spare ? text + letter : text))
              }
              onErase={() => setTyped((text) => splitLetters(text).slice(0, -1).join(""))}
              onEnter={submit}
            />
          </>
        )}
      </div>
      {view.ending && (
        <Ending
          state={view.state}
          {...view.ending}
          takeFocus={!opened.ending}
          onAnother={onAnother}
          onReplay={() => {
            latest.current = Promise.resolve({
              state: { ...view.state, words: [start], hintLevels: [0], hints: 0, status: "playing" },
            });
            act({ kind: "look" });
          }}
        />
      )}
    </>
  );
}
