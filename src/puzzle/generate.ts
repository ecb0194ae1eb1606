import { acceptedOptions } from "../dictionary/scope.js";
import { countLetters } from "../graph/letters.js";
import { plural, quote } from "../text.js";
import { OBSCURE } from "./grade.js";
import { GuidedMaker } from "./guided-maker.js";
import type { Draft } from "./maker.js";
import { ParMaker } from "./par-maker.js";
import { Random } from "./random.js";
import { cannotMeet, MAX_PUZZLES, type Request, requestOf } from "./request.js";
import { Selection } from "./selection.js";
import { coverList } from "./spelling-list.js";
import { Stock } from "./stock.js";
import type { GenerateOptions, PuzzleFile } from "./types.js";

const USUAL_LETTERS = 4;
/** Drafts that are compared for one puzzle: many in a small set, where a flaw shows, and few in a large one. */
const triesFor = (puzzles: number, guided: boolean): number =>
  Math.max(guided ? 2 : 6, Math.min(guided ? 12 : 150, Math.floor((guided ? 1000 : 8000) / puzzles)));

/** The request in words, such as "easy 4-letter puzzle of 5 moves". */
function kindOf({ letters, moves, difficulty, unique, guided }: Request, count?: number): string {
  const adjectives = [difficulty, unique && "unique", guided && "guided", letters && `${letters}-letter`];
  const noun = [...adjectives.filter(Boolean), "puzzle"].join(" ");
  return `${count === undefined ? noun : plural(count, noun)}${moves ? ` of ${plural(moves, "move")}` : ""}`;
}

function whyNotPair(request: Request, start: string, end: string): string {
  const { dictionary, rules: allow, guided } = request;
  const whole = acceptedOptions(dictionary.catalog.lexicon, {});
  const par = dictionary.distance(start, end, { allow, ...whole });
  if (par === undefined) return "No ladder joins them. Choose other ends, or add moves with --allow.";
  const loose = { ...request, moves: undefined, difficulty: undefined, unique: false };
  const atPar = draftPair(new Selection({ ...loose, guided: false }, new ParMaker(loose)), start, end, 1);
  const wandering = new GuidedMaker(loose, new Random(""));
  const draft = (guided ? undefined : atPar) ?? draftPair(new Selection(loose, wandering), start, end, 1);
  if (!draft) return "Every ladder between them needs a word that is not well known. Choose other ends.";
  const moves = plural(draft.ids.length - 1, "move");
  if (guided)
    return `Their shortest ladder of well-known words has ${moves}; try other --moves or --difficulty.`;
  if (!atPar)
    return `Par is ${plural(par, "move")}, but only with rare words. With --guided, well-known words take ${moves}.`;
  const others = request.unique ? ", or leave --unique out" : "";
  return `Their puzzle is ${draft.difficulty} and has ${moves}. Ask for that${others}.`;
}

function draftPair(selection: Selection, start: string, end: string, tries: number): Draft | undefined {
  const longer = selection.request.rules.includes("resize") ? countLetters(end) : 0;
  const pool = selection.pool(Math.max(countLetters(start), longer)).including([start, end]);
  const drafts = Array.from({ length: tries }, () =>
    selection.draft(pool, pool.index.idOf(start), pool.index.idOf(end)),
  );
  return selection.best(
    drafts.filter((draft) => draft !== undefined),
    tries,
  );
}

function addPair(selection: Selection, start: string, end: string): void {
  const { request } = selection;
  const ends = `from ${quote(start)} to ${quote(end)}`;
  if (selection.hasPair(start, end))
    throw cannotMeet(`the set already has the puzzle ${ends}. Give each pair once.`);
  const fits = countLetters(start) === (request.letters ?? countLetters(start));
  const draft = fits && draftPair(selection, start, end, request.guided ? 20 : 1);
  if (draft) selection.add(draft);
  else {
    const why = fits ? whyNotPair(request, start, end) : "Leave --letters out.";
    throw cannotMeet(`there is no ${kindOf(request)} ${ends}. ${why}`);
  }
}

