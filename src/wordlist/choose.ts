import { WordLadderError } from "../errors.js";
import { quote, series } from "../text.js";

/** A column of a table, or one of several arrays in a file. */
export interface Candidate {
  /** Empty if it has none. */
  name: string;
  /** Counted from 1. */
  number: number;
  /** Its first entry, to tell it by. */
  example: string;
}

export const labelOf = ({ name, number }: Candidate): string => name || String(number);

function listed(candidates: readonly Candidate[]): string {
  const names = candidates.map(({ name, number, example }) =>
    name ? quote(name) : `${number}, which starts with ${quote(example)}`,
  );
  return series(names, "or", 8);
}

/** The candidate that `--column` names or numbers. */
export function chosen<T extends Candidate>(all: readonly T[], column: string | number): T {
  const wanted = String(column).trim().toLowerCase();
  const found =
    all.find(({ name }) => typeof column === "string" && name.toLowerCase() === wanted) ??
    all.find(({ number }) => String(number) === wanted);
  if (found) return found;
  const message = `there is no column ${quote(String(column))}. Choose ${listed(all)} with --column.`;
  throw new WordLadderError("invalid-argument", message, all.map(labelOf));
}

export function ambiguous(
  what: "column" | "array",
  candidates: readonly Candidate[],
  more = "",
): WordLadderError {
  const message = `cannot tell which ${what} holds the words (${listed(candidates)}). Choose one with --column${more}.`;
  return new WordLadderError("ambiguous-input", message, candidates.map(labelOf));
}
