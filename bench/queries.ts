import { deepStrictEqual } from "node:assert";
import { Bench } from "tinybench";
import { Dictionary, ladderLength } from "word-ladder";
import { LIST_NAME, seeded, usualWords } from "./lists.js";
import { buildLibraries, readEveryLetter, type Solver, textbook, textbookTwoEnded } from "./peers.js";
import { heading, median, report } from "./report.js";

const LENGTHS = [4, 5, 6];
const FRESH_PAIRS = 40;
const INDEXED_PAIRS = 400;
const ROUNDS = 5;

type Times = Record<string, number>;

/** Microseconds a query. The solvers take turns, so that a busy moment of the machine does not fall on one. */
function measure(solvers: Record<string, Solver>, pairs: readonly [string, string][]): Times {
  const samples = new Map(Object.keys(solvers).map((name): [string, number[]] => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: 100,
      iterations: 1,
      warmup: round === 0,
      warmupIterations: 1,
      warmupTime: 200,
      throws: true,
    });
    for (const [name, solve] of Object.entries(solvers))
      bench.add(name, () => pairs.map(([start, end]) => solve(start, end)), { async: false });
    for (const { name, result } of bench.runSync()) {
      if (result.state === "completed") samples.get(name)?.push((1000 * result.latency.mean) / pairs.length);
    }
  }
  return Object.fromEntries([...samples].map(([name, times]) => [name, median(times)]));
}

function timesFor(words: readonly string[]): Times {
  const { graphology, ngraph, largestComponent } = buildLibraries(words);
  const below = seeded(words.length);
  const pick = (): string => largestComponent[below(largestComponent.length)] as string;
  const pairs = Array.from({ length: INDEXED_PAIRS }, (): [string, string] => [pick(), pick()]).filter(
    ([a, b]) => a !== b,
  );
  const dictionary = Dictionary.from(words);
  const fresh: Record<string, Solver> = {
    ladderLength: (start, end) => ladderLength(start, end, words.slice()),
    textbook: (start, end) => textbook(start, end, words.slice()),
    twoEnded: (start, end) => textbookTwoEnded(start, end, words.slice()),
  };
  const indexed: Record<string, Solver> = {
    solve(start, end) {
      const result = dictionary.solve(start, end);
      return result.kind === "ladder" ? result.length : 0;
    },
    distance: (start, end) => (dictionary.distance(start, end) ?? -1) + 1,
    graphology,
    ngraph,
  };
  for (const [name, solve] of Object.entries({ ...fresh, ...indexed })) {
    for (const pair of name in fresh ? pairs.slice(0, FRESH_PAIRS) : pairs) {
      deepStrictEqual(solve(...pair), graphology(...pair), `${name} disagrees on ${pair}`);
    }
  }
  const listed = new Set(words);
  const anyWord = (): string => words[below(words.length)] as string;
  const drawn = (
    draw: () => [string, string],
    keep: (pair: [string, string]) => boolean,
  ): [string, string][] => {
    const found: [string, string][] = [];
    while (found.length < INDEXED_PAIRS) found.push(...[draw()].filter(keep));
    return found;
  };
  const misspelled = (): string =>
    [...pick()].with(below(words[0]?.length ?? 1), String.fromCharCode(97 + below(26))).join("");
  const unlistedPairs = drawn(
    () => [misspelled(), pick()],
    ([start]) => !listed.has(start),
  );
  const apartPairs = drawn(
    () => [anyWord(), anyWord()],
    (pair) => dictionary.distance(...pair) === undefined,
  );
  for (const pair of unlistedPairs) deepStrictEqual(indexed.solve?.(...pair), ladderLength(...pair, words));
  /** Asks about other pairs, in the same turns as the rest. */
  const about = (others: [string, string][]): Solver => {
    let next = 0;
    return () => indexed.solve?.(...(others[next++ % others.length] as [string, string])) ?? 0;
  };
  const floor = (): number => readEveryLetter(words.slice());
  return {
    ...measure({ ...fresh, floor }, pairs.slice(0, FRESH_PAIRS)),
    ...measure({ ...indexed, unlisted: about(unlistedPairs), noLadder: about(apartPairs) }, pairs),
  };
}

export function benchQueries(): void {
  heading(`Queries on ${LIST_NAME}, in microseconds. All solvers give the same answers.`);
  const all = usualWords();
  const byLength = LENGTHS.map((length) => timesFor(all.filter((word) => word.length === length)));
  const rounded = (times: Times): Times =>
    Object.fromEntries(Object.entries(times).map(([name, time]) => [name, Number(time.toPrecision(3))]));
  console.table(Object.fromEntries(byLength.map((times, i) => [`${LENGTHS[i]} letters`, rounded(times)])));
  const ratio = (others: string[], ours: string): number => {
    const ratios = byLength.map(
      (times) => Math.min(...others.map((name) => times[name] as number)) / (times[ours] as number),
    );
    return ratios.reduce((a, b) => a * b) ** (1 / ratios.length);
  };
  report("ladderLength against the textbook search", ratio(["textbook"], "ladderLength"), "times faster", {
    least: 50,
  });
  report(
    "ladderLength against that search from both ends",
    ratio(["twoEnded"], "ladderLength"),
    "times faster",
    { least: 6 },
  );
  report("ladderLength against reading each letter once", ratio(["ladderLength"], "floor"), "times as long");
  report(
    "Dictionary.solve against the faster graph library",
    ratio(["graphology", "ngraph"], "solve"),
    "times faster",
    { least: 20 },
  );
  report(
    "solve, the start not listed, against a listed pair",
    ratio(["unlisted"], "solve"),
    "times as long",
    { most: 2 },
  );
  report("solve, no ladder, against a listed pair", ratio(["noLadder"], "solve"), "times as long", {
    most: 1,
  });
  report(
    "Dictionary.distance against the same",
    ratio(["graphology", "ngraph"], "distance"),
    "times faster",
    { least: 15 },
  );
}
