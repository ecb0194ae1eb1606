// All of word-ladder/sheet but the PDF, which needs Node.
export {
  /** @deprecated */ PAPERS,
  type Paper,
  /** @deprecated */ puzzleFileText,
  type SheetOptions,
  /** @deprecated */ type SheetParts,
  /** @deprecated */ SUPPORTS,
  type Support,
  sheetCsv,
  sheetHtml,
  /** @deprecated */ sheetParts,
  /** @deprecated */ soundBoxes,
  /** @deprecated */ USUAL_PUZZLES,
} from "../sheet/browser.js";
