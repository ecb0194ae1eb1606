export { daily } from "./daily.js";
export { streak } from "./dates.js";
export { readPuzzleFile } from "./file.js";
export { Game, type GameOptions, type GameState } from "./game.js";
export { generate } from "./generate.js";
export type * from "./types.js";
