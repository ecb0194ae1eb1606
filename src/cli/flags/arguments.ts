// What commander would pass over in silence: a flag taken for a value, and a value that a later one replaces.
import type { Command } from "commander";
import { misuse } from "../exit.js";

/** Throws for the first, and returns a note for each of the second. */
export function checkArguments(command: Command, argv: readonly string[]): string[] {
  const optionOf = (text = "") =>
    command.options.find(({ long, short }) => [long, short].includes(text.split("=")[0]));
  const values = new Map<string, Set<string>>();
  for (let i = 0; i < argv.length && argv[i] !== "--"; i++) {
    const option = optionOf(argv[i]);
    if (!option?.required) continue;
    const [flag, ...attached] = (argv[i] ?? "").split("=");
    const value = attached.length > 0 ? attached.join("=") : (argv[++i] ?? "");
    if (attached.length === 0 && (optionOf(value) || /^--[a-z]/.test(value))) {
      throw misuse(
        `${flag} needs a value, but the flag ${value} follows it. If that is the value, write ${option.long}=${value}`,
      );
    }
    if (!Array.isArray(command.getOptionValue(option.attributeName()))) {
      values.set(option.long ?? "", (values.get(option.long ?? "") ?? new Set<string>()).add(value));
    }
  }
  return [...values].flatMap(([flag, given]) =>
    given.size > 1 ? [`${flag} was given more than once, and only the last counts.`] : [],
  );
}
