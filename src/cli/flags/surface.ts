import type { Command } from "commander";
import type { Surface } from "../../errors/index.js";
import { printable } from "../../text.js";
import { flagNameOf } from "./puzzles.js";

/** In quotes, where a shell would take it apart. */
const asArgument = (value: string): string =>
  /^[\p{L}\p{N}_.,:/=-]+$/u.test(value) ? value : `'${printable(value).replaceAll("'", "'\\''")}'`;

/** The options of the library whose flags go by another name. */
const RENAMED: Readonly<Record<string, string>> = {
  endInList: "strict",
  dictionary: "dict",
};

/** Advice names the flags of the command that ran, and no others. */
export function surfaceOf(command: Command): Surface {
  return {
    control(option, value) {
      const name = RENAMED[option] ?? flagNameOf(option);
      const flag = command.options.find((each) => each.attributeName() === name)?.long;
      return flag && (value === undefined || value === true ? flag : `${flag} ${asArgument(String(value))}`);
    },
  };
}
