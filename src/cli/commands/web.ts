import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { DONE } from "../exit.js";
import { PAGE, saveFile } from "../files.js";
import type { Flags } from "../flags.js";
import type { Terminal } from "../terminal.js";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
/** An opener that has not failed by now is taken to be the browser itself, and is left running. */
const WAIT = 1500;

function openInBrowser(opener: string): Promise<boolean> {
  return new Promise((resolve) => {
    const child = spawn(opener, [PAGE.href], { stdio: "ignore", detached: true });
    const timer = setTimeout(() => resolve(true), WAIT);
    const settle = (opened: boolean): void => {
      clearTimeout(timer);
      resolve(opened);
    };
    // Explorer exits with status 1 even when it succeeds.
    child
      .on("error", () => settle(false))
      .on("exit", (status) => settle(status === 0 || opener === "explorer"));
    child.unref();
  });
}

export async function run(_: string[], { output }: Flags, terminal: Terminal): Promise<number> {
  if (output !== undefined) {
    saveFile(output, readFileSync(PAGE));
    await terminal.note([`saved the page in ${output}. It works offline, and on any static host.`]);
    return DONE;
  }
  await terminal.print([PAGE.href]);
  if (!(await openInBrowser(terminal.streams.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open")))) {
    await terminal.note([
      "could not start a browser. Open that address in one, or save the page with -o FILE.",
    ]);
  }
  return DONE;
}
