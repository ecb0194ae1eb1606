// Results and errors in words, for people.
export { advice, type Fix, type Setting, type Surface } from "../errors/advice.js";
export { capitalized, plural, printable, quote, series } from "../text.js";
export { chainProblemInWords, stepInWords } from "./clued.js";
export { errorInWords } from "./errors.js";
export { caveatsInWords, printedIn, waysInWords } from "./puzzles.js";
export {
  hintInWords,
  MOVE_NAMES,
  noLadderInWords,
  parInWords,
  problemInWords,
  reasonInWords,
  reviewInWords,
  uniqueInWords,
  unknownInWords,
  widenedInWords,
  winInWords,
} from "./results.js";
