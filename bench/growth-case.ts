// One question on one list, in a process of its own: growth-case.js KIND WORDS QUESTION prints the milliseconds.
import { Dictionary, ladderLength, type Rule } from "word-ladder";
import { seeded } from "./lists.js";

/** Each word is an earlier one with a letter changed, so that the list is connected, as real ones mostly are. */
function mutations(count: number, letters: number): string[] {
  const below = seeded(count);
  const words = new Set(["a".repeat(letters)]);
  const list = [...words];
  while (list.length < count) {
    const bytes = Buffer.from(list[below(list.length)] as string);
    bytes[below(letters)] = 97 + below(26);
    const word = bytes.toString("latin1");
    if (words.size < words.add(word).size) list.push(word);
  }
  return list;
}

/** Two-letter Chinese words, 20,000 to each first letter, and each a neighbour of those 20,000. */
function dense(count: number): string[] {
  const across = Math.min(20_000, count / 2);
  return Array.from({ length: count }, (_, i) =>
    String.fromCharCode(0x4e00 + Math.floor(i / across), 0x4e00 + (i % across)),
  );
}

const [kind, size, question] = process.argv.slice(2);
const words = kind === "dense" ? dense(Number(size)) : mutations(Number(size), kind === "long" ? 1000 : 8);
const [start, end] = [words[kind === "dense" ? 0 : words.length - 2], words.at(-1)] as [string, string];

const started = performance.now();
let answer: unknown;
if (question === "ladderLength") answer = ladderLength(start, end, words);
else if (question === "count") answer = Dictionary.from(words).count(start, end);
else if (question === "hint") answer = Dictionary.from(words).hint([start], end).kind === "hint";
else {
  const allow = question === "solve" ? [] : (question?.split(",") as Rule[]);
  answer = Dictionary.from(words).solve(start, end, { allow }).kind === "ladder";
}
if (!answer) throw new Error("the list has a ladder, but none was found");
console.log(performance.now() - started);
