// One puzzle as rungs of boxes, with the help that was asked for.

import { pictures } from "../../generated/sheet-assets.js";
import type { Move } from "../dictionary/types.js";
import { phrasesOf } from "../languages/index.js";
import type { Phrases } from "../languages/phrases.js";
import { soundBoxes } from "../languages/sounds.js";
import { soundStepInWords } from "../phrases/clued.js";
import { moveInWords, pointsOut, runInWords } from "../phrases/steps.js";
import { isRated } from "../puzzle/difficulty.js";
import type { AnySet } from "../puzzle/file/write.js";
import { cluesOf, rulesOf, rungsOf, stepTo } from "../puzzle/kinds/index.js";
import { hasPar, isKind } from "../puzzle/kinds/kind-of.js";
import { moveOfRun, placeOf, type Run, runBetween } from "../puzzle/kinds/runs.js";
import type { AnyPuzzle, PhonicsChain } from "../puzzle/types.js";
import { boxesOf } from "../spelling/index.js";
import { printedIn } from "../text.js";
import type { SheetOptions } from "./options.js";

/** A box: a letter, or in a phonics chain a sound. */
export interface Cell {
  text: string;
  /** Whether the pupil's page has it filled in. */
  shown: boolean;
  /** Whether the move to this rung changed it, and whether the pupil is told so. */
  changed: boolean;
  marked: boolean;
  /** The "e" of a split digraph, which an arc joins to its vowel, two boxes before. */
  tail?: true;
  /** It is twice as wide, for a letter such as "ß". */
  double?: boolean;
  /** It is underlined, since the next move is about it. */
  goes?: boolean;
  /** A syllable starts here. */
  gap?: boolean;
}

/** Paths in a square of 32 units. */
export type Picture = (typeof pictures)[number][1];

export interface Rung {
  word: string;
  cells: Cell[];
  given: boolean;
  /** What to do to the word above. */
  rule: string;
  clue: string;
  picture: Picture | undefined;
  /** In a phonics chain, what the teacher says for the child to read the word, and what she says for the child to spell it. */
  script: string;
  dictation: string;
  /** Whether it is on the spelling list. */
  listed: boolean;
}

export interface SheetLadder {
  number: number;
  heading: string;
  detail: string;
  /** The level, for the key, if the pupil's page hides it. */
  keyDetail: string;
  /** The boxes of its longest word. */
  width: number;
  rungs: Rung[];
  bank: string[];
  /** For a phonics chain, the graphemes to lay out. */
  tiles: string;
}

export const pictureOf = (word: string, { language }: Partial<AnySet>): Picture | undefined =>
  language ? undefined : pictures.find(([name]) => name === word)?.[1];

/** How many usual boxes some cells are as wide as. */
export const widthOf = (cells: readonly Cell[]): number =>
  cells.length + cells.filter(({ double }) => double).length;

export const hasHelp = ({ rule, clue, picture }: Rung): boolean => Boolean(rule || clue || picture);

/** The ladder filled in, with a line under each letter that changed. */
export const solved = (ladder: SheetLadder): SheetLadder => ({
  ...ladder,
  bank: [],
  rungs: ladder.rungs.map((rung) => ({
    ...rung,
    cells: rung.cells.map((cell) => ({ ...cell, shown: true, marked: false, goes: cell.changed })),
  })),
});

/** The one name of a sound that does not tell a teacher how to say it. */
const glossOf = ({ sounds = [] }: PhonicsChain): string =>
  sounds.flat().includes("uu") ? " · /uu/: book" : "";

/** Each as often as one word needs it. */
function tilesOf({ parts }: PhonicsChain): string[] {
  const tiles: string[] = [];
  const times = (all: readonly string[], part: string): number => all.filter((each) => each === part).length;
  for (const word of parts)
    for (const part of word) if (times(tiles, part) < times(word, part)) tiles.push(part);
  return tiles.sort();
}

/** Text on one line, without control characters or the marks that reorder it. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
}

/** What a rung says to do. A prompt also says where. */
function ruleOf(
  puzzle: AnyPuzzle,
  run: Run,
  move: Move | undefined,
  length: number,
  prompts: boolean,
  words: Phrases,
): string {
  const place = placeOf(run, length);
  if (isKind(puzzle, "phonics"))
    return !prompts
      ? ""
      : run.dropped === run.added
        ? words.sounds[place]
        : run.added > 0
          ? words.addSound
          : words.dropSound;
  if (move?.kind === "swap" || move?.kind === "anagram") return words[move.kind];
  if (prompts)
    return run.dropped === 1 && run.added === 1
      ? words.nthLetter(run.index + 1)
      : `${runInWords(run, words)} ${words.places[place]}`;
  return hasPar(puzzle) && rulesOf(puzzle).length === 0 ? "" : runInWords(run, words);
}

