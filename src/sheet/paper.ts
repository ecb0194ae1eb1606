export const PAPERS = ["a4", "letter"] as const;

export type Paper = (typeof PAPERS)[number];

/** The puzzles on a sheet, unless the teacher says how many. */
export const USUAL_PUZZLES = 6;
