// From the options of a link to a request for puzzles.

import type { Reading, ReadingChoice } from "../../src/errors/index.js";
import {
  type KindName,
  kindAskedFor,
  type Option,
  type OptionName,
  optionOf,
} from "../../src/puzzle/index.js";
import { splitWords } from "../../src/wordlist/index.js";
import type { SetRequest } from "../engine/sets.js";
import { listOption, type Route } from "../state/fragment.js";
import { CONTROLS } from "./controls.js";

type Link = Route["options"];

/** An option's name in a link. */
export const linkName = (option: OptionName): string => (option === "ladders" ? "ladder" : option);

export const kindOfLink = (link: Link): KindName => kindAskedFor((option) => Boolean(link[linkName(option)]));

const lines = (text: string): string[][] =>
  text
    .split(/[\n;]/)
    .map(splitWords)
    .filter((words) => words.length > 0);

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
  "spelling-list": String,
};

export function requestOf(link: Link): SetRequest {
  const given = [...(Object.keys(CONTROLS) as OptionName[]), "pictures" as const].flatMap((name) => {
    const [text, { type, needs }] = [link[linkName(name)], optionOf(name)];
    return text && (!needs || link[needs]) ? [[name, PARSERS[type](text)]] : [];
  });
  return { ...Object.fromEntries(given), seed: link.seed ?? "word-ladder" };
}

/** How the link says to read its spelling list. */
export const wayOf = ({ format, column }: Link): ReadingChoice["options"] => ({
  format: format as Reading | undefined,
  column,
});
