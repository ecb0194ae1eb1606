export const RULES = ["resize", "swap", "anagram"] as const;

/**
 * A further kind of move: `resize` adds or drops a letter, `swap` exchanges two adjacent letters,
 * and `anagram` rearranges them. Changing one letter is always allowed.
 */
export type Rule = (typeof RULES)[number];

/** What a move does to a word. */
export type MoveKind = "change" | "add" | "drop" | "swap" | "anagram";

type Letters = ArrayLike<string> | ArrayLike<number>;

/** The index of the first letter that differs, or the shorter length. */
export function firstDifference(a: Letters, b: Letters): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i;
}

function sameFrom(a: Letters, i: number, b: Letters, j: number): boolean {
  for (let k = 0; i + k < a.length; k++) if (a[i + k] !== b[j + k]) return false;
  return true;
}

export function sameLetters(a: Letters, b: Letters): boolean {
  return sameFrom(Array.from<unknown>(a).sort() as Letters, 0, Array.from<unknown>(b).sort() as Letters, 0);
}

/** The single move that turns `a` into `b` under these rules, if there is one. */
export function moveBetween(a: Letters, b: Letters, rules: readonly Rule[]): MoveKind | undefined {
  const i = firstDifference(a, b);
  if (a.length !== b.length) {
    if (!rules.includes("resize")) return undefined;
    if (b.length === a.length + 1) return sameFrom(a, i, b, i + 1) ? "add" : undefined;
    return a.length === b.length + 1 && sameFrom(a, i + 1, b, i) ? "drop" : undefined;
  }
  if (i === a.length) return undefined;
  if (sameFrom(a, i + 1, b, i + 1)) return "change";
  if (rules.includes("swap") && a[i] === b[i + 1] && a[i + 1] === b[i] && sameFrom(a, i + 2, b, i + 2)) {
    return "swap";
  }
  return rules.includes("anagram") && sameLetters(a, b) ? "anagram" : undefined;
}
