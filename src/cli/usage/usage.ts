import { type Flag, list, toggle } from "../flags/flag.js";
/** A command, as its help tells it. */
export interface Usage {
  /** Its arguments, as commander writes them. */
  args?: string;
  summary: string;
  users: "players" | "teachers" | "puzzle setters" | "programmers";
  /** What follows the command's name, in each example. */
  examples: string[];
  /** Whether an argument may begin with dashes, which are blanks. */
  takesDashes?: true;
  flags: Record<string, Flag>;
}

export const json = toggle("print JSON");
export const avoid = list("words to leave out");
