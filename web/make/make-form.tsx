import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { freshSeed } from "../../src/puzzle/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { VALUE_NAMES } from "../engine/surface.js";
import {
  CheckField,
  FileButton,
  Options,
  RulesField,
  SelectField,
  submitting,
  TextField,
} from "../parts/fields.js";
import type { Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";

const VOCABULARIES = { "": "Well-known words", extended: VALUE_NAMES.extended, full: VALUE_NAMES.full };
const DIFFICULTIES = { "": "Any", easy: "Easy (age 8)", medium: "Medium", hard: "Hard" };

export function MakeForm({
  options,
  onMake,
  onOpen,
}: {
  options: Route["options"];
  onMake: () => void;
  onOpen: (file: File) => void;
}): JSX.Element {
  const [draft, setDraft] = useState(options);
  const [seed, setSeed] = useState("");
  useLayoutEffect(() => setDraft(options), [options]);
  const text = (name: string) => ({
    value: draft[name],
    onChange: (value: string) => setDraft({ ...draft, [name]: value }),
  });
  const flag = (name: string) => ({
    checked: Boolean(draft[name]),
    onChange: (on: boolean) => setDraft({ ...draft, [name]: on ? "1" : "" }),
  });
  const make = (): void => {
    navigate({ view: "make", words: [], options: { ...draft, sheet: "", seed: seed.trim() || freshSeed() } });
    onMake();
  };
  return (
    <form class="card" onSubmit={submitting(make)}>
      <div class="fields">
        <TextField
          label="Puzzles"
          placeholder={draft.include || draft.pairs ? "as needed" : String(USUAL_PUZZLES)}
          range={[1, 1000]}
          {...text("puzzles")}
        />
        <SelectField label="Difficulty" choices={DIFFICULTIES} {...text("difficulty")} />
        <TextField
          label="Letters"
          placeholder={draft.include || draft.pairs ? "any" : "4"}
          range={[1, 99]}
          {...text("letters")}
        />
        <TextField
          label="Moves"
          placeholder={draft.guided ? "8" : "3 to 6"}
          range={[1, 50]}
          {...text("moves")}
        />
      </div>
      <Options summary="More options">
        <TextField label="Spelling list: every puzzle uses one of these" rows={3} {...text("include")} />
        <TextField
          label="Your own ends, a pair on each line"
          placeholder="cat dog"
          rows={2}
          {...text("pairs")}
        />
        <div class="wide">
          <CheckField label="Guided: long ladders that follow the clues" {...flag("guided")} />
          <CheckField label="Only one shortest ladder" {...flag("unique")} />
        </div>
        <div class="wide">
          <SelectField label="Words" choices={VOCABULARIES} {...text("vocabulary")} />
        </div>
        <RulesField {...text("allow")} />
        <div class="wide">
          <TextField
            label="Seed, to repeat a set"
            placeholder="a new one each time"
            value={seed}
            onChange={setSeed}
          />
        </div>
      </Options>
      <p class="chips">
        <button type="submit" class="primary">
          Make puzzles
        </button>
        <FileButton label="Open a puzzle file" onFile={onOpen} />
      </p>
    </form>
  );
}
