// Fills a set that runs from easy to hard, as a book does. Each difficulty has an equal share where the words allow,
// its ladders are longer than those of the one before, and a word comes again only as often as it must.

import { remembered } from "../../../dictionary/index.js";
import { DIFFICULTIES } from "../../difficulty.js";
import type { PuzzleWords } from "../../generate/puzzle-words.js";
import type { Request } from "../../generate/request.js";
import { puzzleLengths } from "../../generate/word-pool.js";
import type { Difficulty } from "../../types.js";
import { type Candidates, candidatesFor, type Search } from "./candidates.js";
import type { Draft } from "./maker.js";
import { pluralsInARow, type Selection } from "./selection.js";
import { Stretches } from "./stretches.js";

/** The fewest and the most moves. By the measure of difficulty, an easy ladder has no more moves than its words have letters. */
const MOVES: Record<"atPar" | "guided", Record<Difficulty, [number, number]>> = {
  atPar: { easy: [4, 5], medium: [5, 6], hard: [6, 9] },
  guided: { easy: [6, 7], medium: [8, 9], hard: [10, 12] },
};
const USUAL_LETTERS = [4, 5];

/** At first a word may come once in so many puzzles, or twice in all. Each round that falls short allows more. */
const PUZZLES_FOR_A_USE = 50;
const GROWTH = 1.25;
/** A solver notices the same two rungs again much sooner than the same word. */
const WEAR_OF_A_MOVE = 3;
/**
 * The round from which a set takes other lengths of word, ladders that are one move short, plurals in a row,
 * a dictionary's definitions for clues, unequal shares, and a ladder that is much like another.
 */
const ROUNDS = { otherLetters: 3, shorter: 3, plurals: 4, definitions: 4, unequal: 4, echoes: 10 };
/** A larger set runs out of long ladders that share no three words. It had better share some than be made of short ones. */
const MOST_UNLIKE = 700;
/** How many drafts are looked at for one whose words are fresh enough. */
const PATIENCE = 200;

/** The puzzles of one difficulty, one length of word and one number of moves. */
interface Source {
  request: Request;
  firstRound: number;
  candidates?: Candidates;
  isDry?: boolean;
}

const ladderOf = ({ words, ids }: Draft): string[] => words.index.wordsOf(ids);

function sourcesFor(request: Request, difficulty: Difficulty): Source[] {
  const [fewest, most] = MOVES[request.guided ? "guided" : "atPar"][difficulty];
  const lengths =
    request.letters || request.end
      ? [request.letters]
      : [...new Set([...USUAL_LETTERS, ...puzzleLengths(request.dictionary).slice(0, 5)])];
  const allMoves = request.moves ? [request.moves] : Array.from({ length: most - 1 }, (_, i) => i + 2);
  return allMoves.flatMap((moves) =>
    lengths.map((letters, i) => ({
      request: { ...request, difficulty, moves, letters },
      firstRound:
        (request.moves ? 0 : ROUNDS.shorter * Math.max(0, fewest - moves) ** 2) +
        (i < USUAL_LETTERS.length ? 0 : ROUNDS.otherLetters),
    })),
  );
}

/** Adds puzzles until the set has `total`, or the words have no more. `tries` drafts are compared for each. */
export function addGraded(
  request: Request,
  searchFor: (request: Request) => Search,
  selection: Selection,
  total: number,
  tries: number,
): void {
  const levels = request.difficulty ? [request.difficulty] : DIFFICULTIES;
  const sources = levels.flatMap((level) => sourcesFor(request, level));
  const share = (total - selection.drafts.length) / levels.length;

  // A wider vocabulary asks for words that have only a definition, and some lists have no clues at all.
  const hasClues = remembered(
    ({ ids, pool }: PuzzleWords) => !request.vocabulary && ids.some((id) => pool.childClue(id)),
  );
  const isWellClued = ({ words, ids }: Draft): boolean =>
    !hasClues(words) || ids.slice(1, -1).every((id) => words.pool.childClue(id));

  const met = new Stretches();
  for (const draft of selection.drafts) met.add(ladderOf(draft));

  /** How often the set has used the most used of a ladder's words or moves, except the end that all share. */
  function wearOf(ladder: readonly string[]): number {
    const words = ladder.filter((word) => word !== request.end);
    return Math.max(WEAR_OF_A_MOVE * met.usesOf(words), ...words.map((word) => selection.usesOf(word)));
  }

  function* freshDrafts(source: Source, round: number): Generator<Draft, void> {
    const uses = Math.round(Math.max(2, Math.ceil(total / PUZZLES_FOR_A_USE)) * GROWTH ** round);
    const mayEcho = round >= (total > MOST_UNLIKE ? 1 : ROUNDS.echoes);
    source.candidates ??= candidatesFor(searchFor(source.request), Math.ceil(share));
    let seen = 0;
    for (const draft of source.candidates.drafts()) {
      const ladder = ladderOf(draft);
      const isFresh =
        wearOf(ladder) < uses &&
        (round >= ROUNDS.definitions || isWellClued(draft)) &&
        (round >= ROUNDS.plurals || pluralsInARow(ladder, draft.words) === 0) &&
        (mayEcho || !(met.echoes(ladder) || selection.echoesEarlier(ladder)));
      if (isFresh) yield draft;
      if (++seen === PATIENCE) return;
    }
    source.isDry = seen === 0;
  }

  // The sources take turns, and one that has nothing fresh rests until the next round.
  const taken = levels.map(() => 0);
  for (let round = 0; selection.drafts.length < total && sources.some(({ isDry }) => !isDry); round++) {
    const most = share * GROWTH ** Math.max(0, round + 1 - ROUNDS.unequal);
    const awake = sources.filter(({ firstRound, isDry }) => firstRound <= round && !isDry);
    for (let source = awake.shift(); source && selection.drafts.length < total; source = awake.shift()) {
      const level = levels.indexOf(source.request.difficulty as Difficulty);
      const [had = 0, room] = [taken[level], Math.ceil(most * (level + 1)) - Math.ceil(most * level)];
      const draft = had < room && selection.best(freshDrafts(source, round), tries);
      if (!draft) continue;
      selection.add(draft);
      met.add(ladderOf(draft));
      taken[level] = had + 1;
      awake.push(source);
    }
  }
}
