// The command's streams. All text goes through here, where it is made safe to print.
import type { Readable, Writable } from "node:stream";
import { styleText } from "node:util";
import type { Surface } from "../errors/index.js";
import { printable } from "../phrases/index.js";
import { misuse } from "./exit.js";

/** What the command needs of the process. */
export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean; fd?: number };
  readonly stdout: Writable & { isTTY?: boolean };
  readonly stderr: Writable & { isTTY?: boolean };
  readonly env: Record<string, string | undefined>;
}

type Style = Parameters<typeof styleText>[0];

/** A line, in parts that may each have a style. */
export type Line = string | readonly (string | { text: string; style: Style })[];

const CHUNK = 1 << 16;
/** Output is gathered into chunks, but never held back for longer than this many milliseconds. */
const PATIENCE = 100;

/** Standard output could not be written. */
export class OutputError extends Error {
  constructor(override readonly cause: NodeJS.ErrnoException) {
    super(cause.message);
  }
}

export class Terminal {
  /** The flags that advice may name. */
  surface: Surface = { control: () => undefined };
  /** What each file that was read holds, by its identity. */
  readonly inputs = new Map<string, string>();
  /** Whether any file or stream was read, to which `--encoding` could apply. */
  hasRead = false;
  #pending = "";
  #flushedAt = 0;
  #stdinUse: string | undefined;
  readonly #colour: boolean;

  constructor(readonly streams: Streams) {
    const { stdout, env } = streams;
    this.#colour = stdout.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb";
    // A failed write is reported to its callback. Without a listener it would also end the process.
    stdout.on("error", () => {});
  }

  /** Standard input, which can serve only one purpose. */
  stdin(use: string): Streams["stdin"] {
    if (this.#stdinUse)
      throw misuse(`standard input cannot hold both ${this.#stdinUse} and ${use}. Put one in a file.`);
    this.#stdinUse = use;
    return this.streams.stdin;
  }

  /** Prints results. It waits for a slow reader, so that memory does not grow with the output. */
  async print(lines: Iterable<Line>): Promise<void> {
    for (const line of lines) {
      this.#pending += `${typeof line === "string" ? printable(line) : this.#styled(line)}\n`;
      if (this.#pending.length > CHUNK || Date.now() > this.#flushedAt + PATIENCE) await this.flush();
    }
  }

  json(value: unknown): Promise<void> {
    return this.print([JSON.stringify(value)]);
  }

  /** Prints notes to standard error, after the results so far. */
  async note(notes: readonly string[]): Promise<void> {
    if (notes.length > 0) await this.flush();
    for (const note of notes) this.complain(`note: ${note}`);
  }

  complain(message: string): void {
    const { stderr } = this.streams;
    if (stderr.listenerCount("error") === 0) stderr.on("error", () => {});
    stderr.write(`${printable(message)}\n`);
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = "";
    this.#flushedAt = Date.now();
    if (text !== "") await this.write(text);
  }

  /** Writes a file's contents, as they are. */
  write(contents: string | Uint8Array): Promise<void> {
    return new Promise((resolve, reject) => {
      this.streams.stdout.write(contents, (error) => (error ? reject(new OutputError(error)) : resolve()));
    });
  }

  #styled(parts: Exclude<Line, string>): string {
    const painted = parts.map((part) => {
      if (typeof part === "string") return printable(part);
      return this.#colour
        ? styleText(part.style, printable(part.text), { validateStream: false })
        : printable(part.text);
    });
    return painted.join("");
  }
}
