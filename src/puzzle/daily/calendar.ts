// Which pair belongs to which day. No two days of a cycle share one.

import { lexiconOf, once } from "../../dictionary/index.js";
import { puzzleError } from "../../errors/index.js";
import { countLetters } from "../../graph/letters.js";
import { survey } from "../../search/survey.js";
import { difficultyOf, OBSCURE } from "../difficulty.js";
import { lateFlagsFor, withLatestFlags } from "../generate/late-flags.js";
import { type PuzzleWords, type WordsByLength, wordsFor } from "../generate/puzzle-words.js";
import { Random } from "../generate/random.js";
import { type Request, soughtBy } from "../generate/request.js";
import { puzzleLengths } from "../generate/word-pool.js";
import { ParMaker } from "../kinds/plain/at-par.js";
import { type Draft, STEPS } from "../kinds/plain/maker.js";
import { endsKey, pairKey } from "../kinds/plain/selection.js";
import { MAX_MOVES } from "../options.js";

/** In days: a little over ten years. */
export const CYCLE = 3700;
export const YEAR = 365;
const ENDS_FOR_A_START = 10;

export interface Calendar {
  /** After this many days the puzzles come round again. */
  cycle: number;
  draft(day: number): Draft;
}

/** Whether a draft has a word that was flagged after its edition, or is to be avoided. */
type IsWrong = (draft: Draft) => boolean;

export const within = (day: number, cycle: number): number => ((day % cycle) + cycle) % cycle;
const isIdeal = (moves: number): boolean => moves >= 4 && moves <= 6;

/**
 * The calendar of the built-in English words, which are dense enough that a day can be worked out alone. Every pair has a
 * number, and belongs to the day that its number gives. A day takes the first of its own that makes a good puzzle.
 */
function numberedCalendar(
  request: Request,
  wordsOf: WordsByLength,
  isWrong: IsWrong,
  surveyed: () => Calendar | undefined,
): Calendar | undefined {
  const words = wordsOf(4);
  const circle = new Random(request.seed).shuffled(words.ids);
  const maker = new ParMaker(request);
  const widest = Math.floor((circle.length - 1) / 2);
  const draft = (day: number): Draft | undefined => {
    for (let pair = within(day, CYCLE); pair < circle.length * widest; pair += CYCLE) {
      // With the words in a circle, a pair's number gives its first word and the gap to its second. Gaps are under
      // half the circle, so no pair has two numbers.
      const place = pair % circle.length;
      const other = (place + widest - Math.floor(pair / circle.length)) % circle.length;
      const found = maker.draft(words, circle[place] as number, circle[other] as number, words.weights);
      if (found && isIdeal(found.par) && !isWrong(found)) return found;
    }
    return undefined;
  };
  // If words were removed, none of a day's pairs may make a puzzle. That day comes from the other calendar.
  const spare = (day: number): Draft | undefined => surveyed()?.draft(day);
  const first = draft(0) ?? spare(0);
  return first && { cycle: CYCLE, draft: (day) => draft(day) ?? (spare(day) as Draft) };
}

/** What a daily puzzle should be, and then what it may be where a list has too few such. */
const STANDARDS: ((moves: number, weight: number) => boolean)[] = [
  (moves, weight) => isIdeal(moves) && weight < OBSCURE,
  isIdeal,
  (moves) => moves >= 3 && moves <= 8,
  (moves) => moves >= 2,
];

/** With a set number of moves, only the words are left to choose by. */
const standardsFor = (wanted: number | undefined): typeof STANDARDS =>
  wanted ? [(moves, weight) => moves === wanted && weight < OBSCURE, (moves) => moves === wanted] : STANDARDS;

/** Up to a cycle of pairs that meet a standard and the request, with the starts taking turns. */
function pairsFrom(
  words: PuzzleWords,
  starts: readonly number[],
  meets: (typeof STANDARDS)[number],
  random: Random,
): [number, number][] {
  const { request, index } = words;
  const excluded = new Set(request.exclude.map(endsKey));
  const offers: [number, number[]][] = [];
  let [offered, steps] = [0, 0];
  for (const start of starts) {
    // A pair may be offered from both its ends.
    if (offered >= 2 * CYCLE || steps > STEPS) break;
    const ends: number[] = [];
    steps += survey(words.index.graph, start, words.weights, MAX_MOVES, (end, moves, cost, single) => {
      const weight = cost + words.weightOf(start);
      if (!meets(moves, weight)) return;
      if (excluded.size > 0 && excluded.has(pairKey(index.wordOf(start), index.wordOf(end)))) return;
      const { difficulty } = request;
      if (
        !difficulty ||
        difficulty === difficultyOf({ moves, single, weight, differing: words.differing(start, end) })
      )
        ends.push(end);
    });
    offers.push([start, random.shuffled(ends)]);
    offered += Math.min(ends.length, ENDS_FOR_A_START);
  }
  const pairs = new Map<string, [number, number]>();
  for (
    let left = offers;
    left.length > 0 && pairs.size < CYCLE;
    left = left.filter(([, ends]) => ends.length > 0)
  ) {
    for (const [start, ends] of left) {
      const end = ends.pop();
      if (end !== undefined) pairs.set(pairKey(String(start), String(end)), [start, end]);
    }
  }
  return random.shuffled(pairs.values()).slice(0, CYCLE);
}

