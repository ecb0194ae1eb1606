import { argumentError, hasCode } from "../errors/index.js";

export const DEFAULT_BUDGET = 20_000_000;

/** Counts the steps of a search that may be exponential. Steps, unlike time, are the same everywhere. */
export class Budget {
  spent = 0;
  #until: number;

  constructor(readonly steps: number) {
    this.#until = steps;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.#until) throw argumentError({ kind: "budget-spent", steps: this.steps });
  }

  /** Allows `steps` more from here, whatever was left. */
  renew(steps = this.steps): void {
    this.#until = this.spent + steps;
  }
}

/** What a search returns, or undefined if it spends its budget. */
export function unlessSpent<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if (hasCode(error, "gave-up")) return undefined;
    throw error;
  }
}
