import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../src/puzzle/index.js";
import { ask, useAnswer } from "../engine/client.js";
import { FileButton, Options, submitting, TextField } from "../parts/fields.js";
import type { Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";
import { progress } from "../state/stores.js";
import { type Draft, JOBS, type JobName, jobOf } from "./jobs.js";

interface MakeFormProps {
  options: Route["options"];
  onMake: () => void;
  onOpen: (file: File) => void;
}

export function MakeForm({ options, onMake, onOpen }: MakeFormProps): JSX.Element {
  const [typed, setTyped] = useState(options);
  const [chosen, setChosen] = useState<JobName>();
  const [seed, setSeed] = useState("");
  const [missing, setMissing] = useState<string>();
  const { value: offer } = useAnswer(() => ask("offer"), []);
  useLayoutEffect(() => {
    setTyped(options);
    setChosen(undefined);
  }, [options]);
  const name = chosen ?? jobOf(options);
  const job = JOBS[name];
  const values: Route["options"] = { theme: "any", phonics: progress.value.taught, ...typed };
  const draft: Draft = {
    values,
    themes: offer?.themes ?? [],
    text: (option) => ({
      value: values[option],
      onChange(value) {
        setTyped({ ...typed, [option]: value });
        if (option === "phonics") progress.update((saved) => ({ ...saved, taught: value }));
      },
    }),
  };
  const make = async (): Promise<void> => {
    const lacks = values[name]?.trim() ? undefined : job.missing;
    setMissing(lacks);
    if (lacks) return;
    const { edition } = offer ?? (await ask("offer"));
    const own = Object.fromEntries(job.options.map((option) => [option, values[option]]));
    const pictures = name === "phonics" && progress.value.printing.pictures ? "1" : "";
    navigate({
      view: "make",
      words: [],
      options: { ...own, pictures, seed: seed.trim() || freshSeed(edition) },
    });
    onMake();
  };
  const choose = (next: JobName): void => {
    setChosen(next);
    setMissing(undefined);
    // These mean something else in each job.
    setTyped({ ...typed, moves: "", allow: "" });
  };
  return (
    <form class="card" onSubmit={submitting(make)}>
      <fieldset class="one-of">
        <legend class="unseen">What to make</legend>
        {Object.entries(JOBS).map(([each, { name: label }]) => (
          <button
            key={each}
            type="button"
            class="small"
            aria-pressed={each === name}
            onClick={() => each !== name && choose(each as JobName)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <div class="fields">
        <job.Main {...draft} />
      </div>
      <Options summary="More options">
        {job.More && <job.More {...draft} />}
        <div class="wide">
          <TextField
            label="Seed, to repeat a set"
            placeholder="a new one each time"
            value={seed}
            onChange={setSeed}
          />
        </div>
      </Options>
      {missing && (
        <p class="problem" role="alert">
          {missing}
        </p>
      )}
      <p class="chips">
        <button type="submit" class="primary">
          Make puzzles
        </button>
        <FileButton label="Open a puzzle file" onFile={onOpen} />
      </p>
    </form>
  );
}
