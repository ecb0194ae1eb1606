import {
  chmodSync,
  createReadStream,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { checkFileSize, WordLadderError } from "../index.js";
import { misuse } from "./exit.js";
import type { Terminal } from "./terminal.js";

export const PAGE = new URL("../../generated/word-ladder.html", import.meta.url);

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

/** Writes beside the target and then renames, so that a failure leaves an older file as it was. */
export function saveFile(path: string, contents: string | Uint8Array): void {
  try {
    const older = statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a device or a pipe rather than write to it.
    if (older && !older.isFile()) {
      writeFileSync(path, contents);
      return;
    }
    const target = older ? realpathSync(path) : path;
    const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${process.pid}.tmp`);
    try {
      writeFileSync(draft, contents, { flush: true });
      if (older) chmodSync(draft, older.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw misuse(`cannot write ${path}: ${causeOf(error)}`);
  }
}
