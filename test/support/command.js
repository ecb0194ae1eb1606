import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { main } from "../../src/cli/main.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/bin/word-ladder.cjs");

/** Runs the command in this process. Arguments are a string to split at spaces, or an array. */
export async function run(args, { input = "", tty = false, env = {} } = {}) {
  const text = { out: "", err: "" };
  const sink = (name) => {
    const write = (chunk, _, done) => {
      text[name] += chunk;
      done();
    };
    return Object.assign(new Writable({ write }), { isTTY: tty === true || tty === name });
  };
  const streams = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: sink("out"),
    stderr: sink("err"),
    env,
  };
  const status = await main(typeof args === "string" ? args.split(" ") : args, streams);
  const lines = text.out.split("\n").slice(0, -1);
  return { status, ...text, lines, json: () => lines.map((line) => JSON.parse(line)) };
}

/** A folder for one test file. The function that it returns names a file there, and writes it if given contents. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "word-ladder-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "", contents = undefined) => {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
}
