export { sheetPdf } from "../sheet/index.js";
export * from "./sheet-browser.js";
