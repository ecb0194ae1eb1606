import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitLetters } from "../../src/dictionary/index.js";
import { hintInWords, MOVE_NAMES, plural, series, stepInWords, winInWords } from "../../src/phrases/index.js";
import type { GameView } from "../engine/game-view.js";
import { AS_TYPED, submitting } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { type Printer, PrinterContext, printerOf } from "../parts/printed.js";
import { Ladder, TileRow, Word } from "../parts/tiles.js";
import { Actions } from "./actions.js";
import { Ending } from "./ending.js";
import { Keyboard } from "./keyboard.js";
import { dateInWords } from "./record.js";
import { useGame } from "./use-game.js";

interface BoardProps {
  list: string | undefined;
  /** The game before any move, and as it was when it was opened. */
  fresh: GameView;
  first: GameView;
  /** Another game is on its way. */
  stale: boolean;
  /** The keys for the user's own list. */
  alphabet: readonly string[] | undefined;
  /** The button that leads on once the game is over. */
  next: [label: string, go: () => void] | undefined;
}

const RULES = { resize: "add or drop a letter", swap: MOVE_NAMES.swap, anagram: MOVE_NAMES.anagram };

function messageOf({ state, hint, clue }: GameView, printed: Printer): string {
  const { words, status, allow, kind } = state;
  const moves = words.length - 1;
  if (status === "won") return winInWords(state);
  if (status === "gave-up") return `You gave up after ${plural(moves, "move")}.`;
  const hinted = hint ? hintInWords(hint, printed) : [];
  const step = kind ? [stepInWords(state, words.length)] : [];
  if (hint || clue || kind)
    return [...new Set([...step, ...hinted, ...(clue ? [`Clue: ${clue}`] : [])])].join(" ");
  if (moves > 0) return `Move ${moves}: ${printed(words.at(-1) ?? "")}.`;
  return `Type a word: ${series([MOVE_NAMES.change, ...allow.map((rule) => RULES[rule])], "or")} of "${printed(words[0] ?? "")}".`;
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

export function Board({ list, fresh, first, stale, alphabet, next }: BoardProps): JSX.Element {
  const { view, refusal, act } = useGame(list, fresh, first);
  const [typed, setTyped] = useState("");
  const entry = useRef<HTMLInputElement>(null);
  const goal = useRef<HTMLLIElement>(null);
  useTypingFromAnywhere(entry);
  const { start, end, par, words, allow, status, date, kind, solution = [] } = view.state;
  const showsEnd = view.state.endClue === undefined || status !== "playing";
  useEffect(() => {
    goal.current?.scrollIntoView({ block: "nearest" });
    entry.current?.scrollIntoView({ block: "nearest" });
  }, [words.length]);
  useEffect(() => {
    if (status !== "playing") setTyped("");
  }, [status]);

  const submit = async (): Promise<void> => {
    const word = entry.current?.value.trim();
    if (!word || stale) return;
    if (entry.current) entry.current.value = "";
    setTyped("");
    if (!(await act({ kind: "play", word }))) setTyped((since) => since || word);
  };

  const printed = printerOf(view.printed);
  const spare = allow.includes("resize") && !kind ? 1 : 0;
  const model = (kind ? solution[words.length] : words.at(-1)) ?? "";
  const room = splitLetters(model).length;
  const letters = splitLetters(typed);
  const tiles = Array.from({ length: Math.max(room, letters.length) }, (_, i) => letters[i] ?? "");
  const hinted =
    view.hint?.kind === "hint" && (view.hint.move ?? "change") === "change" ? [view.hint.index] : [];
  const isRefused = refusal !== undefined && status === "playing";

  return (
    <PrinterContext.Provider value={printed}>
      <div class="board">
        <header>
          <h1>
            {printed(start)}{" "}
            <span class="arrow" aria-hidden="true">
              →
            </span>
            <span class="unseen">to</span> {showsEnd ? printed(end) : "?"}
          </h1>
          <p class="lead">
            {date && `${dateInWords(date)} · `}
            {kind ? plural(par, "clue") : `Par ${plural(par, "move")}`} · {words.length - 1} played
          </p>
        </header>
        <form onSubmit={submitting(submit)}>
          <Ladder
            label="Your ladder"
            words={[...words, ...solution, end, typed]}
            spare={letters.length > room ? 0 : spare}
          >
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
                  maxLength={Math.max(end.length, model.length) * (alphabet ? 3 : 1) + 1 + spare}
                  value={typed}
                  onInput={(event) => setTyped(event.currentTarget.value)}
                />
              </li>
            )}
            {status !== "won" && showsEnd && (
              <li key=":goal" ref={goal} class="goal">
                <span class="unseen">Goal: </span>
                <Word word={end} kind="goal" />
              </li>
            )}
          </Ladder>
        </form>
        <div class={view.ending ? "dock over" : "dock"}>
          <p id="game-message" role="status" class="message">
            {isRefused && (
              <span class="refused">
                <Icon name="cross" /> {refusal}{" "}
              </span>
            )}
            {(!isRefused || view.hint || view.clue) && messageOf(view, printed)}
          </p>
          {view.ending ? (
            <Ending
              view={view}
              {...view.ending}
              takeFocus={!first.ending}
              next={next}
              onReplay={() => act({ kind: "again" })}
            />
          ) : (
            <>
              <Actions state={view.state} act={act} />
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
      </div>
    </PrinterContext.Provider>
  );
}
