// Builds the command line from what usage/ declares.

import { Command, type OutputConfiguration } from "commander";
import { commanderOption } from "./flags/flag.js";
import { version } from "./package.js";
import type { Terminal } from "./terminal.js";
import { COMMANDS, type CommandName, type Flags } from "./usage/index.js";
import type { Usage } from "./usage/usage.js";

/** A module of `commands/`. It returns the exit status. */
interface Runnable {
  run(words: string[], flags: Flags, terminal: Terminal): Promise<number>;
}

/** A command's own code is imported only when it runs. */
const CODE: Record<CommandName, () => Promise<Runnable>> = {
  solve: () => import("./commands/solve.js"),
  check: () => import("./commands/check.js"),
  hint: () => import("./commands/hint.js"),
  fill: () => import("./commands/fill.js"),
  order: () => import("./commands/order.js"),
  generate: () => import("./commands/generate.js"),
  daily: () => import("./commands/daily.js"),
  worksheet: () => import("./commands/worksheet.js"),
  book: () => import("./commands/book.js"),
  play: () => import("./commands/play.js"),
  web: () => import("./commands/web.js"),
  near: () => import("./commands/near.js"),
  graph: () => import("./commands/graph.js"),
  stats: () => import("./commands/stats.js"),
  words: () => import("./commands/words.js"),
};

function examplesHelp(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  word-ladder ${example}`.trimEnd()).join("\n")}`;
}

export function buildProgram(
  output: OutputConfiguration,
  run: (runnable: Runnable, command: Command) => Promise<void>,
): Command {
  const program = new Command("word-ladder")
    .description("Turns one word into another, a letter at a time: cold cord card ward warm.")
    .version(version)
    .exitOverride()
    .configureHelp({
      subcommandTerm: (command) =>
        [
          command.name(),
          ...command.registeredArguments.map(
            (each) => each.name().toUpperCase() + (each.variadic ? "…" : ""),
          ),
        ].join(" "),
    })
    .configureOutput(output)
    .showHelpAfterError("(add --help to see the usage, with examples)")
    .addHelpText(
      "after",
      examplesHelp([
        "solve cold warm",
        "play",
        "worksheet --puzzles 20 --difficulty easy -o ladders.pdf",
        "web",
      ]),
    );
  for (const [
    name,
    { args = "", summary, users, examples, takesDashes = false, flags },
  ] of Object.entries<Usage>(COMMANDS)) {
    const command = program.command(`${name} ${args}`.trim()).description(summary).helpGroup(`For ${users}:`);
    command
      .allowUnknownOption(takesDashes)
      .addHelpText("after", examplesHelp(examples.map((example) => `${name} ${example}`)));
    for (const [key, flag] of Object.entries(flags)) command.addOption(commanderOption(key, flag));
    command.action(async () => run(await CODE[name as CommandName](), command));
  }
  program.commandsGroup("For programmers:").helpCommand(true);
  return program;
}
