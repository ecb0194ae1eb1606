import { about, type Surface } from "../errors/index.js";
import { wordedIn } from "../languages/index.js";
import { joinSets } from "../puzzle/file/join.js";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type LanguageCode, SPELLING_RULES } from "../spelling/index.js";
import { series } from "../text.js";
import type { Sets, SheetOptions } from "./options.js";

const nameOf = (code: LanguageCode = DEFAULT_LANGUAGE): string => SPELLING_RULES[code].name;

/** What to tell a teacher whose sheet is not worded in the language that she named, or in that of all its puzzles. */
export function wordingNotes(file: Sets, { language: named }: SheetOptions, surface: Surface): string[] {
  const { sets, language } = joinSets(file);
  const wanted = LANGUAGE_CODES.find((code) => code === named) ?? language;
  const used = `so the sheet's own words are in ${nameOf(wordedIn(wanted))}.`;
  if (wordedIn(wanted) !== wanted) {
    const way = about(surface, "instructions", (control) => `To write your own, use ${control}.`);
    return [`There is no ${nameOf(wanted)} wording, ${used}${way}`];
  }
  const all = [...new Set(sets.map((set) => nameOf(set.language)))];
  const way = about(surface, "language", (control) => `To choose, use ${control}.`);
  return named || all.length === 1 ? [] : [`The sets are in ${series(all, "and")}, ${used}${way}`];
}
