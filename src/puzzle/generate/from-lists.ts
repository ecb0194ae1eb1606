import type { WordList } from "../../wordlist/read.js";
import type { AnySet } from "../file/write.js";
import { OPTION_NAMES, optionOf } from "../options.js";
import type { AnyOptions } from "../types.js";
import { generate } from "./generate.js";
/** The spelling lists of a request, as they were read from files or text. */
export type SpellingLists = Partial<Record<"include" | "practice", readonly WordList[]>>;

/** As `generate`, for a person's request. What was skipped in the lists is named in the set. */
export function generateFromLists(given: AnyOptions, lists: SpellingLists, usualSize: number): AnySet {
  const [include, practice] = [lists.include, lists.practice].map((each) =>
    each?.flatMap((list) => list.entries),
  );
  const options = { ...given, include, practice };
  const isSized = OPTION_NAMES.some((name) => optionOf(name).sizesSet && options[name]);
  const file = generate({ ...options, puzzles: options.puzzles ?? (isSized ? undefined : usualSize) });
  const skipped = (lists.include ?? lists.practice ?? [])
    .flatMap((list) => [...list.skipped.entries, ...list.names.entries])
    .map(({ text }) => text);
  if (file.unused && skipped.length > 0) file.unused.skipped = [...(file.unused.skipped ?? []), ...skipped];
  return file;
}
