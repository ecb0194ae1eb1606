// Fills a set with puzzles that have two given ends: first the teacher's pairs, then her spelling list, then any.
// Each puzzle is the choice among some candidates.

import { type LeftOut, puzzleError, type Shortfall } from "../../../errors/index.js";
import type { Made } from "../../file/write.js";
import type { WordsByLength } from "../../generate/puzzle-words.js";
import type { Random } from "../../generate/random.js";
import { type Request, soughtBy } from "../../generate/request.js";
import { puzzleLengths } from "../../generate/word-pool.js";
import { MAX_PUZZLES } from "../../options.js";
import { candidatesFor, forPair, type Search } from "./candidates.js";
import { addGraded } from "./graded.js";
import { type Maker, puzzleOf } from "./maker.js";
import { endsKey, pairKey, Selection } from "./selection.js";
import { barTo, SpellingWord, TRIES_FOR_A_WORD } from "./spelling-word.js";

/** Drafts that are compared for one puzzle: many in a small set, where a flaw shows, and few in a large one. */
const triesFor = (puzzles: number, guided: boolean): number =>
  Math.max(guided ? 2 : 6, Math.min(guided ? 12 : 150, Math.floor((guided ? 1000 : 8000) / puzzles)));

function addPairs(search: Search, selection: Selection): Shortfall | undefined {
  const { request } = search;
  for (const [start, end] of request.pairs) {
    if (selection.hasPair(start, end)) {
      const isExcluded = request.exclude.some((route) => endsKey(route) === pairKey(start, end));
      throw puzzleError({ kind: "repeated-pair", start, end, ...(isExcluded && { isExcluded }) });
    }
    const tries = request.guided ? 20 : 1;
    const draft = selection.best(forPair(search, start, end, tries), tries);
    if (!draft) {
      const par = request.dictionary.par(start, end, { allow: request.allow });
      return { kind: "no-puzzle-for-pair", sought: soughtBy(request), start, end, par };
    }
    selection.add(draft);
  }
  return undefined;
}

/** Adds puzzles until the set is full, or with no number asked for, until every word that can be used is. */
function coverList(search: Search, selection: Selection, leftOut: LeftOut[]): Shortfall | undefined {
  const { include, puzzles } = search.request;
  if (!include) return undefined;
  const total = puzzles && Math.min(puzzles, MAX_PUZZLES);
  const words = search.random.shuffled(include.keys()).filter((word) => {
    const why = barTo(search, word);
    if (why) leftOut.push({ word, why });
    if (why) selection.wanted.delete(word);
    return !why;
  });
  const usable = words.map((word) => {
    const candidates = new SpellingWord(search, word);
    if (selection.wanted.has(word)) {
      const room = selection.drafts.length < (total ?? Infinity);
      const draft = selection.best(candidates.drafts(selection.wanted), room ? Infinity : 1);
      if (!draft) leftOut.push({ word, why: candidates.why });
      else if (room) selection.add(draft);
    }
    return candidates;
  });
  for (let next = usable.shift(); next && selection.drafts.length < (total ?? 1); next = usable.shift()) {
    const draft = selection.best(next.drafts(selection.wanted), TRIES_FOR_A_WORD);
    if (!draft) continue;
    selection.add(draft);
    usable.push(next);
  }
  const found = selection.drafts.length;
  return found < (total ?? 1) ? { kind: "too-few-for-list", found, leftOut } : undefined;
}

function addAny(search: Search, selection: Selection): Shortfall | undefined {
  const { request, maker } = search;
  const { puzzles: total = 1, end, dictionary } = request;
  const count = total - selection.drafts.length;
  if (count <= 0) return undefined;
  const candidates = candidatesFor(search, count);
  const [onlyLength, otherLength] = puzzleLengths(dictionary);
  const letters =
    request.letters ?? (end === undefined && otherLength === undefined ? onlyLength : undefined);
  const only = (found: number): Shortfall => ({
    kind: "too-few-puzzles",
    sought: { ...soughtBy(request), letters },
    found,
    proved: !maker.exhausted,
    ...(found === 0 && maker.alternatives()),
  });
  // The surveys count a pair twice, once from each end. With a fixed end, `resize` or a spent budget, they may not have.
  const once = end !== undefined || request.allow.includes("resize") || maker.exhausted;
  const most = once ? candidates.pairs : Math.floor(candidates.pairs / 2);
  // Only drawing them tells how many of those are excluded.
  if (most < count && request.exclude.length === 0) return only(selection.drafts.length + most);
  if (total > MAX_PUZZLES) throw puzzleError({ kind: "too-many-puzzles", most: MAX_PUZZLES });
  while (selection.drafts.length < total) {
    const draft = selection.best(candidates.drafts(), triesFor(total, request.guided));
    if (!draft) return only(selection.drafts.length);
    selection.add(draft);
  }
  return undefined;
}

function addByGrade(
  request: Request,
  searchFor: (request: Request) => Search,
  selection: Selection,
): Shortfall | undefined {
  const { puzzles: total = 1, guided } = request;
  if (total > MAX_PUZZLES) throw puzzleError({ kind: "too-many-puzzles", most: MAX_PUZZLES });
  addGraded(request, searchFor, selection, total, triesFor(total, guided));
  const found = selection.drafts.length;
  // Only some lengths of ladder were tried.
  return found < total
    ? { kind: "too-few-puzzles", sought: soughtBy(request), found, proved: false }
    : undefined;
}

export function ladderSet(
  request: Request,
  wordsOf: WordsByLength,
  random: Random,
  makerFor: (request: Request) => Maker,
): Made | Shortfall {
  const selection = new Selection(request);
  const searchFor = (asked: Request): Search => {
    const maker = makerFor(asked);
    const draft: Search["draft"] = (words, start, end) =>
      start === end || selection.hasPair(words.index.wordOf(start), words.index.wordOf(end))
        ? undefined
        : maker.draft(words, start, end, selection.costsOf(words));
    return { request: asked, wordsOf, maker, random, draft };
  };
  const search = searchFor(request);
  const missed: LeftOut[] = [];
  const shortfall =
    addPairs(search, selection) ??
    coverList(search, selection, missed) ??
    (request.graded ? addByGrade(request, searchFor, selection) : addAny(search, selection));
  const leftOut = missed
    .filter(({ word }) => !selection.hasWord(word))
    .sort((a, b) => (a.word < b.word ? -1 : 1));
  if (shortfall) return shortfall.kind === "too-few-for-list" ? { ...shortfall, leftOut } : shortfall;
  const noLadder = leftOut.map(({ word }) => word);
  return {
    puzzles: selection.drafts.map(puzzleOf),
    sources: selection.drafts.map(({ words }) => words.pool),
    leftOut,
    unused: request.include && {
      noLadder,
      noRoom: [...selection.wanted].filter((word) => !noLadder.includes(word)),
    },
  };
}
