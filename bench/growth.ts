import { fileURLToPath } from "node:url";
import { runNode } from "./child.js";
import { heading, report } from "./report.js";

const CASE = fileURLToPath(new URL("growth-case.js", import.meta.url));
const QUESTIONS = ["ladderLength", "solve", "count", "hint", "resize,swap", "anagram"];
const LISTS = [
  { kind: "ordinary", name: "8-letter words", usual: 10_000 },
  { kind: "long", name: "1,000-letter words", usual: 100 },
  { kind: "dense", name: "dense Chinese words", usual: 4000 },
];
/** Ten times the list may take this many times as long: ten, and room for a logarithm and for leaving the cache. */
const LINEAR = 20;

export function benchGrowth(): void {
  for (const { kind, name, usual } of LISTS) {
    const sizes = [usual, 10 * usual, 100 * usual];
    heading(`Growth on ${name}: time with indexing, and the peak memory of the process`);
    const rows = QUESTIONS.map((question) =>
      sizes.map((size) => {
        const { output, mebibytes } = runNode([CASE, kind, String(size), question], true);
        return { time: Number(output), memory: mebibytes };
      }),
    );
    const cells = (row: (typeof rows)[number]): object =>
      Object.fromEntries(
        row.map(({ time, memory }, i) => [
          `${sizes[i]} words`,
          `${Math.round(time)} ms, ${Math.round(memory)} MiB`,
        ]),
      );
    console.table(Object.fromEntries(rows.map((row, i) => [QUESTIONS[i], cells(row)])));
    for (const measure of ["time", "memory"] as const) {
      const worst = Math.max(
        ...rows.map(([, ten, hundred]) => (hundred?.[measure] ?? 0) / (ten?.[measure] ?? 0)),
      );
      report(`${measure} for the last tenfold, at worst`, worst, "times", {
        most: measure === "time" ? LINEAR : 10,
      });
    }
    if (kind === "dense")
      report(
        "memory for 40,000 words, at worst",
        Math.max(...rows.map(([, ten]) => ten?.memory ?? 0)),
        "MiB",
        { most: 250 },
      );
  }
}
