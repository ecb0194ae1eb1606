// From the options of a link to a request for puzzles.

import type { Reading, ReadingChoice } from "../../src/errors/index.js";
import { plural, printedIn } from "../../src/phrases/index.js";
import {
  type AnySet,
  isKind,
  type KindName,
  kindAskedFor,
  type Option,
  type OptionName,
  optionOf,
  optionsTakenBy,
} from "../../src/puzzle/index.js";
import { splitWords } from "../../src/wordlist/index.js";
import type { Refusal } from "../engine/messages.js";
import type { SetRequest } from "../engine/sets.js";
import { refusalInWords } from "../engine/surface.js";
import { listOption, type Route } from "../state/fragment.js";
import { CONTROLS } from "./controls.js";

export type Link = Route["options"];

/** An option's name in a link. */
export const linkName = (option: OptionName): string => (option === "ladders" ? "ladder" : option);

export const kindOfLink = (link: Link): KindName => kindAskedFor((option) => Boolean(link[linkName(option)]));

const NUMBERING = /^\s*\d+[.)]\s/;

const rowsOf = (text: string): { words: string[]; line: number }[] =>
  text
    .split("\n")
    .flatMap((row, i) =>
      row
        .replace(NUMBERING, "")
        .split(";")
        .map((part) => ({ words: splitWords(part), line: i + 1 })),
    )
    .filter(({ words }) => words.length > 0);

const lines = (text: string): string[][] => rowsOf(text).map(({ words }) => words);

/** An error in words, with the line of the link's text that it is about, if it is about one. */
export function withLine({ message, detail }: Refusal, { ladder, pairs }: Link): string {
  const rows = rowsOf(ladder ?? pairs ?? "");
  const number =
    detail?.kind === "bad-ladder"
      ? (detail.ladder ?? 1)
      : detail?.kind === "invalid-value" &&
        /(?:ladder|pair) (\d+)$/.exec(detail.name.replace(/ a ladder$/, " ladder 1"))?.[1];
  const row = number ? rows[Number(number) - 1] : undefined;
  if (!row) return message;
  const { line, words } = row;
  if (detail?.kind === "bad-ladder") return refusalInWords({ message, detail: { ...detail, line } }, "make");
  return ladder && words.length < 3
    ? `Line ${line} has only ${plural(words.length, "word")}. Put all the words of a ladder on one line: its start, at least one rung, and its end.`
    : `On line ${line}: ${message}`;
}

/** Whether a link's programme is a school's own lines, and not a name. */
export const isOwnOrder = (programme: string): boolean => !/^[a-z-]{4,}$/.test(programme);

/** The library says what is wrong with a value that it cannot take. A spelling list stays text, for the engine to read. */
const PARSERS: Record<Option["type"], (text: string) => unknown> = {
  switch: () => true,
  number: Number,
  text: String,
  "one-of": String,
  "some-of": listOption,
  word: String,
  words: listOption,
  names: listOption,
  pairs: lines,
  ladders: lines,
  routes: lines,
  "spelling-list": String,
  programme: (text) => (isOwnOrder(text) ? text.split("\n") : text),
};

export function requestOf(link: Link): SetRequest {
  const given = (Object.keys(CONTROLS) as OptionName[]).flatMap((name) => {
    const [text, { type, needs }] = [link[linkName(name)], optionOf(name)];
    return text && (!needs || optionsTakenBy(kindOfLink(link)).includes(name))
      ? [[name, PARSERS[type](text)]]
      : [];
  });
  return { ...Object.fromEntries(given), seed: link.seed ?? "word-ladder" };
}

/** The link that asks for a set like this one. */
export function linkLike(set: AnySet): Link {
  const { asked = {}, included, puzzles, exercise, language } = set;
  const textOf = (value: unknown): string =>
    Array.isArray(value) && value.every(Array.isArray)
      ? value.map((words) => words.join(" ")).join("\n")
      : String(value === true ? 1 : value);
  const options = Object.entries(asked).filter(([name]) => Object.hasOwn(CONTROLS, name));
  const isPractice =
    exercise?.some(({ choices }) => !choices) || puzzles.some((puzzle) => isKind(puzzle, "practice"));
  return {
    // Otherwise its words settle how many there are.
    ...(!included && !asked.ladders && !asked.pairs && { puzzles: String(puzzles.length) }),
    ...Object.fromEntries(options.map(([name, value]) => [linkName(name as OptionName), textOf(value)])),
    ...(Array.isArray(asked.programme) && { programme: `${asked.programme.join("\n")}\n` }),
    ...(included && {
      [isPractice ? "practice" : "include"]: included
        .map((word) => (language ? printedIn(set, word) : word))
        .join("\n"),
    }),
  };
}

/** How the link says to read its spelling list. */
export const wayOf = ({ format, column }: Link): ReadingChoice["options"] => ({
  format: format as Reading | undefined,
  column,
});
