import { WordLadderError } from "../errors.js";
import { printable } from "../text.js";

export function unreadable(message: string): WordLadderError {
  return new WordLadderError("unreadable-input", message);
}

/** Runs a reader, and puts the file's name before the message of any fault that it finds. */
export async function inFile<T>(name: string | undefined, read: () => Promise<T> | T): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!name || !(error instanceof WordLadderError)) throw error;
    throw new WordLadderError(error.code, `${printable(name)}: ${error.message}`, error.choices);
  }
}
