import { WordLadderError } from "../errors/index.js";

/** The exit statuses. */
export const DONE = 0;
export const NO = 1;
export const MISUSE = 2;
export const GAVE_UP = 3;

/** A fault in how the command was used, in the command's own words. */
export function misuse(message: string): WordLadderError {
  return new WordLadderError("invalid-argument", message);
}