/** Surveys random starts until there is plenty to choose from. Your own list is searched length by length. */
function gather(selection: Selection, random: Random, count: number): Stock {
  const { request, maker } = selection;
  const { lengths } = request.dictionary.catalog.lexicon;
  const nearUsual = (a: number, b: number): number =>
    Math.abs(a - USUAL_LETTERS) - Math.abs(b - USUAL_LETTERS);
  const stock = new Stock(selection, random);
  const needed = 2 * (count + request.pairs.length + request.exclude.length);
  const plentyOfStarts = Math.min(3 * count + 10, 300);
  for (const letters of request.letters ? [request.letters] : lengths.toSorted(nearUsual)) {
    if (stock.pairs >= needed && stock.goodStarts > 0) break;
    if (maker.exhausted) break;
    const pool = selection.pool(letters);
    const starts = random.shuffled(pool.ids.filter((id) => pool.index.lengthOf(id) === letters));
    const obscure = (id: number): number => Number(pool.weightOf(id) >= OBSCURE);
    for (const start of starts.sort((a, b) => obscure(a) - obscure(b))) {
      if (maker.exhausted || (stock.goodStarts >= plentyOfStarts && stock.pairs >= 10 * needed)) break;
      stock.add(pool, start);
    }
  }
  return stock;
}

function addRandom(selection: Selection, random: Random, total: number): void {
  const { request, maker, puzzles } = selection;
  const stock = gather(selection, random, total - puzzles.length);
  const only = (count: number): Error => {
    if (count > 0) {
      const advice = "Ask for fewer, or loosen --letters, --moves or --difficulty.";
      return cannotMeet(
        `${maker.exhausted ? "found" : "the words give"} only ${kindOf(request, count)}. ${advice}`,
      );
    }
    const broader = kindOf({ ...request, moves: undefined, difficulty: undefined });
    return cannotMeet(
      `${maker.exhausted ? "found" : "there is"} no ${kindOf(request)}. ${maker.alternative(broader)}`,
    );
  };
  // Each pair was met from both its ends, unless ladders may end at another length.
  const most =
    request.rules.includes("resize") || maker.exhausted ? stock.pairs : Math.floor(stock.pairs / 2);
  if (puzzles.length + most < total) throw only(puzzles.length + most);
  if (total > MAX_PUZZLES)
    throw cannotMeet("a set has at most 10,000 puzzles. Make several, each with its own --seed.");
  while (puzzles.length < total) {
    const draft = selection.best(stock.drafts(), triesFor(total, request.guided));
    if (!draft) throw only(puzzles.length);
    selection.add(draft);
  }
}

/**
 * A set of puzzles that can be printed without checking: well-known words, clues, and a true par.
 * It never returns fewer than asked for: it throws `cannot-meet-request`, and says what is possible.
 *
 * @example generate({ puzzles: 20, letters: 4, difficulty: "easy", seed: "class-4b" })
 */
export function generate(options: GenerateOptions = {}): PuzzleFile {
  const request = requestOf(options);
  const { seed, pairs, include } = request;
  const random = new Random(seed);
  const selection = new Selection(
    request,
    request.guided ? new GuidedMaker(request, random) : new ParMaker(request),
  );
  const file: PuzzleFile = { format: "word-ladder-puzzles", version: 1, seed, puzzles: selection.puzzles };
  for (const [start, end] of pairs) addPair(selection, start, end);
  if (include)
    file.unused = coverList(selection, random, request.puzzles && Math.min(request.puzzles, MAX_PUZZLES));
  const total = request.puzzles ?? 1;
  if (file.puzzles.length < total) {
    if (request.dictionary.catalog.lexicon.graded) request.letters ??= USUAL_LETTERS;
    addRandom(selection, random, total);
  }
  return file;
}
