import type { Draft, Ends } from "./maker.js";
import type { Pool } from "./pool.js";
import type { Random } from "./random.js";
import type { Selection } from "./selection.js";

interface Offer extends Ends {
  pool: Pool;
  start: number;
}

function remove<T>(items: T[], at: number): void {
  items[at] = items.at(-1) as T;
  items.pop();
}

/** The pairs that are known to exist, to draw from, so that no time goes on guessing pairs until one fits. */
export class Stock {
  /** How many were added. A pair counts twice if both its words were added as starts. */
  pairs = 0;
  /** The starts that have a preferred end. */
  goodStarts = 0;
  readonly #offers: Offer[] = [];

  constructor(
    readonly selection: Selection,
    readonly random: Random,
  ) {}

  add(pool: Pool, start: number): void {
    const offer = { pool, start, ...this.selection.maker.endsFrom(pool, start) };
    const count = offer.preferred.length + offer.others.length;
    this.pairs += count;
    if (offer.preferred.length > 0) this.goodStarts++;
    if (count > 0) this.#offers.push(offer);
  }

  /** Random drafts, for as long as any pair has one. A pair that has none is dropped. */
  *drafts(): Generator<Draft, void> {
    const { maker, request } = this.selection;
    // Only a guided walk can fail on a pair that was offered, and it may fail slowly.
    for (
      let failures = 0;
      this.#offers.length > 0 && !(request.guided && maker.exhausted && failures > 20);
    ) {
      const at = this.random.below(this.#offers.length);
      const { pool, start, preferred, others } = this.#offers[at] as Offer;
      const ends = preferred.length > 0 ? preferred : others;
      const pick = this.random.below(ends.length);
      const draft = this.selection.draft(pool, start, ends[pick] as number);
      if (draft) yield draft;
      else {
        failures++;
        remove(ends, pick);
        if (preferred.length + others.length === 0) remove(this.#offers, at);
      }
    }
  }
}
