export { daily } from "./daily.js";
export { isDate, streak, today } from "./dates.js";
export { DIFFICULTIES } from "./difficulty.js";
export { Game, type GameOptions, type GameStart, type GameState } from "./game.js";
export { generate } from "./generate.js";
export { readPuzzleFile } from "./read-file.js";
export { freshSeed } from "./seeds.js";
export type * from "./types.js";
