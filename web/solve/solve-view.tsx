import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Rule, Vocabulary } from "../../src/index.js";
import { ask, useAnswer } from "../engine/client.js";
import { Icon } from "../parts/icon.js";
import { formatFragment, listOption, numberOption, type Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";
import { ownList } from "../state/own-list.js";
import { progress } from "../state/stores.js";
import { useStore } from "../state/use-store.js";
import { Answer, HiddenAnswer } from "./answer.js";
import { PictureView } from "./picture-view.js";
import { SolveForm } from "./solve-form.js";
import { Verdict } from "./verdict.js";

const EXAMPLES = [
  ["cold", "warm"],
  ["head", "tail"],
  ["black", "white"],
];

function setRejected(change: (words: string[]) => string[]): void {
  progress.update((saved) => ({ ...saved, rejected: change(saved.rejected) }));
}

function Rejected({ words }: { words: readonly string[] }): JSX.Element {
  return (
    <section class="rejected">
      <h2>Words that your game rejects</h2>
      <ul class="chips">
        {words.map((word) => (
          <li key={word}>
            <button
              type="button"
              aria-label={`Restore ${word}`}
              onClick={() => setRejected((all) => all.filter((each) => each !== word))}
            >
              <s>{word}</s> <Icon name="undo" />
            </button>
          </li>
        ))}
        {words.length > 1 && (
          <li>
            <button type="button" class="quiet" onClick={() => setRejected(() => [])}>
              Restore all
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function Examples(): JSX.Element {
  return (
    <p class="chips examples">
      Try
      {EXAMPLES.map((words) => (
        <a key={words[0]} class="button" href={formatFragment({ view: "solve", words, options: {} })}>
          {words.join(" → ")}
        </a>
      ))}
    </p>
  );
}

export function SolveView({ route }: { route: Route }): JSX.Element {
  const { rejected, hideAnswer } = useStore(progress);
  const list = useStore(ownList);
  const results = useRef<HTMLDivElement>(null);
  const [start, end] = route.words;
  const { options } = route;
  const via = listOption(options.via);
  const { value, error, busy } = useAnswer(() => {
    if (start === undefined || end === undefined) return undefined;
    const asked = {
      via,
      avoid: rejected,
      allow: listOption(options.allow) as Rule[],
      moves: numberOption(options.moves),
      vocabulary: options.vocabulary as Vocabulary | undefined,
      friendliest: options.friendliest !== undefined,
    };
    return ask("solve", start, end, asked, (results.current?.clientWidth ?? 320) - 24);
  }, [route, rejected.join(), list]);

  // A rejected word's button goes with it. The keyboard carries on from the answer, not from the top.
  const refocus = useRef(false);
  useEffect(() => {
    if (refocus.current && document.activeElement === document.body)
      results.current?.focus({ preventScroll: true });
  }, [value]);

  const change = (more: Route["options"]): void => navigate({ ...route, options: { ...options, ...more } });
  const reject = (word: string): void => {
    refocus.current = true;
    setRejected((all) => [...all.filter((each) => each !== word), word]);
    const others = via.filter((each) => each.toLowerCase() !== word);
    if (others.length < via.length) change({ via: others.join(",") });
  };
  const words = value?.result.kind === "ladder" ? value.result.words : undefined;
  return (
    <>
      <h1>Find a ladder</h1>
      <p class="lead">Turn one word into another, a letter at a time.</p>
      <SolveForm route={route} builtIn={!list} />
      {end === undefined && !list && <Examples />}
      <div ref={results} tabIndex={-1} class="results" aria-busy={busy}>
        <Verdict result={value?.result} error={error} route={route} spoil={!hideAnswer} change={change} />
        {value && words && hideAnswer && (
          <HiddenAnswer key={words.join()} words={words} clues={value.clues} />
        )}
        {words && !hideAnswer && <Answer words={words} onReject={reject} />}
        {rejected.length > 0 && <Rejected words={rejected} />}
        {value?.picture && words && !hideAnswer && (
          <PictureView
            picture={value.picture}
            ladder={words}
            via={via}
            onVia={(next) => change({ via: next.join(",") })}
          />
        )}
      </div>
    </>
  );
}
