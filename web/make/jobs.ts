// The jobs that Make starts from, each with its own options.
import type { JSX } from "preact";
import { capitalized } from "../../src/phrases/index.js";
import { USUAL_PUZZLES } from "../../src/sheet/browser.js";
import { VALUE_NAMES } from "../engine/surface.js";
import { CheckField, RulesField, SelectField, TextField } from "../parts/fields.js";
import type { Route } from "../state/fragment.js";
import { Chart } from "./chart.js";

/** The form's values, as the props of a field. */
export interface Draft {
  values: Route["options"];
  themes: readonly string[];
  text(name: string): { value: string | undefined; onChange: (value: string) => void };
}

interface Job {
  name: string;
  /** The options of its link. */
  options: string[];
  /** What to say when its first option is empty. */
  missing?: string;
  Main(draft: Draft): JSX.Element;
  More?(draft: Draft): JSX.Element;
}

const VOCABULARIES = { "": "Well-known words", extended: VALUE_NAMES.extended, full: VALUE_NAMES.full };
const DIFFICULTIES = { "": "Any", easy: "Easy (age 8)", medium: "Medium", hard: "Hard" };
const PATTERNS = {
  "": "Any",
  cvc: "CVC",
  ccvc: "CCVC",
  cvcc: "CVCC",
  "ccvc,cvcc": "CCVC and CVCC",
  cvce: "CVCe",
};

function Flag({
  label,
  on = "1",
  value,
  onChange,
}: { label: string; on?: string } & ReturnType<Draft["text"]>): JSX.Element {
  return (
    <CheckField label={label} checked={Boolean(value)} onChange={(checked) => onChange(checked ? on : "")} />
  );
}

function Count({
  text,
  usual = String(USUAL_PUZZLES),
}: Pick<Draft, "text"> & { usual?: string }): JSX.Element {
  return <TextField label="Puzzles" placeholder={usual} range={[1, 1000]} {...text("puzzles")} />;
}

function Spelling({ text }: Pick<Draft, "text">): JSX.Element {
  return (
    <SelectField
      label="Spelling"
      choices={{ "": "Either", us: "American", uk: "British" }}
      {...text("spelling")}
    />
  );
}

const puzzles: Job = {
  name: "Puzzles",
  options: [
    "puzzles",
    "difficulty",
    "letters",
    "moves",
    "include",
    "pairs",
    "guided",
    "unique",
    "vocabulary",
    "allow",
    "spelling",
  ],
  Main: ({ text, values: { include, pairs, guided } }) => (
    <>
      <Count text={text} usual={include || pairs ? "as needed" : undefined} />
      <SelectField label="Difficulty" choices={DIFFICULTIES} {...text("difficulty")} />
      <TextField
        label="Letters"
        placeholder={include || pairs ? "any" : "4"}
        range={[1, 99]}
        {...text("letters")}
      />
      <TextField label="Moves" placeholder={guided ? "8" : "3 to 6"} range={[1, 50]} {...text("moves")} />
    </>
  ),
  More: ({ text }) => (
    <>
      <TextField label="Spelling list: every puzzle uses one of these" rows={3} {...text("include")} />
      <TextField
        label="Your own ends, a pair on each line"
        placeholder="cat dog"
        rows={2}
        {...text("pairs")}
      />
      <div class="wide">
        <Flag label="Guided: long ladders that follow the clues" {...text("guided")} />
        <Flag label="Only one shortest ladder" {...text("unique")} />
      </div>
      <SelectField label="Words" choices={VOCABULARIES} {...text("vocabulary")} />
      <Spelling text={text} />
      <RulesField {...text("allow")} />
    </>
  ),
};

const theme: Job = {
  name: "A theme",
  options: ["theme", "puzzles", "difficulty", "spelling"],
  Main: ({ text, themes }) => (
    <>
      <SelectField
        label="Theme"
        choices={Object.fromEntries(["any", ...themes].map((name) => [name, capitalized(name)]))}
        {...text("theme")}
      />
      <Count text={text} />
      <SelectField label="Difficulty" choices={DIFFICULTIES} {...text("difficulty")} />
      <Spelling text={text} />
    </>
  ),
};

const practice: Job = {
  name: "A spelling list",
  options: ["practice", "spelling"],
  missing: "Type or paste this week's words first.",
  Main: ({ text }) => (
    <>
      <TextField
        label="This week's words, with your own clues or sentences if you like"
        placeholder={"edge, badge, bridge"}
        rows={6}
        {...text("practice")}
      />
      <Spelling text={text} />
    </>
  ),
};

const phonics: Job = {
  name: "Phonics",
  options: ["phonics", "focus", "pattern", "puzzles", "moves", "allow", "spelling"],
  missing: "Tick the graphemes that you have taught first.",
  Main: ({ text }) => (
    <>
      <Chart {...text("phonics")} />
      <TextField label="This week's focus" placeholder="such as sh" {...text("focus")} />
      <SelectField label="Pattern" choices={PATTERNS} {...text("pattern")} />
    </>
  ),
  More: ({ text }) => (
    <>
      <Count text={text} />
      <TextField label="Moves" placeholder="6" range={[1, 50]} {...text("moves")} />
      <Spelling text={text} />
      <div class="wide">
        <Flag label="Add or drop a sound too" on="resize" {...text("allow")} />
      </div>
    </>
  ),
};

const ladder: Job = {
  name: "My own ladder",
  options: ["ladder", "allow"],
  missing: "Type your ladder first, such as: head heal teal tell tall tail.",
  Main: ({ text }) => (
    <TextField
      label="Your ladders, one on each line"
      placeholder="head heal teal tell tall tail"
      rows={4}
      {...text("ladder")}
    />
  ),
  More: ({ text }) => <RulesField {...text("allow")} />,
};

export const JOBS = { puzzles, theme, practice, phonics, ladder };

export type JobName = keyof typeof JOBS;

export function jobOf(options: Route["options"]): JobName {
  return (["theme", "practice", "phonics", "ladder"] as const).find((name) => options[name]) ?? "puzzles";
}
