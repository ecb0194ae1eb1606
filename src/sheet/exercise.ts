// The words below the ladders, each on its own, with the help that was asked for.

import { lettersOf } from "../graph/letters.js";
import type { Phrases } from "../languages/phrases.js";
import type { Joined } from "../puzzle/file/join.js";
import { exerciseBoxes } from "../puzzle/kinds/exercise.js";
import { printedIn } from "../text.js";
import { type Cell, oneLine, type Picture, pictureOf } from "./ladder.js";
import type { SheetOptions } from "./options.js";

export interface SheetWord {
  number: number;
  word: string;
  prompt: string;
  /** With none, it is written on a line. */
  cells: Cell[];
  picture: Picture | undefined;
  listed: boolean;
}

/** Words that are done in the same way. */
export interface Exercise {
  heading: string;
  note: string;
  /** Words to sort have no prompts, so several stand side by side. */
  isSort: boolean;
  words: SheetWord[];
  bank: string[];
}

type Item = Joined["exercise"][number];

function cellsOf(item: Item, { support = [] }: SheetOptions): Cell[] {
  const { word, clue, blanks, parts, set } = item;
  const helps = support.includes("letters") && !parts;
  // Any other word is written on a line, unless its boxes are a support.
  if (!(parts || (clue && blanks) || helps)) return [];
  const boxes = exerciseBoxes(item, lettersOf(printedIn(set, word)));
  const empty = boxes.filter(({ isBlank }) => isBlank);
  const left = helps ? empty.slice(Math.floor(empty.length / 2)) : empty;
  return boxes.map((box) => ({
    text: oneLine(box.text),
    gap: box.gap,
    tail: box.tail,
    shown: !left.includes(box),
    changed: false,
    marked: left.includes(box) && support.includes("marks"),
  }));
}

function promptOf(
  { word, clue, syllables, parts, set }: Item,
  { support = [] }: SheetOptions,
  words: Phrases,
): string {
  if (parts) return "";
  const counts = [
    syllables && words.syllables(syllables.length),
    words.letters(lettersOf(printedIn(set, word)).length),
  ];
  const prompt = oneLine(clue ?? "") || `${words.copy} ${oneLine(printedIn(set, word))}`;
  return support.includes("prompts") ? `${prompt} (${counts.filter(Boolean).join(", ")})` : prompt;
}

export function exercisesOf(items: readonly Item[], options: SheetOptions, words: Phrases): Exercise[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const note = item.choices ? oneLine(words.choose(item.choices)) : "";
    groups.set(note, [...(groups.get(note) ?? []), item]);
  }
  let number = 0;
  return [...groups].map(([note, group]) => {
    const all = group.map((item) => ({
      number: ++number,
      word: oneLine(printedIn(item.set, item.word)),
      prompt: promptOf(item, options, words),
      cells: cellsOf(item, options),
      picture: options.pictures ? pictureOf(item.word, item.set) : undefined,
      listed: item.set.included !== undefined && !item.choices,
    }));
    const tasks = [
      group.some(({ syllables }) => syllables) && words.fillIn,
      group.some(({ word, blanks }) => blanks && /['’]/.test(word)) && words.apostrophe,
    ];
    return {
      heading: note ? words.sort : words.exercise,
      note: note || tasks.filter(Boolean).join(" "),
      isSort: note !== "",
      words: all,
      bank: options.support?.includes("bank") ? all.map(({ word }) => word).sort() : [],
    };
  });
}

/** A word as the key gives it. */
export const answerOf = ({ number, word, listed }: SheetWord): string =>
  `${number}.\u00a0${word}${listed ? "*" : ""}`;

/** For a screen reader. */
export const boxesInWords = (cells: readonly Cell[], words: Phrases): string =>
  cells.map(({ text, shown }) => (shown ? text : words.blankBoxes(1))).join(" ");
