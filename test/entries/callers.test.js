// Options and objects as other people's programs hand them over.
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import { Dictionary, findLadders, readWordList } from "../../src/entries/main.js";
import { checkChain, daily, Game, generate } from "../../src/entries/puzzle.js";
import { sheetCsv, sheetHtml } from "../../src/entries/sheet.js";

/** An instance whose getters read a private field, as a class of settings has. */
function fromGetters(options) {
  class Settings {
    #values = options;
    static {
      for (const key of Object.keys(options))
        Object.defineProperty(Settings.prototype, key, {
          get() {
            return this.#values[key];
          },
        });
    }
  }
  return new Settings();
}

const words = english();
const set = generate({ pairs: [["cat", "dog"]], seed: "a" });
const CALLS = {
  daily: [daily, { date: "2027-01-01", days: 2 }],
  generate: [generate, { seed: "a", puzzles: 2, letters: 3, allow: ["swap"] }],
  checkChain: [(options) => checkChain("sat sit", options), { phonics: ["s", "a", "t"] }],
  Game: [
    (options) => new Game({ start: "cat", end: "dog" }, options).state,
    { vocabulary: "common", avoid: ["cot"] },
  ],
  solve: [(options) => words.solve("four", "five", options), { allow: ["swap"], vocabulary: "full" }],
  check: [(options) => words.check("cat cot", options), { end: "dog", allow: ["swap"] }],
  hint: [(options) => words.hint("cat", "dog", options), { level: 3, avoid: ["cot"] }],
  adjacency: [(options) => [...words.adjacency(options)], { letters: 2, vocabulary: "common" }],
  from: [(options) => Dictionary.from(["père"], options).words(), { language: "fr" }],
  findLadders: [(options) => findLadders("a", "b", [], options), { endInList: true }],
  gzip: [
    async (options) => (await readWordList(gzipSync(Buffer.from([0xea, 0xee, 0xf2])), options)).words,
    { encoding: "windows-1251" },
  ],
  source: [
    async (options) => (await readWordList("['Cat', 'dog',]", options)).words,
    { skipNames: true, name: "a.json" },
  ],
  sheetHtml: [(options) => sheetHtml(set, options), { clues: false, hideLevel: true, title: "Mine" }],
  sheetCsv: [(options) => sheetCsv(set, options), { clues: false }],
};

test.each(Object.entries(CALLS))(
  "%s takes options from a prototype or a getter",
  async (_, [call, options]) => {
    const wanted = await call(options);
    expect(await (async () => call({}))().catch(String)).not.toEqual(wanted);
    for (const given of [Object.create(options), fromGetters(options)])
      expect(await call(given)).toEqual(wanted);
  },
);

test("a frozen game still plays", () => {
  const game = Object.freeze(new Game(set.puzzles[0], { dictionary: Object.freeze(words.with({})) }));
  game.play("cot");
  expect(game.state.words).toEqual(["cat", "cot"]);
});

describe("behind a Proxy that wraps all that it gives, as Vue's reactive does", () => {
  const reactive = (target) =>
    new Proxy(target, {
      get(...args) {
        const value = Reflect.get(...args);
        return typeof value === "object" && value !== null ? reactive(value) : value;
      },
    });

  test("a dictionary answers, lends and makes puzzles", () => {
    const ask = (dictionary) => [
      dictionary.solve("cold", "warm"),
      dictionary.count("cold", "warm"),
      dictionary.choices("four", "five"),
      dictionary.about("cold"),
      dictionary.with({ remove: ["cord"] }).distance("cold", "warm"),
      Dictionary.from(["cat", "cot"], { reference: dictionary }).clue("cot"),
      generate({ dictionary, seed: "a" }),
    ];
    expect(ask(reactive(words))).toEqual(ask(words));
  });

  test("a game is played", () => {
    const game = reactive(new Game(set.puzzles[0], { dictionary: reactive(words) }));
    game.hint();
    for (const word of ["cot", "dot", "dog"]) game.play(word);
    expect(game.share()).toMatch(/Solved in 3 moves \(par 3\), 1 hint/);
  });
});
