export * from "./answers.js";
export * from "./collector.js";
export type { Format } from "./containers/document.js";
export * from "./containers/open.js";
export * from "./entry.js";
export * from "./ladder-text.js";
export * from "./pairs.js";
export * from "./read.js";
export * from "./split.js";
