import { createReadStream, fstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { WordLadderError } from "../../errors/index.js";
import { quote } from "../../text.js";
import { checkFileSize, type PairOptions } from "../../wordlist/index.js";
import { misuse } from "../exit.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the name.",
  ENOTDIR: "there is no such file or folder. Check the name.",
  EISDIR: "this is a folder. Name a file.",
  EACCES: "permission is denied. Check its permissions, or choose another place.",
  EPERM: "permission is denied. Close any program that has it open, or choose another place.",
  EBUSY: "another program has it open. Close that, and try again.",
  EROFS: "the disk is read-only. Choose another place.",
  ENOSPC: "the disk is full. Free some space, or choose another place.",
  ENAMETOOLONG: "the name is too long. Check it.",
};

export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? `${message}.`;
}

/** The same for a regular file by whatever path or descriptor; undefined for anything else. */
export function identityOf(file: string | number): string | undefined {
  try {
    const stats =
      typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** A folder stands for the .json files in it, which may be none yet. */
export const puzzleFilesIn = (paths: readonly string[]): string[] =>
  paths.flatMap((path) => {
    try {
      return readdirSync(path)
        .flatMap((name) => (/^[^.].*\.json$/i.test(name) ? [join(path, name)] : []))
        .sort(new Intl.Collator("en", { numeric: true }).compare);
    } catch {
      // It is a file, or else its reader will say what is wrong.
      return path;
    }
  });

/** A pipe has no size to check beforehand, so the limit is kept while reading. */
async function readStream(stream: Readable, name: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(Buffer.from(chunk));
    size += chunk.length;
    await checkFileSize(size, name);
  }
  return Buffer.concat(chunks);
}

/** A file's bytes, and its name for messages. `-` is standard input, which will hold `use`. */
export async function readInput(
  path: string,
  use: string,
  terminal: Terminal,
): Promise<{ bytes: Uint8Array; name: string }> {
  const stdin = path === "-" ? terminal.stdin(use) : undefined;
  const name = stdin ? "standard input" : path || '""';
  terminal.hasRead = true;
  const identity = identityOf(stdin ? (stdin.fd ?? -1) : path);
  if (identity) terminal.inputs.set(identity, use);
  try {
    if (stdin) return { name, bytes: await readStream(stdin, name) };
    const stats = statSync(path);
    await checkFileSize(stats.size, name);
    return {
      name,
      bytes: stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path), name),
    };
  } catch (error) {
    throw error instanceof WordLadderError ? error : misuse(`${name}: ${causeOf(error)}`);
  }
}

/** What `parse` makes of each file. They are read in turn, so that notes and errors come in order. */
export async function readEach<T>(
  paths: readonly string[],
  use: string,
  terminal: Terminal,
  parse: (bytes: Uint8Array, name: string, path: string) => Promise<T>,
): Promise<T[]> {
  const all: T[] = [];
  for (const path of paths) {
    const { bytes, name } = await readInput(path, use, terminal);
    all.push(await parse(bytes, name, path));
  }
  return all;
}

/** How to read a file of pairs or answers. A title above its header gets a note. */
export function tableOptions(name: string, { encoding }: Flags, terminal: Terminal): PairOptions {
  const onTitle = (text: string): void =>
    terminal.complain(`note: ${name}: took ${quote(text)} for a title, and left it out`);
  return { name, encoding, onTitle };
}
