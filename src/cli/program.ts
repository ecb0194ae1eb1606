// The commands, their flags and their help. A command's own code is imported only when it runs.

import { Command, Option, type OutputConfiguration } from "commander";
import { PAPERS, SUPPORTS } from "../sheet/index.js";
import {
  addAllow,
  addEdition,
  addPhonicsFlags,
  addPuzzleFlags,
  addWordFlags,
  type Flags,
  files,
  listOf,
  oneOf,
  PUZZLE_FLAGS,
  WORD_FLAGS,
  wholeNumber,
  wordList,
} from "./flags/index.js";
import { version } from "./package.js";
import type { Terminal } from "./terminal.js";

/** A module of `commands/`. It returns the exit status. */
interface Runnable {
  run(words: string[], flags: Flags, terminal: Terminal): Promise<number>;
}

type Define = (usage: string, summary: string, load: () => Promise<Runnable>, examples: string[]) => Command;

const USERS: Record<string, string[]> = {
  "For players:": ["solve", "check", "hint", "fill", "order", "daily", "play", "web"],
  "For teachers:": ["generate", "worksheet"],
  "For programmers:": ["near", "graph", "stats", "words"],
};

const STRICT = "require the end word to be in the list";
const NOT_PLAIN = ["via", "moves", "friendliest", "length", "all", "count", "pairs"];
const JSON_HELP = "print JSON";

function examplesHelp(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  word-ladder ${example}`).join("\n")}`;
}

function defineLadderCommands(define: Define): void {
  const solve = define(
    "solve [start] [end]",
    "find the shortest ladder",
    () => import("./commands/solve.js"),
    [
      "solve cold warm",
      "solve four five --choices",
      "solve cold warm --avoid cord --all",
      "solve cat horse --allow resize",
      "solve hit cog --words hot,dot,dog,lot,log --length",
      "solve --pairs pairs.csv --dict words.txt --json",
    ],
  )
    .option("--strict", STRICT)
    .option("--avoid <a,b>", "words to leave out", wordList)
    .option("--via <a,b>", "words to pass through, in order", wordList)
    .option("--moves <n>", "exactly this many moves", wholeNumber(0))
    .option("--budget <steps>", "steps before --moves or --via gives up (default: 20000000)", wholeNumber(1))
    .addOption(
      new Option("--friendliest", "prefer familiar words to a short ladder").conflicts([
        "length",
        "all",
        "count",
      ]),
    )
    .addOption(new Option("--length", "print only the number of words, or 0").conflicts(["all", "count"]))
    .addOption(new Option("--all", "print every shortest ladder").conflicts(["count", "pairs"]))
    .option("--limit <n>", "with --all: stop after this many", wholeNumber(1))
    .option("--count", "count the shortest ladders")
    .addOption(
      new Option("--choices", "a ladder of each length from par up, with its doubtful words").conflicts([
        ...NOT_PLAIN,
        "explain",
      ]),
    )
    .addOption(new Option("--explain", "show the search, frontier by frontier").conflicts(NOT_PLAIN))
    .option("--pairs <file>", "solve each pair in a file; - for standard input", files);
  addWordFlags(addAllow(solve).option("--json", JSON_HELP));

  const check = define(
    "check [word...]",
    "check a ladder, and tell its par",
    () => import("./commands/check.js"),
    [
      "check fire fare fake bake",
      'check "COLD -> CORD -> WORD -> WORM -> WARM" --start cold --end warm',
      "check --review < ladder.txt",
      "check --batch answers.jsonl --json",
      "check sat sit pit pin --phonics s,a,t,p,i,n",
    ],
  )
    .option("--start <word>", "the word that it must start with")
    .option("--end <word>", "the word that it must end with")
    .option("--strict", STRICT)
    .option("--review", "show which moves lost ground")
    .addOption(
      new Option("--batch <file>", "score each answer in a JSON Lines or CSV file")
        .argParser(files)
        .conflicts(["phonics", "pattern", "spelling"]),
    );
  addWordFlags(addPhonicsFlags(addAllow(check).option("--json", JSON_HELP)));

  const hint = define(
    "hint [word...]",
    "get a nudge from where you stand",
    () => import("./commands/hint.js"),
    ["hint cold --end warm", "hint cold cord --end warm --level 2"],
  )
    .requiredOption("--end <word>", "the word to reach")
    .addOption(oneOf("--level <n>", "1 the position, 2 a clue, 3 the word", ["1", "2", "3"]))
    .option("--avoid <a,b>", "words to leave out", wordList)
    .option("--strict", STRICT);
  addWordFlags(addAllow(hint).option("--json", JSON_HELP));
}

function defineRungCommands(define: Define): void {
  const fill = define("fill [rung...]", "fill in a ladder with blanks", () => import("./commands/fill.js"), [
    "fill cold '?o??' _ 'w??d' warm",
    "fill cold _ _ _ warm --all",
  ])
    .option("--avoid <a,b>", "words to leave out", wordList)
    .addOption(new Option("--count", "count the ladders that fit").conflicts("all"));
  const order = define(
    "order [word...]",
    "put shuffled rungs into one ladder",
    () => import("./commands/order.js"),
    ["order ward cold card cord", "order ward card cord --start cold --end warm"],
  )
    .option("--start <word>", "the word to start with")
    .option("--end <word>", "the word to end with");
  for (const command of [fill, order]) {
    command
      .option("--all", "print every such ladder")
      .option("--limit <n>", "with --all: stop after this many", wholeNumber(1))
      .option("--budget <steps>", "steps before it gives up (default: 20000000)", wholeNumber(1));
    addWordFlags(addAllow(command).option("--json", JSON_HELP), { vocabulary: command === fill });
  }
}

