import {
  ARGUMENT_FAULTS,
  type ErrorDetail,
  type Family,
  faultInWords,
  INPUT_FAULTS,
  LIMIT_FAULTS,
  PRINTING_FAULTS,
  PUZZLE_FAULTS,
  SHORTFALL_FAULTS,
  type Surface,
  type WordLadderError,
} from "../errors/index.js";
import { printable } from "../text.js";

type Fault = Exclude<ErrorDetail, { kind: "other" }>;

/** An error's cause and its way out, naming only the controls that `surface` has. */
export function errorInWords(
  { detail, message }: Pick<WordLadderError, "detail" | "message">,
  surface: Surface,
): string {
  if (detail.kind === "other") return message;
  const faults = {
    ...ARGUMENT_FAULTS,
    ...INPUT_FAULTS,
    ...LIMIT_FAULTS,
    ...PRINTING_FAULTS,
    ...PUZZLE_FAULTS,
    ...SHORTFALL_FAULTS,
  } as Family<Fault>;
  const words = faultInWords(faults, detail, surface);
  return detail.file === undefined ? words : `${printable(detail.file)}: ${words}`;
}
