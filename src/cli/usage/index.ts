import {
  BUILT_IN_LANGUAGES,
  type BuiltInCode,
  folderOf,
  type SpellingOptions,
} from "../../spelling/index.js";
import { dashed, type Flag } from "../flags/flag.js";
import { LADDER_COMMANDS } from "./ladders.js";
import { LIST_COMMANDS } from "./lists.js";
import { PRINTING_COMMANDS } from "./printing.js";
import { PUZZLE_COMMANDS } from "./puzzles.js";
export const COMMANDS = { ...LADDER_COMMANDS, ...PUZZLE_COMMANDS, ...PRINTING_COMMANDS, ...LIST_COMMANDS };

export type CommandName = keyof typeof COMMANDS;

type Declared = (typeof COMMANDS)[CommandName]["flags"];
type NamesIn<Some> = Some extends unknown ? keyof Some : never;
type ValueIn<Some, Name extends string> = Some extends Record<Name, Flag<infer Value>> ? Value : never;

/** Every flag, as commander names it. A command sees only those that it declares. */
export type Flags = { [Name in NamesIn<Declared>]?: ValueIn<Declared, Name> };

/** The first of these flags that was given, as it is typed. */
export function firstGiven(flags: Flags, names: readonly string[]): string | undefined {
  const name = names.find((each) => flags[each as keyof Flags] !== undefined);
  return name && dashed(name);
}

/** The language whose built-in words a flag such as `--french` asks for. */
export const flaggedLanguage = (flags: Flags): BuiltInCode | undefined =>
  BUILT_IN_LANGUAGES.find((code) => flags[folderOf(code) as keyof Flags]);

export function spellingOf(flags: Flags): SpellingOptions {
  const { raw, ignoreAccents, language } = flags;
  return { raw, ignoreAccents, language: flaggedLanguage(flags) ?? language };
}
