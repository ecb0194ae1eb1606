// A request flows one way: it is checked, its kind of puzzle finds candidates and chooses, and those become a file.
import { puzzleError, type Shortfall } from "../../errors/puzzles.js";
import { fileOf, type Made } from "../file/write.js";
import { ownLadders } from "../kinds/own/generator.js";
import { phonics } from "../kinds/phonics/chains.js";
import { atPar } from "../kinds/plain/at-par.js";
import { guided } from "../kinds/plain/guided.js";
import { practice } from "../kinds/practice/ladders.js";
import { theme } from "../kinds/theme/generator.js";
import type { AnyOptions, AnyPuzzle, GenerateOptions, PuzzleFile, PuzzlesFor } from "../types.js";
import { withFixes } from "./fixes.js";
import { Random } from "./random.js";
import { type Request, requestOf } from "./request.js";

/** A kind of puzzle: one file of `kinds/`. */
type Kind = (request: Request, edition: number, random: Random) => Made | Shortfall;

function kindOf(request: Request): Kind {
  if (request.practice) return practice;
  if (request.phonics) return phonics;
  if (request.ladders) return ownLadders;
  if (request.themes) return theme;
  return request.guided ? guided : atPar;
}

/** The set from the oldest of the request's editions that can meet it, or else what the newest lacks. */
function attempt(request: Request): PuzzleFile<AnyPuzzle> | Shortfall {
  const [edition = 1, ...later] = request.editions;
  const made = kindOf(request)(request, edition, new Random(request.seed));
  if ("puzzles" in made) return fileOf(request, edition, made);
  return later.length > 0 ? attempt({ ...request, editions: later }) : made;
}

/**
 * A set of puzzles that can be printed without checking: well-known words, clues, and a true par.
 * It never returns fewer than asked for: it throws `cannot-meet-request`, and says what is possible.
 *
 * @example generate({ dictionary, puzzles: 20, difficulty: "easy", seed: "class-4b" })
 */
export function generate<Options extends AnyOptions>(options: Options): PuzzleFile<PuzzlesFor<Options>>;
export function generate(options: GenerateOptions): PuzzleFile;
export function generate(options: AnyOptions): PuzzleFile<AnyPuzzle> {
  const request = requestOf(options);
  const result = attempt(request);
  if ("puzzles" in result) return result;
  throw puzzleError(withFixes(result, request, attempt));
}
