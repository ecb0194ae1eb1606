export * from "./advice.js";
export * from "./error.js";
