// All of word-ladder/sheet but the PDF, which needs Node.
export { sheetCsv } from "./csv.js";
export { type SheetParts, sheetHtml, sheetParts } from "./html.js";
export { puzzleFileText } from "./json.js";
export { soundBoxes } from "./ladder.js";
export { PAPERS, type Paper, type SheetOptions, SUPPORTS, type Support, USUAL_PUZZLES } from "./options.js";
