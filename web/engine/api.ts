// What the views may ask. It runs in a worker, so that no list or search can freeze the page.
import { daily } from "../../src/english/puzzle.js";
import { type PuzzleFile, readPuzzleFile } from "../../src/puzzle/index.js";
import { sheetCsv } from "../../src/sheet/browser.js";
import { game } from "./game-view.js";
import { keepLists, readList } from "./lists.js";
import { picture } from "./picture.js";
import { makeSet, replacePuzzle, whoseWords } from "./sets.js";
import { solve } from "./solve.js";

export const api = {
  solve,
  picture,
  daily: (date: string): PuzzleFile => daily({ date }),
  game,
  makeSet,
  replacePuzzle,
  whoseWords,
  openPuzzles: (file: ArrayBuffer | string, name?: string): Promise<PuzzleFile> =>
    readPuzzleFile(file, { name }),
  csv: sheetCsv,
  readList,
  keepLists,
};
