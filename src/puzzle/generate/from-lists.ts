import { hasCode } from "../../errors/index.js";
import type { WordList } from "../../wordlist/read.js";
import type { AnySet } from "../file/write.js";
import { OPTION_NAMES, optionOf } from "../options.js";
import type { AnyOptions } from "../types.js";
import { generate } from "./generate.js";
/** The spelling lists of a request, as they were read from files or text. */
export type SpellingLists = Partial<Record<"include" | "practice", readonly WordList[]>>;

/** A theme has only so many pairs. Where no number was asked for, all of those will do. */
function upTo(puzzles: number, options: AnyOptions): AnySet {
  try {
    return generate({ ...options, puzzles });
  } catch (error) {
    const detail = hasCode(error, "cannot-meet-request") && error.detail;
    const found = options.theme && detail && detail.kind === "too-few-puzzles" && detail.found;
    if (!found) throw error;
    const file = generate({ ...options, puzzles: found });
    return { ...file, caveats: [...(file.caveats ?? []), { kind: "fewer-puzzles", asked: puzzles }] };
  }
}

/** As `generate`, for a person's request. What was skipped in the lists is named in the set. */
export function generateFromLists(given: AnyOptions, lists: SpellingLists, usualSize: number): AnySet {
  const [include, practice] = [lists.include, lists.practice].map((each) =>
    each?.flatMap((list) => list.entries),
  );
  const options = { ...given, include, practice };
  const isSized = OPTION_NAMES.some((name) => optionOf(name).sizesSet && options[name]);
  const file = options.puzzles || isSized ? generate(options) : upTo(usualSize, options);
  const skipped = (lists.include ?? lists.practice ?? [])
    .flatMap((list) => [...list.skipped.entries, ...list.names.entries])
    .map(({ text }) => text);
  if (file.unused && skipped.length > 0) file.unused.skipped = [...(file.unused.skipped ?? []), ...skipped];
  return file;
}
