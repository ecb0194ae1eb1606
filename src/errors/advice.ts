// Advice is a change of options. Each surface words it for its own controls, and drops what it has none for.
import { capitalized } from "../text.js";

export type Setting = string | number | boolean | readonly string[];

/** Options to set, by their names in the library. `null` leaves one out. */
export type Fix = Readonly<Record<string, Setting | null>>;

/** Where words are shown: the library, the command line, the page, or your own program. */
export interface Surface {
  /** What users call an option, or that option with a value. Undefined if they have no control for it. */
  control(option: string, value?: Setting): string | undefined;
}

export const LIBRARY: Surface = {
  control: (option, value) =>
    value === undefined ? `the ${option} option` : `{ ${option}: ${JSON.stringify(value)} }`,
};

/** A sentence about a control, after a space; nothing where there is no such control. */
export function about(surface: Surface, option: string, sentence: (control: string) => string): string {
  const control = surface.control(option);
  return control === undefined ? "" : ` ${sentence(control)}`;
}

function fixInWords(fix: Fix, surface: Surface): string | undefined {
  const controls = (setting: boolean): (string | undefined)[] =>
    Object.entries(fix)
      .filter(([, value]) => (value !== null) === setting)
      .map(([option, value]) => surface.control(option, value ?? undefined));
  const [set, unset] = [controls(true), controls(false)];
  if ([...set, ...unset].includes(undefined)) return undefined;
  const steps = [
    set.length > 0 && `use ${set.join(" with ")}`,
    unset.length > 0 && `leave ${unset.join(" and ")} out`,
  ];
  return steps.filter(Boolean).join(" and ");
}

/** The fixes that a surface can carry out, as one sentence after a space; or else `otherwise`. */
export function advice(surface: Surface, fixes: readonly Fix[], otherwise = ""): string {
  const ways = fixes.map((fix) => fixInWords(fix, surface)).filter(Boolean);
  return ways.length > 0 ? ` ${capitalized(ways.join(", or "))}.` : otherwise && ` ${otherwise}`;
}
