// A request flows one way: it is checked, its kind of puzzle finds candidates and chooses, and those become a file.
import { puzzleError, type Shortfall } from "../errors/puzzles.js";
import { fileOf, type Made } from "./file.js";
import { withFixes } from "./fixes.js";
import { atPar } from "./kinds/at-par.js";
import { guided } from "./kinds/guided.js";
import { type WordsByLength, wordsFor } from "./puzzle-words.js";
import { Random } from "./random.js";
import { type Request, requestOf } from "./request.js";
import type { GenerateOptions, PuzzleFile } from "./types.js";

/** A kind of puzzle: one file of `kinds/`. */
type Kind = (request: Request, wordsOf: WordsByLength, random: Random) => Made | Shortfall;

const kindOf = (request: Request): Kind => (request.guided ? guided : atPar);

/** The set from the oldest of the request's editions that can meet it, or else what the newest lacks. */
function attempt(request: Request): PuzzleFile | Shortfall {
  const [edition = 1, ...later] = request.editions;
  const made = kindOf(request)(request, wordsFor(request, edition), new Random(request.seed));
  if ("puzzles" in made) return fileOf(request, edition, made);
  return later.length > 0 ? attempt({ ...request, editions: later }) : made;
}

/**
 * A set of puzzles that can be printed without checking: well-known words, clues, and a true par.
 * It never returns fewer than asked for: it throws `cannot-meet-request`, and says what is possible.
 *
 * @example generate({ dictionary, puzzles: 20, difficulty: "easy", seed: "class-4b" })
 */
export function generate(options: GenerateOptions): PuzzleFile {
  const request = requestOf(options);
  const result = attempt(request);
  if ("puzzles" in result) return result;
  throw puzzleError(withFixes(result, request, attempt));
}
