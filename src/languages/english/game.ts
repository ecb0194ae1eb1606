import { plural } from "../../text.js";

const OUTCOMES = { won: "Solved in", "gave-up": "Gave up after", playing: "So far" };

/** The head of a shared result. A game that counts `mistakes` has no par to tell. */
export function resultInWords(
  name: string,
  moves: number,
  {
    status,
    par,
    mistakes,
    hints,
  }: { status: keyof typeof OUTCOMES; par: number; mistakes?: number; hints: number },
): string {
  const score = mistakes === undefined ? ` (par ${par})` : `, ${plural(mistakes, "mistake")}`;
  return `Word ladder ${name}\n${OUTCOMES[status]} ${plural(moves, "move")}${score}${hints > 0 ? `, ${plural(hints, "hint")}` : ""}`;
}
