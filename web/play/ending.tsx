import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type GameState, streak } from "../../src/puzzle/index.js";
import { formatFragment } from "../state/fragment.js";
import { progress } from "../state/stores.js";
import { useStore } from "../state/use-store.js";

interface EndingProps {
  state: GameState;
  share: string;
  ways: { heading: string; words: string[] }[];
  /** The controls that had the focus have just gone. */
  takeFocus: boolean;
  onAnother: () => void;
  onReplay: () => void;
}

/** A link to the same puzzle. A file's address would show the player's folders, and open for nobody else. */
function linkTo({ start, end, allow, date }: GameState): string {
  if (location.protocol === "file:") return "";
  const route = date
    ? { words: [], options: { date } }
    : { words: [start, end], options: { allow: allow.join(",") } };
  return `\n${location.origin}${location.pathname}${formatFragment({ view: "play", ...route })}`;
}

export function Ending({ state, share, ways, takeFocus, onAnother, onReplay }: EndingProps): JSX.Element {
  const { won } = useStore(progress);
  const [copied, setCopied] = useState("");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (takeFocus) heading.current?.focus();
  }, [takeFocus]);
  const moves = state.words.length - 1;
  const solved = state.status === "won";
  const text = share + linkTo(state);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied("Copied. Paste it anywhere.");
    } catch {
      setCopied("The browser would not copy it. Select the text above and copy that.");
    }
  };
  const figures = { Moves: moves, Par: state.par, Hints: state.hints, "Day streak": streak(won) };
  return (
    <section class="card ending">
      <h2 ref={heading} tabIndex={-1}>
        {!solved ? "Better luck next time" : moves === state.par ? "A perfect climb!" : "You made it!"}
      </h2>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {ways.map(({ heading, words }) => (
        <p key={heading}>
          {heading}: <b>{words.join(" → ")}</b>
        </p>
      ))}
      <pre>{text}</pre>
      <p class="chips">
        <button type="button" class="primary" onClick={copy}>
          Share result
        </button>
        <button type="button" onClick={onAnother}>
          New puzzle
        </button>
        {!state.date && (
          <button type="button" onClick={onReplay}>
            Start again
          </button>
        )}
      </p>
      <p class="aside" role="status">
        {copied}
      </p>
    </section>
  );
}