function defineListCommands(define: Define): void {
  const near = define("near <word>", "list the words within some moves", () => import("./commands/near.js"), [
    "near gold --within 2",
  ])
    .option("--within <n>", "the most moves (default: 1)", wholeNumber(1))
    .option("--json", JSON_HELP);
  const graph = define("graph", "write the graph of words", () => import("./commands/graph.js"), [
    "graph --letters 5 --dict words.txt -o words.graphml",
  ])
    .option("--letters <n>", "only words of this length", wholeNumber(1))
    .option("-o, --output <file>", "a .dot, .graphml or .csv file")
    .addOption(
      oneOf("--as <format>", "the format, for standard output; DOT by default", ["dot", "graphml", "csv"]),
    );
  for (const command of [near, graph])
    addWordFlags(addAllow(command).option("--avoid <a,b>", "words to leave out", wordList));
  for (const command of [
    define("stats", "measure a word list", () => import("./commands/stats.js"), [
      "stats --letters 5 --dict words.txt",
    ]),
    addAllow(
      define("words", "print a word list as it is read", () => import("./commands/words.js"), [
        "words --dict spelling.xlsx",
        "words --vocabulary common --letters 4",
      ]),
    ).option("--isolated", "only the words with no neighbour"),
  ]) {
    addWordFlags(
      command
        .option("--letters <n>", "only words of this length", wholeNumber(1))
        .option("--json", JSON_HELP),
    );
  }
}

function definePuzzleCommands(define: Define): void {
  const generating = [...PUZZLE_FLAGS, "allow"];
  addPuzzleFlags(
    define("generate", "make puzzles", () => import("./commands/generate.js"), [
      "generate --puzzles 5 --difficulty easy",
      "generate --include spelling.txt --seed week-3 -o week-3.json",
    ])
      .option("-o, --output <file>", "save a puzzle file, or a sheet if it ends in .pdf, .html or .csv")
      .option("--json", "print a puzzle file"),
  );
  const daily = define("daily", "show the daily puzzle", () => import("./commands/daily.js"), [
    "daily",
    "daily --date 2027-01-01 --days 7 --json",
    "daily --dict accepted.txt --common answers.txt --seed my-game",
  ])
    .option("--date <YYYY-MM-DD>", "the first day (default: today)")
    .option("--days <n>", "how many days", wholeNumber(1))
    .option("--solution", "show the solution too")
    .option("--seed <text>", "the name of your own game, which has its own calendar")
    .option("--end <word>", "the word that every puzzle ends at")
    .option("--letters <n>", "letters in each word (default: 4)", wholeNumber(1))
    .option("--json", "print a puzzle file");
  addWordFlags(addEdition(daily), { vocabulary: false });
  addPuzzleFlags(
    define("worksheet", "make a sheet to print, with its key", () => import("./commands/worksheet.js"), [
      "worksheet --puzzles 20 --letters 4 --difficulty easy --seed class-4b -o ladders.pdf",
      "worksheet --practice spellings.txt --support bank -o week-3.pdf",
      "worksheet --phonics alphabet,ck,sh --focus sh --pictures -o sh.pdf",
      "worksheet --from week-3.json -o week-3.html",
    ])
      .requiredOption("-o, --output <file>", "a .pdf, .html or .csv file; - for standard output")
      .addOption(
        oneOf("--as <format>", "the format, for standard output; PDF by default", ["pdf", "html", "csv"]),
      )
      .addOption(
        new Option("--from <file>", "take the puzzles from a puzzle file; repeatable")
          .argParser(files)
          .conflicts([...generating, "ladder", ...WORD_FLAGS.filter((flag) => flag !== "language")]),
      )
      .option(
        "--ladder <a,b,c>",
        "print a ladder of your own; repeatable",
        (text, before: string[][] = []) => [...before, wordList(text)],
      )
      .option(
        "--support <kinds>",
        `help for the pupil, in any mix: ${SUPPORTS.join(", ")}`,
        listOf("kinds of support", SUPPORTS),
      )
      .option("--large", "one ladder on each page, in big boxes")
      .option("--pictures", "with --phonics: a picture as the clue")
      .option("--hide-level", "keep the difficulty off the pupil's page")
      .option("--instructions <text>", "your own words in place of the instructions")
      .option("--title <text>", "the heading of the sheet")
      .option("--no-clues", "leave the clues out")
      .addOption(oneOf("--paper <size>", "the paper; A4 by default", PAPERS)),
  );
  addPuzzleFlags(
    define("play [start] [end]", "play in the terminal", () => import("./commands/play.js"), [
      "play",
      "play cold warm",
      "play --difficulty hard --puzzles 3",
    ])
      .addOption(
        new Option("--from <file>", "play the puzzles of a puzzle file; repeatable")
          .argParser(files)
          .conflicts([...generating, "date"]),
      )
      .addOption(
        new Option("--date <YYYY-MM-DD>", "the daily puzzle of another day").conflicts([
          ...generating,
          ...WORD_FLAGS,
        ]),
      ),
  );
  define("web", "open the page to solve, play and make ladders", () => import("./commands/web.js"), [
    "web",
    "web -o word-ladder.html",
  ]).option("-o, --output <file>", "save the page instead; a FOLDER/ gets a site that installs on a phone");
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
  const define: Define = (usage, summary, load, examples) => {
    const command = program.command(usage).description(summary).addHelpText("after", examplesHelp(examples));
    command.helpGroup(Object.keys(USERS).find((heading) => USERS[heading]?.includes(command.name())) ?? "");
    return command.action(async () => run(await load(), command));
  };
  defineLadderCommands(define);
  defineRungCommands(define);
  definePuzzleCommands(define);
  defineListCommands(define);
  program.commandsGroup("For programmers:").helpCommand(true);
  return program;
}
