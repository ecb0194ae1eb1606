import { CommanderError } from "commander";
import { WordLadderError } from "../errors/index.js";
import { errorInWords } from "../phrases/index.js";
import { DONE, GAVE_UP, MISUSE } from "./exit.js";
import { checkArguments } from "./flags/arguments.js";
import { surfaceOf } from "./flags/surface.js";
import { causeOf } from "./input/files.js";
import { buildProgram } from "./program.js";
import { OutputError, type Streams, Terminal } from "./terminal.js";

function statusOf(error: unknown, terminal: Terminal): number {
  // Commander has already said what it had to say.
  if (error instanceof CommanderError) return error.exitCode === 0 ? DONE : MISUSE;
  if (error instanceof OutputError) {
    if (error.cause.code === "EPIPE") return DONE;
    terminal.complain(`error: cannot write the output: ${causeOf(error.cause)}`);
    return MISUSE;
  }
  if (error instanceof WordLadderError) {
    terminal.complain(`error: ${errorInWords(error, terminal.surface)}`);
    return error.code === "gave-up" || error.code === "cannot-meet-request" ? GAVE_UP : MISUSE;
  }
  terminal.complain(
    `error: word-ladder has a fault of its own; please report it with your command. ${error}`,
  );
  return MISUSE;
}

/** Runs the command line, and returns the exit status. */
export async function main(argv: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const linesOf = (text: string): string[] => text.trimEnd().split("\n");
  const help: string[] = [];
  let status = DONE;
  const program = buildProgram(
    {
      writeOut: (text) => help.push(text),
      writeErr(text) {
        for (const line of linesOf(text)) terminal.complain(line);
      },
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    },
    async (runnable, command) => {
      terminal.surface = surfaceOf(command);
      await terminal.note(checkArguments(command, argv));
      status = await runnable.run(command.args, command.opts(), terminal);
    },
  );
  try {
    try {
      await program.parseAsync(argv.length > 0 ? argv : ["--help"], { from: "user" });
    } finally {
      if (help.length > 0) await terminal.print(linesOf(help.join("")));
      await terminal.flush();
    }
    return status;
  } catch (error) {
    return statusOf(error, terminal);
  }
}
