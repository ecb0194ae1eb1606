// Opens an address in the user's browser.
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

/** An opener that has not failed by now is taken to be the browser itself, and is left running. */
const WAIT = 1500;

function started(child: ChildProcess): Promise<boolean> {
  if (child.exitCode !== null) return Promise.resolve(child.exitCode === 0);
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(true), WAIT);
    const settle = (opened: boolean): void => {
      clearTimeout(timer);
      resolve(opened);
    };
    child.on("error", () => settle(false)).on("exit", (status) => settle(status === 0));
    child.unref();
  });
}

/** One command of `BROWSER`: a program, or a program and its arguments, where `%s` stands for the address. */
function commandOf(entry: string, address: string): string[] {
  const parts = existsSync(entry)
    ? [entry]
    : (entry.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((part) =>
        part.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"),
      );
  return entry.includes("%s")
    ? parts.map((part) => part.replace(/%[s%]/g, (mark) => (mark === "%s" ? address : "%")))
    : [...parts, address];
}

/** Tries each command that `browser` lists, or without any, the system's own opener. False if none started. */
export async function openInBrowser(page: URL, browser = ""): Promise<boolean> {
  for (const entry of browser.split(delimiter).filter((each) => each.trim())) {
    const [program = "", ...args] = commandOf(entry, page.href);
    if (await started(spawn(program, args, { stdio: "ignore", detached: true }))) return true;
  }
  if (browser.trim()) return false;
  const { default: open } = await import("open");
  // Under WSL the opener gives Windows a path that it can read, but would pass an address on unchanged.
  return open(fileURLToPath(page)).then(started, () => false);
}
