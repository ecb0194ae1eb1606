// Each further question at its usual size and at ten times that. None may grow much faster than its job.
import { mkdirSync, writeFileSync } from "node:fs";
import { Dictionary } from "word-ladder";
import { english } from "word-ladder/english";
import { generate } from "word-ladder/puzzle";
import { runNode } from "./child.js";
import { LIST_NAME, seeded, usualWords } from "./lists.js";
import { heading, median, report } from "./report.js";

/** Room for a logarithm, and for outgrowing the processor's cache. */
const MOST_GROWTH = 20;

/** A connected list, in which each word is a change of an earlier one. Every tenth is not common. */
function grown(size: number): [Dictionary, string[]] {
  const below = seeded(size);
  const words = ["aaaaaaaa"];
  while (words.length < size)
    words.push(
      [...(words[below(words.length)] ?? "")].with(below(8), String.fromCharCode(97 + below(26))).join(""),
    );
  const dictionary = Dictionary.from(words, { common: words.filter((_, i) => i < 100 || i % 10 > 0) });
  const ladder = dictionary.solve(words[0] ?? "", words.at(-2) ?? "");
  return [dictionary, ladder.kind === "ladder" ? ladder.words : []];
}

/** The words of five letters in a real list, and a long ladder through them. */
function real(): [Dictionary, string[]] {
  const dictionary = Dictionary.from(usualWords().filter((word) => word.length === 5));
  const ladder = dictionary.solve("black", "white");
  return [dictionary, ladder.kind === "ladder" ? ladder.words : []];
}

type Question = (dictionary: Dictionary, ladder: string[], start: string, end: string) => unknown;

const QUESTIONS: Record<string, Question> = {
  choices: (words, _, start, end) => words.choices(start, end),
  fill: (words, ladder) => words.fill(ladder.map((word, i) => (i === 0 ? word : "_"))),
  review: (words, ladder, _, end) => words.review(ladder, end),
  explain: (words, _, start, end) => words.explain(start, end),
  "the textbook search": (words, _, start, end) => words.explain(start, end, { method: "textbook" }),
  cost: (words, _, start, end) => words.solve(start, end, { cost: (from, to) => (from < to ? 1 : 2) }),
  distances: (words, _, start) => words.distances(start),
  adjacency: (words) => [...words.adjacency()],
};

const asking =
  (ask: Question, [dictionary, ladder]: [Dictionary, string[]]) =>
  (): unknown =>
    ask(dictionary, ladder, ladder[0] ?? "", ladder.at(-1) ?? "");

const JOBS: Record<string, (times: number) => () => unknown> = {
  "order, 7 rungs": (times) => {
    const rungs = Array.from({ length: 7 * times }, (_, i) =>
      String.fromCharCode(0x4e00 + (i >> 1), 0x4e00 + ((i + 1) >> 1)),
    );
    return () => english().order(rungs.toReversed());
  },
  "practice, 12 words": (times) => {
    const practice = english()
      .words({ letters: 5, vocabulary: "common" })
      .filter((_, i) => i % 25 === 0)
      .slice(0, 12 * times);
    return () => generate({ practice, seed: "bench", edition: 3 });
  },
  "phonics, 6 chains": (times) => () =>
    generate({ phonics: ["alphabet", "sh", "ck"], puzzles: 6 * times, seed: "bench", edition: 3 }),
  "a theme, 6 puzzles": (times) => () => generate({ theme: "any", puzzles: 6 * times, seed: "bench" }),
  "a book, 120 puzzles": (times) => () =>
    runNode([
      "dist/bin/word-ladder.cjs",
      ..."book --seed bench -o build/book.pdf --puzzles".split(" "),
      String(120 * times),
    ]),
  "check --batch, 10,000 answers": (times) => {
    const { puzzles } = generate({ puzzles: 1000, seed: "bench" });
    const lines = puzzles.map(
      ({ start, end, solution }, id) =>
        `${JSON.stringify({ id, start, end, answer: `Answer: ${solution.join(" -> ")}` })}\n`,
    );
    mkdirSync("build", { recursive: true });
    writeFileSync("build/answers.jsonl", lines.join("").repeat(10 * times));
    return () => runNode(["dist/bin/word-ladder.cjs", "check", "--batch", "build/answers.jsonl", "--json"]);
  },
};

function milliseconds(work: () => unknown): number {
  const once = (): number => {
    const started = performance.now();
    work();
    return performance.now() - started;
  };
  return once() > 500 ? once() : median(Array.from({ length: 9 }, once));
}

function reportGrowth(name: string, [usual = 1, large = 1]: readonly number[]): void {
  report(name, large / usual, "times as long", { most: MOST_GROWTH });
}

export function benchQuestions(): void {
  heading(
    `Further questions: their time on ${LIST_NAME}, and their growth from 10,000 made-up words to 100,000`,
  );
  for (const [name, ask] of Object.entries(QUESTIONS)) {
    const times = [10_000, 100_000].map((size) => milliseconds(asking(ask, grown(size))));
    reportGrowth(`${name} (${milliseconds(asking(ask, real())).toFixed(2)} ms)`, times);
  }
  heading("Further jobs: their time, and their growth to ten times the size");
  for (const [name, job] of Object.entries(JOBS)) {
    const times = [1, 10].map((size) => milliseconds(job(size)));
    reportGrowth(`${name} (${times[0]?.toFixed(2)} ms)`, times);
  }
}
