// Every pair of well-known four-letter words has a number, and belongs to the day of the cycle that its
// number gives. A day takes the first of its own pairs that makes a good puzzle. So no two days of a
// cycle share a pair, and no day needs to know about any other.
import { expectInteger, expectObject } from "../expect.js";
import { dateOf, dayOf, today } from "./dates.js";
import { type Draft, puzzleOf } from "./maker.js";
import { ParMaker } from "./par-maker.js";
import { Pool } from "./pool.js";
import { Random } from "./random.js";
import { cannotMeet, MAX_PUZZLES, requestOf } from "./request.js";
import type { DailyOptions, PuzzleFile } from "./types.js";

const SEED = "daily";
/** In days: a little over ten years. */
const CYCLE = 3700;
const [FEWEST_MOVES, MOST_MOVES] = [4, 6];

function draftOf(day: number, pool: Pool, words: readonly number[], maker: ParMaker): Draft {
  const widest = Math.floor((words.length - 1) / 2);
  const pairs = words.length * widest;
  for (let pair = ((day % CYCLE) + CYCLE) % CYCLE; pair < pairs; pair += CYCLE) {
    // Around a circle of the words, a pair is a place and a gap of less than half the circle.
    const place = pair % words.length;
    const gap = widest - Math.floor(pair / words.length);
    const draft = maker.draft(
      pool,
      words[place] as number,
      words[(place + gap) % words.length] as number,
      pool.weights,
    );
    if (draft && draft.par >= FEWEST_MOVES && draft.par <= MOST_MOVES) return draft;
  }
  throw cannotMeet(`the built-in words give no puzzle for ${dateOf(day)}.`);
}

/** The daily puzzle: one for each calendar date, the same everywhere, with no pair twice in ten years. */
export function daily(options: DailyOptions = {}): PuzzleFile {
  const first = dayOf(expectObject("options", options).date ?? today());
  const days = expectInteger(
    "days",
    options.days ?? 1,
    1,
    Math.min(MAX_PUZZLES, dayOf("9999-12-31") - first + 1),
  );
  const request = requestOf({ seed: SEED });
  const pool = Pool.of(request, 4);
  const words = new Random(SEED).shuffled(pool.ids);
  const maker = new ParMaker(request);
  const puzzles = Array.from({ length: days }, (_, i) => ({
    date: dateOf(first + i),
    ...puzzleOf(draftOf(first + i, pool, words, maker)),
  }));
  return { format: "word-ladder-puzzles", version: 1, seed: SEED, puzzles };
}
