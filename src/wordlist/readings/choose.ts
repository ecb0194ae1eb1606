import { type Candidate, inputError } from "../../errors/index.js";

const plain = (all: readonly Candidate[]): Candidate[] =>
  all.map(({ name, number, example }) => ({ name, number, example }));

/** The candidate that the `column` option names or numbers. */
export function chosen<T extends Candidate>(all: readonly T[], column: string | number): T {
  const wanted = String(column).trim().toLowerCase();
  const found =
    all.find(({ name }) => typeof column === "string" && name.toLowerCase() === wanted) ??
    all.find(({ number }) => String(number) === wanted);
  if (found) return found;
  throw inputError({ kind: "no-such-column", column: String(column), candidates: plain(all) });
}

export function ambiguous(of: "column" | "array", candidates: readonly Candidate[], grid = false): Error {
  return inputError({ kind: "ambiguous-column", of, candidates: plain(candidates), grid });
}