interface Surveyed extends Calendar {
  letters: number;
  pairs(): [string, string][];
}

/** The calendar of any words: the pairs that they really have, in the seed's order. */
function surveyedCalendar(request: Request, wordsOf: WordsByLength): Surveyed | undefined {
  const { seed, end, letters, dictionary } = request;
  const lengths = end === undefined ? (letters ? [letters] : puzzleLengths(dictionary)) : [countLetters(end)];
  let best: { letters: number; words: PuzzleWords; pairs: [number, number][] } | undefined;
  for (const length of lengths) {
    const words = wordsOf(length).including(end === undefined ? [] : [end]);
    const random = new Random(seed);
    const starts = end === undefined ? random.shuffled(words.ids) : [words.index.idOf(end)];
    let pairs: [number, number][] = [];
    for (const standard of standardsFor(request.moves)) {
      const enough = standard === STANDARDS.at(-1) ? 1 : YEAR;
      if (pairs.length < enough) pairs = pairsFrom(words, starts, standard, random);
    }
    if (pairs.length > (best?.pairs.length ?? 0)) best = { letters: length, words, pairs };
    if (pairs.length >= YEAR) break;
  }
  if (!best) return undefined;
  const { words, pairs } = best;
  const maker = new ParMaker(request);
  const costs = words.weights.map((_, id) => words.weightOf(id));
  return {
    cycle: pairs.length,
    letters: best.letters,
    pairs: () => pairs.map((pair) => words.index.wordsOf(pair) as [string, string]),
    draft(day) {
      const pair = pairs[within(day, pairs.length)] as [number, number];
      const [from, to] = end === undefined ? pair : [pair[1], pair[0]];
      return maker.draft(words, from, to, costs) as Draft;
    },
  };
}

/**
 * `isUsual` is for the one calendar that everyone shares. A calendar is drawn as if no word were to be avoided, and a day
 * that has one gives way, so that the other days stay.
 */
export function calendarOf(request: Request, edition: number, isUsual: boolean): Calendar | undefined {
  const { dictionary, end, letters = 4, avoid } = request;
  const drawn = { ...request, avoid: [] };
  const wordsOf = wordsFor(drawn, edition);
  const hasLateFlag = lateFlagsFor(request, edition);
  const isWrong: IsWrong = ({ words, ids }) => {
    const solution = words.index.wordsOf(ids);
    return hasLateFlag(solution) || solution.some((word) => avoid.includes(word));
  };
  const surveyed = once((): Calendar | undefined => {
    const calendar = surveyedCalendar(drawn, wordsOf);
    if (!calendar) return undefined;
    const clean = { ...request, letters: calendar.letters, dictionary: withLatestFlags(dictionary) };
    const leaving = (exclude: Request["exclude"]): Calendar | undefined =>
      surveyedCalendar({ ...clean, exclude }, wordsFor({ ...clean, exclude }, edition));
    // The wrong days take, in turn, pairs that no day has; or else any clean ones.
    const spares = once(() => leaving([...request.exclude, ...calendar.pairs()]) ?? leaving([]));
    const wrongDays = once(() =>
      [...Array(calendar.cycle).keys()].filter((day) => isWrong(calendar.draft(day))),
    );
    const draft = (day: number): Draft => {
      const usual = calendar.draft(day);
      const found = isWrong(usual)
        ? spares()?.draft(wrongDays().indexOf(within(day, calendar.cycle)))
        : usual;
      if (!found) throw puzzleError({ kind: "no-daily", ...soughtBy(request) });
      return found;
    };
    return { cycle: calendar.cycle, draft };
  });
  // This holds for the built-in English, and also for a list of nothing but four-letter words.
  const isNumbered =
    isUsual &&
    [end, request.moves, request.difficulty].every((asked) => asked === undefined) &&
    letters === 4 &&
    puzzleLengths(dictionary).join() === "4" &&
    !lexiconOf(dictionary).isSparse;
  return (isNumbered ? numberedCalendar(drawn, wordsOf, isWrong, surveyed) : undefined) ?? surveyed();
}
