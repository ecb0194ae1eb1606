/** A word with what a list says about it. */
export interface Entry {
  word: string;
  /** How often the word is used. Higher is more familiar; the unit does not matter. */
  count?: number;
  /** A definition, for hints and puzzles. */
  clue?: string;
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** One entry for a word that is listed twice. It does not depend on which came first. */
export function mergeEntries(a: Entry, b: Entry): Entry {
  const merged = { ...a, ...b };
  if (a.count !== undefined && b.count !== undefined) merged.count = Math.max(a.count, b.count);
  if (a.clue !== undefined && b.clue !== undefined) merged.clue = [a.clue, b.clue].sort()[0];
  return merged;
}

/** An entry without the fields that say nothing. */
export function entryOf(word: string, count: number | undefined, clue: string | undefined): Entry {
  const entry: Entry = { word };
  if (count !== undefined) entry.count = count;
  if (clue) entry.clue = clue;
  return entry;
}
