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

/** The one error that this package throws. Its message names the cause and the way out. */
export class WordLadderError extends Error {
  override readonly name = "WordLadderError";
  /** The kind of fault, for programs to act on. */
  readonly code: ErrorCode;
  /** For `ambiguous-input`: the values of the `column` option that would settle it. */
  readonly choices: readonly string[];

  constructor(code: ErrorCode, message: string, choices: readonly string[] = []) {
    super(message);
    this.code = code;
    this.choices = choices;
  }
}

/** Whether something caught is our error, with this code. */
export function hasCode(error: unknown, code: ErrorCode): error is WordLadderError {
  return error instanceof WordLadderError && error.code === code;
}
