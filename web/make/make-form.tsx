import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed, KINDS, type KindName, type OptionName } from "../../src/puzzle/index.js";
import { builtInCode, DEFAULT_LANGUAGE } from "../../src/spelling/index.js";
import { ask } from "../engine/client.js";
import { Alert, FileButton, Options, submitting, TextField } from "../parts/fields.js";
import type { Route } from "../state/fragment.js";
import { pageLanguage } from "../state/navigation.js";
import { progress } from "../state/stores.js";
import { useAnswer } from "../state/use-answer.js";
import { useStore } from "../state/use-store.js";
import { FOREIGN_CONTROLS } from "./controls.js";
import { JOBS, moreOf, type SpecialControls } from "./jobs.js";
import { isOwnOrder, kindOfLink, linkName, wayOf } from "./link.js";
import { OptionField } from "./option-field.js";

interface MakeFormProps {
  options: Route["options"];
  /** That of the words that a new sheet will use, if it is known. */
  language: string | undefined;
  onMake: (link: Route["options"]) => void;
  onOpen: (file: File) => void;
}

/** What she has typed and not yet made. Picking a language builds the view anew, and that must not lose it. */
let draft: { typed: Route["options"]; kind: KindName; language: string } | undefined;

export function MakeForm({ options, language, onMake, onOpen }: MakeFormProps): JSX.Element {
  const [typed, setTyped] = useState(options);
  const [chosen, setChosen] = useState<KindName>();
  const [seed, setSeed] = useState("");
  const { taught, printing } = useStore(progress);
  const [missing, setMissing] = useState<string>();
  const { value: offer } = useAnswer(() => ask("offer"), []);
  useLayoutEffect(() => {
    draft = draft && draft.language !== pageLanguage() ? { ...draft, language: pageLanguage() } : undefined;
    setTyped(draft?.typed ?? options);
    setChosen(draft?.kind);
  }, [options]);
  const kind = chosen ?? kindOfLink(options);
  const edit = (next: Route["options"], job = kind): void => {
    draft = { typed: next, kind: job, language: pageLanguage() };
    setTyped(next);
  };
  const job = JOBS[kind];
  // The chart is the teacher's own, whatever sheet is open. Until she has one, it starts from the sheet's.
  const values: Route["options"] = {
    theme: "any",
    lesson: "1",
    pictures: printing.pictures && !typed.phonics && !typed.programme ? "1" : "",
    ...typed,
    phonics: taught ?? typed.phonics,
  };
  const isForeign = (builtInCode(language) ?? DEFAULT_LANGUAGE) !== DEFAULT_LANGUAGE;
  const suits = (option: OptionName): boolean => option !== (isForeign ? "spelling" : "clues");
  const first = job.first.filter((option) => suits(option) && !job.idle?.(values).includes(option));
  const more = moreOf(kind).filter(suits);
  const isBarred = job.isEnglishOnly && isForeign;
  const themes = { any: "Any", ...offer?.themes };
  const controls: SpecialControls = {
    theme: { choices: themes },
    ...(isForeign && FOREIGN_CONTROLS),
    ...job.controls?.(values),
  };
  const field = (option: OptionName): JSX.Element => (
    <OptionField
      key={option}
      option={option}
      kind={kind}
      special={controls[option]}
      value={values[linkName(option)]}
      programme={values.programme}
      onChange={(value) => {
        // Each programme numbers its own lessons.
        const lesson = option === "programme" && !isOwnOrder(value) ? { lesson: "1" } : {};
        edit({ ...typed, pictures: values.pictures, ...lesson, [linkName(option)]: value });
        if (option === "phonics") progress.update((saved) => ({ ...saved, taught: value }));
      }}
    />
  );
  const make = async (): Promise<void> => {
    const { chosenBy } = KINDS[kind];
    const isGiven = (option: OptionName): boolean =>
      first.includes(option) && Boolean(values[linkName(option)]?.trim());
    const lacks = chosenBy.some(isGiven) ? undefined : job.missing;
    setMissing(lacks);
    if (lacks) return;
    const { edition } = offer ?? (await ask("offer"));
    const own = Object.fromEntries([...first, ...more].map(linkName).map((key) => [key, values[key]]));
    // A way to read a list is kept while the list starts as it did.
    const startOf = (link: typeof options): string | undefined =>
      (link.practice || link.include)?.slice(0, 20);
    const way = startOf(own) === startOf(options) ? wayOf(options) : {};
    onMake({ ...own, ...way, seed: seed.trim() || freshSeed(edition) });
  };
  const choose = (next: KindName): void => {
    setChosen(next);
    setMissing(undefined);
    // These mean something else in each job.
    edit({ ...typed, moves: "", allow: "" }, next);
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
            aria-pressed={each === kind}
            onClick={() => each !== kind && choose(each as KindName)}
          >
            {label}
          </button>
        ))}
      </fieldset>
      {isBarred ? (
        <Alert text={`${job.name} is English only. Choose another job, or English words.`} />
      ) : (
        <div class="fields">{first.map(field)}</div>
      )}
      {first.includes("phonics") && options.phonics && options.phonics !== values.phonics && (
        <p class="aside">
          A new sheet will use this chart. The one that is open used: {options.phonics.replaceAll(",", ", ")}.
        </p>
      )}
      <Options summary="More options">
        {more.map(field)}
        <div class="wide">
          <TextField
            label="Seed, to repeat a set"
            placeholder="a new one each time"
            value={seed}
            onChange={setSeed}
          />
        </div>
      </Options>
      <Alert text={missing} />
      <p class="chips">
        <button type="submit" class="primary" disabled={isBarred}>
          Make puzzles
        </button>
        <FileButton label="Open a puzzle file" onFile={onOpen} />
      </p>
    </form>
  );
}
