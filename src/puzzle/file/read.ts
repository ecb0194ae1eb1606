import { hasCode, inFile, inputError } from "../../errors/index.js";
import { checkJsonSize, parseJson } from "../../wordlist/containers/json.js";
import { open } from "../../wordlist/containers/open.js";
import type { AnyPuzzle, Puzzle, PuzzleFile } from "../types.js";
import { checkFile } from "./check.js";

/** `open` refuses a PDF with advice for a word list, to save it as text. That would not make it a puzzle file. */
function asPuzzleFault(error: unknown): never {
  throw hasCode(error, "unreadable-input") && error.detail.kind === "unsupported-file"
    ? inputError({ kind: "not-a-puzzle-file" })
    : error;
}

/** Reads and validates a puzzle file. A fault names the puzzle and the field; a newer version is refused.
 * A file of version 2 may hold any kind of puzzle: ask for `readPuzzleFile<AnyPuzzle>`. */
export function readPuzzleFile<Kind extends AnyPuzzle = Puzzle>(
  bytes: Uint8Array | ArrayBuffer | string,
  options: { name?: string } = {},
): Promise<PuzzleFile<Kind>> {
  return inFile(options.name, async () => {
    const text = (await open(bytes).catch(asPuzzleFault)).text.trim();
    checkJsonSize(text);
    const file = parseJson(text);
    if (file === undefined && text.startsWith("{")) throw inputError({ kind: "damaged-file", type: "json" });
    return (await checkFile(file)) as PuzzleFile<Kind>;
  });
}
