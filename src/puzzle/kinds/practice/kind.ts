import type { Kind } from "../index.js";
import { moveOfRun, plainRun } from "../runs.js";
export const practice: Kind = {
  chosenBy: "practice",
  takes: ["puzzles", "avoid"],
  moveOf(from, to) {
    const run = plainRun(from, to);
    return run && moveOfRun(run);
  },
};
