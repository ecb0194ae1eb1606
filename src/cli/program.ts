// Builds the command line from what usage/ declares.

import { Command, Help, type OutputConfiguration } from "commander";
import { commanderOption } from "./flags/flag.js";
import { WORD_FLAGS, WORD_GROUPS } from "./flags/words.js";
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

const WORDS_POINTER = `The words are English, unless you give --french, --spanish, --german or
--dict FILE. For those and their flags, see: word-ladder help lists`;

/** Every command takes the flags for words, so its help only points to them. To hide them would stop commander from suggesting one that is mistyped. */
const WITHOUT_WORD_FLAGS: Partial<Help> = {
  formatItemList: (heading, items, helper) =>
    WORD_GROUPS.some((group) => group === heading)
      ? []
      : Help.prototype.formatItemList(heading, items, helper),
};

function addListsTopic(program: Command): void {
  const topic = program
    .command("lists")
    .helpGroup("Help:")
    .summary("the flags for words, which every command takes")
    .description("These flags say which words a command uses, and how to read a list.")
    .configureHelp({
      commandUsage: () => "word-ladder COMMAND [flags]",
      visibleOptions: ({ options }) => [...options],
    })
    .addHelpText(
      "after",
      examplesHelp([
        "solve main pied --french",
        "solve cold warm --dict words.txt",
        "words --dict spelling.xlsx --column English",
      ]),
    )
    .action(() => topic.help());
  for (const [key, flag] of Object.entries(WORD_FLAGS)) topic.addOption(commanderOption(key, flag));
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
        'book --puzzles 120 --title "Step by Step" -o book.pdf',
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
      .configureHelp(WITHOUT_WORD_FLAGS)
      .addHelpText("after", `\n${WORDS_POINTER}`)
      .addHelpText("after", examplesHelp(examples.map((example) => `${name} ${example}`)));
    for (const [key, flag] of Object.entries(flags)) command.addOption(commanderOption(key, flag));
    command.action(async () => run(await CODE[name as CommandName](), command));
  }
  program.commandsGroup("Help:").helpCommand("help [command]", "a command's flags, with examples");
  addListsTopic(program);
  return program;
}
