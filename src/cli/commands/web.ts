import { readFileSync } from "node:fs";
import { openInBrowser } from "../browser.js";
import { DONE } from "../exit.js";
import { PAGE } from "../files.js";
import type { Flags } from "../flags.js";
import { formatOf, isStandardOutput, saveFile } from "../output.js";
import type { Terminal } from "../terminal.js";

export async function run(_: string[], { output }: Flags, terminal: Terminal): Promise<number> {
  if (output !== undefined) {
    formatOf(output, ["html"]);
    await saveFile(output, readFileSync(PAGE), terminal);
    if (!isStandardOutput(output))
      await terminal.note([`saved the page in ${output}. It works offline, and on any static host.`]);
    return DONE;
  }
  await terminal.print([PAGE.href]);
  if (!(await openInBrowser(PAGE, terminal.streams.env.BROWSER))) {
    await terminal.note([
      "could not start a browser. Open that address in one, or save the page with -o FILE.",
    ]);
  } else if (PAGE.pathname.includes("/.")) {
    await terminal.note([
      "the page is in a hidden folder, which a snap browser may not read. If it does not show, run: word-ladder web -o word-ladder.html",
    ]);
  }
  return DONE;
}
