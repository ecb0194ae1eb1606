import { printable } from "../text.js";
import { LIBRARY, type Surface } from "./advice.js";
import type { ArgumentFault } from "./arguments.js";
import type { InputFault } from "./input.js";
import type { LimitFault } from "./limits.js";
import type { PrintingFault } from "./printing.js";
import type { PuzzleFault } from "./puzzles.js";
import type { ShortfallFault } from "./shortfalls.js";

/** What went wrong. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | "invalid-argument"
  | "conflicting-options"
  | "limit-exceeded"
  | "gave-up"
  | "unreadable-input"
  | "ambiguous-input"
  | "empty-input"
  | "newer-version"
  | "cannot-meet-request";

/** The cause of an error, as data. `other` is that of an error that a caller made. */
export type ErrorDetail = (
  | ArgumentFault
  | InputFault
  | LimitFault
  | PrintingFault
  | PuzzleFault
  | ShortfallFault
  | { kind: "other" }
) & {
  /** The name of the file that was being read. */
  file?: string;
};

/** The one error that this package throws. Its message names the cause and the way out. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  /** The kind of fault, for programs to act on. */
  readonly code: ErrorCode;
  /** For `ambiguous-input`: the values of the `column` option that would settle it. */
  readonly choices: readonly string[];
  /** `errorInWords`, of `word-ladder/phrases`, words this for the controls of your own program. */
  readonly detail: ErrorDetail;

  constructor(
    code: ErrorCode,
    message: string,
    choices: readonly string[] = [],
    detail: ErrorDetail = { kind: "other" },
  ) {
    super(message);
    this.code = code;
    this.choices = choices;
    this.detail = detail;
  }
}

/** For each kind of fault in a family: its code, and how it is worded. */
export type Family<Fault extends { kind: string }> = {
  [Kind in Fault["kind"]]: [ErrorCode, (fault: Fault & { kind: Kind }, surface: Surface) => string];
};

export function faultInWords<Fault extends ErrorDetail>(
  family: Family<Fault>,
  fault: Fault,
  surface: Surface,
): string {
  const [, inWords] = family[fault.kind as Fault["kind"]];
  return inWords(fault, surface);
}

export function errorOf<Fault extends ErrorDetail>(
  family: Family<Fault>,
  fault: Fault,
  choices?: readonly string[],
): WordLadderError {
  const [code] = family[fault.kind as Fault["kind"]];
  return new WordLadderError(code, faultInWords(family, fault, LIBRARY), choices, fault);
}

/** Whether something caught is our error, with this code. */
export function hasCode(error: unknown, code: ErrorCode): error is WordLadderError {
  return error instanceof WordLadderError && error.code === code;
}

/** Runs a reader, and names the file in any fault that it finds. */
export async function inFile<T>(file: string | undefined, read: () => Promise<T> | T): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!file || !(error instanceof WordLadderError)) throw error;
    const { code, message, choices, detail } = error;
    throw new WordLadderError(code, `${printable(file)}: ${message}`, choices, { ...detail, file });
  }
}
