/** A word with what a list says about it. */
export interface Entry {
  word: string;
  /** How often the word is used. Higher is more familiar; the unit does not matter. */
  count?: number;
  /** A definition, for hints and puzzles. */
  clue?: string;
  /** How people write it, where a language's word games spell it otherwise: `père` for `pere`. */
  printed?: string;
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** One entry for a word that is listed twice. It does not depend on which came first. */
export function mergeEntries(a: Entry, b: Entry): Entry {
  const merged = { ...a, ...b };
  if (a.count !== undefined && b.count !== undefined) merged.count = Math.max(a.count, b.count);
  if (a.clue !== undefined && b.clue !== undefined) merged.clue = [a.clue, b.clue].sort()[0];
  // Of "Weg" and "weg", or "côte" and "cote", the one that is spelled as it is compared stands for both.
  if (a.printed && b.printed) merged.printed = [a.printed, b.printed].sort()[1];
  else delete merged.printed;
  return merged;
}

/** An entry without the fields that say nothing. */
export function entryOf(
  word: string,
  count: number | undefined,
  clue: string | undefined,
  printed?: string,
): Entry {
  // A field that is added afterwards takes several times the room.
  const entry: Entry = count === undefined ? { word } : { word, count };
  if (clue) entry.clue = clue;
  if (printed && printed !== word) entry.printed = printed;
  return entry;
}
