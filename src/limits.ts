export const MAX_BYTES = 256 * 1024 * 1024;
export const MAX_WORDS = 10_000_000;
export const MAX_LETTERS = 1000;
export const MAX_DEPTH = 64;
export const MAX_CELLS = 30_000_000;
export const MAX_LADDERS = 1_000_000;
