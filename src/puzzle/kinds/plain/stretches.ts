// The stretches of ladder that a solver has met, and would notice again sooner than a single word.

/** The same in either direction. */
const keyOf = (words: readonly string[]): string =>
  ((words[0] ?? "") < (words.at(-1) ?? "") ? words : words.toReversed()).join("\n");

const runsOf = (ladder: readonly string[], length: number): string[] =>
  ladder.slice(length - 1).map((_, i) => keyOf(ladder.slice(i, i + length)));

export class Stretches {
  readonly #moves = new Map<string, number>();
  readonly #threes = new Set<string>();

  add(ladder: readonly string[]): void {
    for (const move of runsOf(ladder, 2)) this.#moves.set(move, (this.#moves.get(move) ?? 0) + 1);
    for (const three of runsOf(ladder, 3)) this.#threes.add(three);
  }

  /** How often its most used move has come. */
  usesOf(ladder: readonly string[]): number {
    return Math.max(0, ...runsOf(ladder, 2).map((move) => this.#moves.get(move) ?? 0));
  }

  /** Whether it has three words in a row, or both its blanks, in common with an earlier ladder. */
  echoes(ladder: readonly string[]): boolean {
    if (this.#threes.size === 0) return false;
    return (
      runsOf(ladder, 3).some((three) => this.#threes.has(three)) ||
      (ladder.length === 4 && this.usesOf(ladder.slice(1, -1)) > 0)
    );
  }
}
