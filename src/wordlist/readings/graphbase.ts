import type { Collector } from "../collector.js";
import { linesOf } from "../containers/lines.js";

/** Five letters a line, then `*` for a common word or `+` for an advanced one, then counts from seven sources. */
export function readGraphBase(text: string, out: Collector): void {
  for (const line of linesOf(text)) {
    out.begin(out.line + 1);
    if (line.startsWith("*")) continue;
    const uses = line
      .slice(6, 200)
      .split(",")
      .reduce((sum, count) => sum + (Math.abs(Number.parseInt(count, 10)) || 0), 0);
    out.add(line.slice(0, 5), 1 + uses + (line[5] === "*" ? 100 : line[5] === "+" ? 10 : 0));
  }
}
