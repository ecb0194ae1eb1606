// Formats with a name of their own.
import type { Collector } from "../collector.js";
import { linesOf } from "../lines.js";

/** A count of entries, then a stem a line, with `/flags` and fields after it. A leading blank marks a comment. */
export function readHunspell(text: string, out: Collector): void {
  for (const line of linesOf(text)) {
    if (!/^(?:[\s#/]|\d+\s*$)/.test(line)) out.add(line.split(/(?<!\\)\/|\t| \w\w:/, 1)[0] ?? "");
  }
  out.notes.push(
    "a Hunspell dictionary lists stems only, so plurals and other forms are missing. " +
      "For all forms, expand it with Hunspell's unmunch",
  );
}

/** Five letters a line, then `*` for a common word or `+` for an advanced one, then counts from seven sources. */
export function readGraphBase(text: string, out: Collector): void {
  for (const line of linesOf(text)) {
    if (line.startsWith("*")) continue;
    const uses = line
      .slice(6, 200)
      .split(",")
      .reduce((sum, count) => sum + (Math.abs(Number.parseInt(count, 10)) || 0), 0);
    out.add(line.slice(0, 5), 1 + uses + (line[5] === "*" ? 100 : line[5] === "+" ? 10 : 0));
  }
}
