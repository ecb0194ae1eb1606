import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findLadders, ladderLength, splitLetters } from "../../src/entries/main.js";
import { DECLINED, packedDistance } from "../../src/search/packed.js";
import { CLASSIC, coded, diamonds, problems, thrown } from "../support/lists.js";
import { letters, neighborsIn, reach, wantedLadders } from "../support/model.js";

describe("ladderLength", () => {
  test.each([
    ["the end need not be listed", "hit", "cog", CLASSIC, {}, 5],
    ["endInList requires it", "hit", "cog", CLASSIC, { endInList: true }, 0],
    ["endInList with the end listed", "hit", "cog", [...CLASSIC, "cog"], { endInList: true }, 5],
    ["an end out of reach is 0, not the depth reached", "hit", "zzz", CLASSIC, {}, 0],
    ["equal ends are one word under either rule", "hit", "hit", [], { endInList: true }, 1],
    ["neighbours need no list", "a", "c", [], {}, 2],
    ["empty words", "", "", [""], {}, 0],
    ["ends of different lengths", "hit", "hits", ["hits"], {}, 0],
    ["case is not folded", "hit", "cog", CLASSIC.map((word) => word.toUpperCase()), {}, 0],
    ["CR LF is one letter", "a\r\n", "b\n\r", ["b\r\n"], {}, 0],
    ["names on Object.prototype", "constructer", "konstructor", ["constructor", "__proto__"], {}, 3],
    ["__proto__", "__proto_x", "x_proto__", ["__proto__"], {}, 3],
  ])("%s", (_, start, end, words, options, length) => {
    expect(ladderLength(start, end, Object.freeze([...words]), options)).toBe(length);
  });

  test("takes any iterable, and leaves a Set as it was", () => {
    const set = new Set(CLASSIC);
    expect(ladderLength("hit", "cog", set)).toBe(5);
    expect([...set]).toEqual(CLASSIC);
    expect(ladderLength("hit", "cog", [...CLASSIC, "cog"].values(), { endInList: true })).toBe(5);
  });

  test.each([
    [[1, "cog", []], /start must be a string/],
    [["hit", "cog", "hot dot"], /words must be a list/],
    [["hit", "hot", ["hot", 7]], /words\[1\] must be a string/],
    [["hit", "cog"], /words must be a list/],
    [["hit", "cog", [], { endInList: "yes" }], /endInList/],
  ])("refuses %j", (args, message) => {
    for (const call of [ladderLength, findLadders])
      expect(thrown(() => call(...args))).toMatchObject(coded("invalid-argument", message));
  });

  test("agrees with the model", () => {
    fc.assert(
      fc.property(problems({ lengths: [1, 6], most: 60 }), ({ start, end, list }) => {
        const moves = reach(start, neighborsIn([...list, end])).get(end)?.moves ?? -1;
        expect(ladderLength(start, end, list)).toBe(moves + 1);
      }),
    );
  });

  test("the packed path answers for Latin-1 words of up to eight letters, and agrees with the model", () => {
    const pairs = fc.array(fc.tuple(fc.integer({ min: 32, max: 255 }), fc.integer({ min: 32, max: 255 })), {
      minLength: 1,
      maxLength: 8,
      size: "max",
    });
    fc.assert(
      fc.property(
        pairs,
        fc.array(fc.nat(255), { minLength: 2, maxLength: 90, size: "max" }),
        (choices, masks) => {
          const [start, end, ...list] = masks.map((mask) =>
            String.fromCharCode(...choices.map((pair, i) => pair[(mask >> i) & 1])),
          );
          fc.pre(start !== end);
          const moves = packedDistance(start, end, choices.length, list);
          expect(moves).not.toBe(DECLINED);
          expect(moves).toBe(reach(start, neighborsIn([...list, end])).get(end)?.moves ?? -1);
        },
      ),
    );
  });

  test("20,000 words that all neighbour one another", () => {
    const dense = Array.from({ length: 20_000 }, (_, i) => `中${String.fromCharCode(0x4e00 + i)}`);
    expect(ladderLength("a一", "b丁", dense)).toBe(4);
    expect(ladderLength("a一", "bb", dense)).toBe(0);
  });
});

describe("findLadders", () => {
  test("agrees with the model", () => {
    fc.assert(
      fc.property(problems({ most: 9 }), fc.boolean(), ({ start, end, list }, endInList) => {
        expect(findLadders(start, end, list, { endInList })).toEqual(
          wantedLadders(start, end, list, { endInList }),
        );
      }),
    );
  });

  test("walks no dead end: 30 diamonds that lead nowhere, beside one real ladder", () => {
    const { start, list } = diamonds(30);
    const real = Array.from({ length: 61 }, (_, i) => "c".repeat(i) + start.slice(i));
    expect(findLadders(start, real.at(-1), [...list, ...real])).toEqual([real]);
  });

  test("refuses more than a million ladders, and points to Dictionary.ladders", () => {
    const { start, end, list } = diamonds(20);
    expect(thrown(() => findLadders(start, end, list))).toMatchObject(
      coded("limit-exceeded", /Dictionary\.ladders/),
    );
  });
});

describe("letters", () => {
  test("every character that can join its neighbour gets past the short cut for plain text", () => {
    const segmenter = new Intl.Segmenter("en");
    const wrong = [];
    for (let code = 0; code < 0xe1000; code = code === 0x1ffff ? 0xe0000 : code + 1) {
      const char = String.fromCodePoint(code);
      const text = `a${char}${char}a`;
      if (splitLetters(text).length !== [...segmenter.segment(text)].length) wrong.push(code.toString(16));
    }
    expect(wrong).toEqual([]);
  });

  test("a long word is split as it would be whole", () => {
    const parts = fc.constantFrom("a", "\u0301", "🇫", "👩", "\u200d", "क", "्", "\r", "\n");
    fc.assert(
      fc.property(fc.string({ unit: parts, minLength: 200, maxLength: 700, size: "max" }), (word) => {
        expect(splitLetters(word)).toEqual(letters(word));
      }),
      { numRuns: 60 },
    );
  });
});
