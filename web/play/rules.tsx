import type { JSX } from "preact";
import { KEEPS_FOCUS } from "../parts/fields.js";
import { progress } from "../state/stores.js";

const TEXT = (
  <ul>
    <li>Change one letter at a time, through real words. Par is the fewest moves.</li>
    <li>Solve each daily puzzle on its day to grow your streak.</li>
    <li>In a shared result, 🟩 is a move closer, 🔸 a detour and 💡 a hint.</li>
  </ul>
);

/** Open on a `first` visit, and folded away after. */
export function Rules({ first = false }: { first?: boolean }): JSX.Element {
  return first ? (
    <section class="banner rules first" aria-label="How to play">
      {TEXT}
      <button
        {...KEEPS_FOCUS}
        class="small"
        onClick={() => progress.update((saved) => ({ ...saved, knowsRules: true }))}
      >
        Got it
      </button>
    </section>
  ) : (
    <details class="options rules">
      <summary>How to play</summary>
      {TEXT}
    </details>
  );
}
