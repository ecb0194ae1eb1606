import { WordLadderError } from "../errors.js";
import { plural } from "../text.js";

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
    if (this.spent <= this.#until) return;
    throw new WordLadderError(
      "gave-up",
      `gave up after ${plural(this.steps, "step")}. Ask for fewer moves or via words, or raise the budget.`,
    );
  }

  /** Allows `steps` more from here, whatever was left. */
  renew(steps = this.steps): void {
    this.#until = this.spent + steps;
  }
}