export function ladderOf(
  puzzle: AnyPuzzle,
  number: number,
  file: Partial<AnySet>,
  options: SheetOptions,
): SheetLadder {
  const { support = [], language } = options;
  const words = phrasesOf(language);
  const { solution } = puzzle;
  const chain = isKind(puzzle, "phonics") ? puzzle : undefined;
  const shown = (word: string): string => oneLine(printedIn(file, word));
  const [clues, steps] = [cluesOf(puzzle), rungsOf(puzzle)];

  const isPractice = isKind(puzzle, "practice");
  const prompts = support.includes("prompts");
  const runTo = (i: number): Run => runBetween(steps[i - 1]?.parts ?? [], steps[i]?.parts ?? []);
  const hasClue = (i: number): boolean => clues[i - 1] !== null;
  /** A step says what it does in words of its own, and so does a teacher's prompt. */
  const isPointedOut = (i: number): boolean =>
    isPractice &&
    i < steps.length &&
    !stepTo(puzzle, i) &&
    !puzzle.prompts?.[i - 1] &&
    pointsOut(runTo(i), hasClue(i));

  function usualRule(i: number, move: Move | undefined): string {
    const [run, step] = [runTo(i), stepTo(puzzle, i)];
    const isPlain = !step && hasClue(i) && Math.max(run.dropped, run.added) === 1;
    if (!isPractice || isPlain)
      return ruleOf(puzzle, run, move, steps[i - 1]?.parts.length ?? 0, prompts, words);
    const telling = { hasClue: hasClue(i), underlines: true, printed: shown };
    return moveInWords(solution[i - 1] ?? "", solution[i] ?? "", step, telling, words);
  }

  const rungs = steps.map(({ parts: here, move }, i): Rung => {
    const word = solution[i] as string;
    const given = i === 0 || (i === steps.length - 1 && clues.length === puzzle.clues.length);
    const [run, next] = [runTo(i), isPointedOut(i + 1) ? runTo(i + 1) : undefined];
    const isChanged = (at: number): boolean => i > 0 && (move ?? moveOfRun(run)).changed.includes(at);
    const boxes = chain
      ? soundBoxes(here).map(({ of, ...box }) => ({ ...box, places: [of] }))
      : boxesOf(shown(word), word);
    const kept = [...here.keys()].filter((at) => !isChanged(at));
    const filled = support.includes("letters") ? kept.slice(0, Math.ceil(kept.length / 2)) : [];
    const clue = given || chain || options.clues === false ? "" : (clues[i - 1] ?? "");
    const own = oneLine(puzzle.prompts?.[i - 1] ?? "");
    const usual = i === 0 ? "" : usualRule(i, move);
    const sentence = oneLine(chain?.sentences?.[i] ?? "");
    const dictation =
      i > 0 ? `${words.orSpell} ${words.replace(shown(solution[i - 1] ?? ""), shown(word))}. ` : "";
    return {
      word: shown(word),
      cells: boxes.map(({ places, text, ...tail }) => ({
        ...tail,
        text: oneLine(text),
        double: places.length > 1,
        shown: given || places.every((at) => filled.includes(at)),
        changed: places.some(isChanged),
        marked: !given && support.includes("marks") && places.some(isChanged),
        goes: next && places.some((at) => at >= next.index && at < next.index + next.dropped),
      })),
      given,
      // A chain's prompts are read aloud, and are on the pupil's page only as a support.
      rule: chain && !usual ? "" : own || usual,
      clue: oneLine(clue),
      picture: options.pictures && !given ? pictureOf(word, file) : undefined,
      script: !chain
        ? ""
        : i === 0
          ? words.write(shown(word))
          : `${own || soundStepInWords(chain, i, language)} ${words.whatWord}`,
      dictation: chain ? (dictation + sentence).trim() : "",
      listed: isPractice && file.included?.includes(word) === true,
    };
  });

  const level = hasPar(puzzle) && isRated(file) ? words.levels[puzzle.difficulty] : "";
  const ends = hasPar(puzzle) ? `${shown(puzzle.start)} ${words.to} ${shown(puzzle.end)}` : "";
  const details = hasPar(puzzle)
    ? [puzzle.date, words.moves(solution.length - 1), !options.hideLevel && level]
    : [];
  return {
    number,
    heading: oneLine(puzzle.title ?? "") || ends,
    detail: details.filter(Boolean).join(" · "),
    keyDetail: options.hideLevel ? level : "",
    width: rungs.reduce((most, { cells }) => Math.max(most, widthOf(cells)), 0),
    rungs,
    bank: support.includes("bank")
      ? rungs
          .filter(({ given }) => !given)
          .map(({ word }) => word)
          .sort()
      : [],
    tiles: chain ? oneLine(`${words.tiles} ${tilesOf(chain).join(", ")}${glossOf(chain)}`) : "",
  };
}
