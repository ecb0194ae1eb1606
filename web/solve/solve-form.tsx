import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { splitLetters } from "../../src/index.js";
import { CheckField, Options, RulesField, SelectField, submitting, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import type { Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";
import { progress } from "../state/stores.js";
import { useStore } from "../state/use-store.js";

const PAUSE = 250;
const VOCABULARIES = {
  "": "As everyday as possible",
  common: "Common words",
  extended: "Extended",
  full: "Every word",
};

type Draft = Route["options"];

const draftOf = ({ words: [start, end], options }: Route): Draft => ({ ...options, start, end });

export function SolveForm({ route, builtIn }: { route: Route; builtIn: boolean }): JSX.Element {
  const { hideAnswer } = useStore(progress);
  const [draft, setDraft] = useState(draftOf(route));
  const timer = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    setDraft(draftOf(route));
    return () => clearTimeout(timer.current);
  }, [route]);

  const go = ({ start = "", end = "", ...options }: Draft, how?: "typing"): void => {
    clearTimeout(timer.current);
    navigate(
      { view: "solve", words: start.trim() ? [start.trim(), end.trim()].filter(Boolean) : [], options },
      how,
    );
  };
  const choose = (more: Draft): void => go({ ...draft, ...more });
  const type = (more: Draft): void => {
    const next = { ...draft, ...more };
    setDraft(next);
    clearTimeout(timer.current);
    // A word that is half typed is no question yet.
    const [a, b] = [next.start, next.end].map((word = "") => splitLetters(word.trim().normalize()).length);
    if (a && b && (a === b || next.allow?.includes("resize")))
      timer.current = window.setTimeout(() => go(next, "typing"), PAUSE);
  };
  const inUse = ["vocabulary", "via", "moves", "friendliest", "allow"].filter(
    (name) => route.options[name],
  ).length;

  return (
    <form class="card" onSubmit={submitting(() => go(draft))}>
      <div class="ends">
        <TextField label="Start" value={draft.start} onChange={(start) => type({ start })} />
        <button
          type="button"
          class="quiet"
          aria-label="Swap the two words"
          onClick={() => choose({ start: draft.end, end: draft.start, via: "" })}
        >
          <Icon name="swap" />
        </button>
        <TextField label="End" value={draft.end} onChange={(end) => type({ end })} />
        <button type="submit" class="primary">
          Solve
        </button>
      </div>
      <CheckField
        label="No spoilers: reveal it a hint at a time"
        checked={hideAnswer}
        onChange={(hide) => progress.update((saved) => ({ ...saved, hideAnswer: hide }))}
      />
      <Options summary={inUse > 0 ? `More options (${inUse} in use)` : "More options"}>
        {builtIn && (
          <div class="wide">
            <SelectField
              label="Vocabulary"
              value={draft.vocabulary}
              choices={VOCABULARIES}
              onChange={(vocabulary) => choose({ vocabulary })}
            />
          </div>
        )}
        <TextField label="Via these words" value={draft.via} onChange={(via) => type({ via })} />
        <TextField
          label="Exact moves"
          placeholder="fewest"
          range={[0, 999]}
          value={draft.moves}
          onChange={(moves) => type({ moves })}
        />
        <div class="wide">
          <CheckField
            label="Friendliest: familiar words, even if it takes longer"
            checked={Boolean(draft.friendliest)}
            onChange={(on) => choose({ friendliest: on ? "1" : "" })}
          />
        </div>
        <RulesField value={draft.allow} onChange={(allow) => choose({ allow })} />
      </Options>
    </form>
  );
}
