// All of this folder but the PDF, which needs Node.
export { soundBoxes } from "../languages/sounds.js";
export * from "./csv.js";
export * from "./html.js";
export * from "./json.js";
export * from "./ladder.js";
export * from "./options.js";
export * from "./svg.js";
export * from "./wording.js";
