// Whole processes, as a user waits for them.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { Dictionary } from "word-ladder";
import { runNode } from "./child.js";
import { LIST_NAME, seeded, usualWords } from "./lists.js";
import { heading, median, report } from "./report.js";

const COMMAND = "dist/bin/word-ladder.cjs";
const PAIRS = 100_000;
const POLISH = process.env.POLISH ?? "/usr/share/dict/polish";

function compare(name: string, ours: string[], baseline: string[], rounds: number, most: number): void {
  const times = Array.from({ length: rounds }, () =>
    [ours, baseline].map((args) => runNode(args).milliseconds),
  );
  const [mine, theirs] = [0, 1].map((i) => median(times.map((pair) => pair[i] as number))) as [
    number,
    number,
  ];
  report(`${name} (${Math.round(mine)} and ${Math.round(theirs)} ms)`, mine / theirs, "times as long", {
    most,
  });
}

function seconds(args: string): number {
  return median([1, 2, 3].map(() => runNode([COMMAND, ...args.split(" ")]).milliseconds)) / 1000;
}

/** Pairs from all the five-letter words through the command, against pairs from their largest island in the library. */
function benchPairs(): void {
  const words = usualWords().filter((word) => word.length === 5);
  const dictionary = Dictionary.from(words);
  const island = [...dictionary.distances("stare").keys()];
  const below = seeded(PAIRS);
  const pairsOf = (from: readonly string[]): string[][] =>
    Array.from({ length: PAIRS }, () => [0, 1].map(() => from[below(from.length)] as string));
  writeFileSync("build/pairs.txt", pairsOf(words).join("\n"));
  const listed = pairsOf(island);
  const ratios = [1, 2, 3].map(() => {
    const started = performance.now();
    for (const [start = "", end = ""] of listed) dictionary.solve(start, end);
    const library = performance.now() - started;
    return (
      runNode([COMMAND, "solve", "--pairs", "build/pairs.txt", "--dict", "build/usual.txt", "--json"])
        .milliseconds / library
    );
  });
  report("solve --pairs, 100,000, against the library", median(ratios), "times as long", { most: 1.5 });
}

export function benchCommands(): void {
  heading("Whole commands");
  mkdirSync("build", { recursive: true });
  writeFileSync("build/usual.txt", usualWords().join("\n"));
  compare("solve cold warm against node -e 0", [COMMAND, "solve", "cold", "warm"], ["-e", "0"], 21, 3);
  compare(
    "solve cat horse --allow resize, likewise",
    [COMMAND, "solve", "cat", "horse", "--allow", "resize"],
    ["-e", "0"],
    9,
    12,
  );
  benchPairs();
  if (existsSync(POLISH)) {
    const solve = [COMMAND, "solve", "woda", "wino", "--dict", POLISH];
    const split = ["-e", 'require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")', POLISH];
    compare("Polish against reading its lines", solve, split, 5, 3);
    report("Polish, peak memory", runNode(solve, true).mebibytes, "MiB", { most: 1024 });
  } else console.log("  Polish is SKIPPED: install Debian's wpolish, or set POLISH to its word list.");
  report("generate --puzzles 1000", seconds("generate --puzzles 1000 --seed bench --json"), "s", { most: 2 });
  report(`stats on all of ${LIST_NAME}`, seconds("stats --dict build/usual.txt"), "s");
}
