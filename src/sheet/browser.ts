// All of word-ladder/sheet but the PDF, which needs Node.
export { sheetCsv } from "./csv.js";
export { type SheetParts, sheetHtml, sheetParts } from "./html.js";
export { puzzleFileText } from "./json.js";
export type { SheetOptions } from "./model.js";
export { PAPERS, type Paper, USUAL_PUZZLES } from "./paper.js";
