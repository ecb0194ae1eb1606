import fc from "fast-check";
import { expect } from "vitest";

const ALPHABETS = [
  ["a", "b"],
  ["a", "b", "c"],
  ["a", "é", "ÿ"],
  ["я", "ж", "中"],
  // The order of these differs between code points and UTF-16 units.
  ["𐐨", "ｚ", "😀"],
  ["q", "q\u0301", "कि"],
  ["👩‍👩‍👧", "🇫🇷", "a"],
];

/** Two ends and a list, dense enough to have ladders. Some have a tail that no integer key would hold. */
export function problems({ lengths = [1, 4], most = 14, mixed = false } = {}) {
  const [min, max] = lengths;
  const shape = fc.tuple(
    fc.constantFrom(...ALPHABETS),
    fc.integer({ min, max }),
    fc.constantFrom(0, 0, 0, 4, 5, 6, 40),
  );
  return shape.chain(([alphabet, length, tail]) => {
    const sized = (minLength, maxLength) =>
      fc
        .array(fc.constantFrom(...alphabet), { minLength, maxLength })
        .map((chosen) => chosen.join("") + "x".repeat(tail));
    const anyLength = sized(Math.max(1, length - 1), length + 1);
    const word = fc.oneof(
      { arbitrary: sized(length, length), weight: mixed ? 1 : 8 },
      { arbitrary: anyLength, weight: 1 },
    );
    return fc.record({ start: word, end: word, list: fc.array(word, { maxLength: most, size: "max" }) });
  });
}

/** A chain of `count` diamonds, which has 2 ** count shortest ladders. */
export function diamonds(count) {
  const word = (done, pair = "aa") => `${"bb".repeat(done)}${pair}${"aa".repeat(count)}`.slice(0, 2 * count);
  const list = Array.from({ length: count }, (_, i) => [word(i, "ab"), word(i, "ba"), word(i + 1)]).flat();
  return { start: word(0), end: word(count), list };
}

export const CLASSIC = ["hot", "dot", "dog", "lot", "log"];

export const coded = (code, message = /./) => ({
  name: "WordLadderError",
  code,
  message: expect.stringMatching(message),
});

/** What a call throws, or undefined. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}
