import type { Surface } from "../errors/advice.js";
import { ARGUMENT_FAULTS } from "../errors/arguments.js";
import { type ErrorDetail, type Family, faultInWords, type WordLadderError } from "../errors/error.js";
import { INPUT_FAULTS } from "../errors/input.js";
import { PUZZLE_FAULTS } from "../errors/puzzles.js";
import { printable } from "../text.js";

type Fault = Exclude<ErrorDetail, { kind: "other" }>;

/** An error's cause and its way out, naming only the controls that `surface` has. */
export function errorInWords(
  { detail, message }: Pick<WordLadderError, "detail" | "message">,
  surface: Surface,
): string {
  if (detail.kind === "other") return message;
  const faults = { ...ARGUMENT_FAULTS, ...INPUT_FAULTS, ...PUZZLE_FAULTS } as Family<Fault>;
  const words = faultInWords(faults, detail, surface);
  return detail.file === undefined ? words : `${printable(detail.file)}: ${words}`;
}
