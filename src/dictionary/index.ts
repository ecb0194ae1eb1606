export { type MoveKind, RULES, type Rule } from "../graph/moves.js";
export * from "../languages/sounds.js";
export * from "./dictionary.js";
export * from "./questions/describe-move.js";
export * from "./questions/fill.js";
export * from "./questions/order.js";
export type * from "./types.js";
export * from "./words/built-in-lexicon.js";
export * from "./words/lexicon.js";
