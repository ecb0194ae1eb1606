// The two ways to ask that start from rungs rather than from two ends.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Rule } from "../../src/dictionary/index.js";
import { ask, useAnswer } from "../engine/client.js";
import { Alert, Options, RulesField, submitting, TextField } from "../parts/fields.js";
import { PrinterContext, printerOf } from "../parts/printed.js";
import { listOption, type Route } from "../state/fragment.js";
import { ready } from "../state/lists.js";
import { navigate } from "../state/navigation.js";
import { progress, savedList } from "../state/stores.js";
import { useStore } from "../state/use-store.js";
import { Answer } from "./answer.js";
import { setRejected } from "./results.js";
import { Verdict } from "./verdict.js";

export const WAYS = {
  fill: {
    name: "Fill in blanks",
    label: "The rungs, with ? for a letter and _ for a word",
    example: "cold ?o?? _ w??d warm",
  },
  order: { name: "Put rungs in order", label: "The rungs, in any order", example: "ward cold card cord" },
};

interface RungsProps {
  way: keyof typeof WAYS;
  route: Route;
}

export function RungsForm({ way, route }: RungsProps): JSX.Element {
  const [draft, setDraft] = useState(route.options);
  const [wanting, setWanting] = useState(false);
  useLayoutEffect(() => setDraft(route.options), [route]);
  const { label, example } = WAYS[way];
  const solve = (): void => {
    const rungs = draft[way]?.trim().replace(/\s+/g, " ");
    setWanting(!rungs);
    if (rungs) navigate({ view: "solve", words: [], options: { [way]: rungs, allow: draft.allow } });
  };
  return (
    <form class="card" onSubmit={submitting(solve)}>
      <TextField
        label={label}
        placeholder={example}
        value={draft[way]}
        onChange={(text) => setDraft({ ...draft, [way]: text })}
      />
      <Alert text={wanting && `Type the rungs, such as: ${example}`} />
      <button type="submit" class="primary">
        Solve
      </button>
      <Options summary="More options">
        <RulesField value={draft.allow} onChange={(allow) => setDraft({ ...draft, allow })} />
      </Options>
    </form>
  );
}

export function RungsResults({ way, route }: RungsProps): JSX.Element {
  const { rejected } = useStore(progress);
  const { list } = useStore(savedList);
  const { [way]: text = "", allow } = route.options;
  const { value, error, busy } = useAnswer(
    async () => ask("solveRungs", await ready(list), way, text, listOption(allow) as Rule[], rejected),
    [route, rejected.join(), list?.id],
  );
  const words = value?.result.kind === "ladder" ? value.result.words : undefined;
  return (
    <PrinterContext.Provider value={printerOf(value?.printed)}>
      <div class="results" aria-busy={busy}>
        <div class="answer">
          <Verdict
            result={value?.result}
            error={error}
            route={route}
            spoil
            change={(more) => navigate({ ...route, options: { ...route.options, ...more } })}
          />
          {words && (
            <Answer
              words={words}
              given={way === "order" ? words : listOption(text.toLowerCase())}
              onReject={(word) => setRejected((all) => [...all, word])}
            />
          )}
        </div>
      </div>
    </PrinterContext.Provider>
  );
}
