// The sorts of flag, and how the value of each is parsed.

import { InvalidArgumentError, Option } from "commander";
import { series, wholeNumberInWords } from "../../phrases/index.js";
import { splitWords } from "../../wordlist/index.js";

export interface Flag<Value = unknown> {
  help: string;
  /** How help shows its value, such as `<a,b>`. A switch has none. */
  value?: string;
  /** Given what it had so far, a repeated flag can add to that. */
  parse?(text: string, earlier?: Value): Value;
  choices?: readonly string[];
  conflicts?: readonly string[];
  /** Its heading in help. */
  group?: string;
  /** How it is typed, if its name does not say. */
  typed?: string;
}

export const dashed = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export function commanderOption(name: string, flag: Flag): Option {
  const { help, value, parse, choices, conflicts = [], group, typed = dashed(name) } = flag;
  const option = new Option(value ? `${typed} ${value}` : typed, help).conflicts([...conflicts]);
  // Commander would store --no-clues as `clues: false`, where every other flag is found by its own name.
  option.negate = false;
  if (choices) {
    const check = option.choices(choices).parseArg as (text: string) => string;
    option.argParser((text) => check(text.toLowerCase()));
  }
  if (parse) option.argParser(parse);
  if (group) option.helpGroup(group);
  return option;
}

export const toggle = (help: string, ...conflicts: string[]): Flag<boolean> => ({ help, conflicts });

export const text = (value: string, help: string): Flag<string> => ({ value, help });

export const oneOf = <Value extends string>(
  value: string,
  help: string,
  choices: readonly Value[],
): Flag<Value> => ({ value, help, choices });

export const wholeNumber = (
  help: string,
  [least, most = Infinity]: readonly [number, number?] = [1],
): Flag<number> => ({
  value: "<n>",
  help,
  parse(given) {
    if (/^\d{1,15}$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(`Give ${wholeNumberInWords(least, most)}.`);
  },
});

/** Each time that it is given, it adds the items that `parse` finds. */
export const repeatable = <Item>(
  value: string,
  help: string,
  parse: (given: string) => Item[],
): Flag<Item[]> => ({
  value,
  help,
  parse: (given, earlier = []) => earlier.concat(parse(given)),
});

export const list = (help: string, value = "<a,b>"): Flag<string[]> => repeatable(value, help, splitWords);

export const files = (help: string): Flag<string[]> => repeatable("<file>", help, (path) => [path]);

export const someOf = <Value extends string>(
  value: string,
  help: string,
  values: readonly Value[],
): Flag<Value[]> =>
  repeatable(value, help, (given) => {
    const named = splitWords(given.toLowerCase()) as Value[];
    if (named.length > 0 && named.every((each) => values.includes(each))) return named;
    throw new InvalidArgumentError(`Give any of ${series(values, "and")}.`);
  });

export const output = (help: string): Flag<string> => ({ ...text("<file>", help), typed: "-o, --output" });

export const grouped = <Some extends Record<string, Flag>>(group: string, flags: Some): Some =>
  Object.fromEntries(
    Object.entries(flags).map(([name, flag]) => [name, { ...flag, group: flag.group ?? group }]),
  ) as Some;
