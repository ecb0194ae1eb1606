// Mutates valid input for each of our parsers. Only a result or our own error may come of it.
// `npm test` makes a short run from a fixed seed; `npm run fuzz` a long one from a new seed.

import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  Dictionary,
  ladderIn,
  ladderLength,
  readAnswers,
  readCases,
  readPairs,
  readWordList,
  splitLadder,
  WordLadderError,
} from "../src/entries/main.js";
import { Game, readPuzzleFile, streak } from "../src/entries/puzzle.js";
import { sheetCsv, sheetHtml, sheetPdf } from "../src/entries/sheet.js";
import { bookPdf, fontFile, sheetSvgs } from "../src/sheet/index.js";
import { formatFragment, parseFragment } from "../web/state/fragment.js";
import { mergedGames } from "../web/state/games.js";
import { LIST } from "../web/state/list-shape.js";
import { PROGRESS } from "../web/state/progress-shape.js";
import { SavedStore } from "../web/state/saved-store.js";
import { SHEETS } from "../web/state/sheet-shape.js";
import { fixture } from "./support/fixtures.js";
import { docx, ENCODINGS, HANDOUTS, SHAPES, xlsx } from "./support/forms.js";
import { isMove } from "./support/model.js";

const long = import.meta.env.MODE === "long";
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 40);
/** Only the long run looks at the clock, to find input that takes more than linear time. */
const PROMPT_MS = 2000;

const WORDS = ["cold", "cord", "card", "café", "ward", "warm"];
const TOKENS = [
  ..."\"',;:\t\r\n\\/#[]{}()<>%?&=-.*0 \0\x1b\u0301\u200d\ufeffİßς😀",
  ...[
    "null",
    "1e999",
    "-1",
    "[]",
    "{}",
    '""',
    "__proto__",
    "constructor",
    "\\ud800",
    "%ff",
    "sep=;\n",
    "/*",
    "'''",
    "word",
    " - ",
    "1. ",
  ],
];
const VALUES = [null, true, -1, 0.5, 1e300, "", " ", "x", "\ud800", [], [[]], [null], {}, { length: 9 }];

const mutation = fc.record({
  kind: fc.constantFrom("cut", "drop", "flip", "insert", "insert", "insert", "repeat", "flood"),
  at: fc.noBias(fc.nat()),
  size: fc.integer({ min: 1, max: 12 }),
  token: fc.constantFrom(...TOKENS),
});

function mutate(bytes, { kind, at: anywhere, size, token }) {
  const at = anywhere % (bytes.length + 1);
  const splice = (dropped, added) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + dropped)]);
  const times = long ? size ** 4 * 5 : size ** 2;
  return {
    cut: () => bytes.subarray(0, at),
    drop: () => splice(size, ""),
    flip: () => splice(1, [bytes[at] ^ (1 << (size % 8))]),
    insert: () => splice(0, token),
    repeat: () =>
      splice(0, Buffer.concat(Array(Math.ceil(times / size)).fill(bytes.subarray(at, at + size)))),
    flood: () => splice(0, token.repeat(times)),
  }[kind]();
}

const mutated = (seeds) =>
  fc
    .tuple(fc.constantFrom(...seeds), fc.array(mutation, { maxLength: 4 }))
    .map(([seed, changes]) => changes.reduce(mutate, Buffer.from(seed)));

const mutatedInside = (zip) =>
  fc
    .constantFrom(...Object.entries(unzipSync(zip)))
    .chain(([path, part]) => mutated([part]).map((bytes) => zipSync({ ...unzipSync(zip), [path]: bytes })));

/** JSON that is still well formed, with one value of another type. */
const retyped = (text) =>
  fc.tuple(fc.noBias(fc.nat(160)), fc.constantFrom(...VALUES)).map(([target, value]) => {
    let count = 0;
    return Buffer.from(JSON.stringify(JSON.parse(text, (_, old) => (count++ === target ? value : old))));
  });

function fuzz(name, inputs, parse, numRuns = undefined) {
  const property = fc.asyncProperty(inputs, async (input) => {
    const started = performance.now();
    try {
      await parse(input);
    } catch (error) {
      if (!(error instanceof WordLadderError)) throw error;
      expect(error.message).not.toMatch(/\p{Cc}/u);
    }
    if (long) expect(performance.now() - started).toBeLessThan(PROMPT_MS);
  });
  const run = long
    ? { seed: Date.now(), numRuns: 1e9, interruptAfterTimeLimit: SECONDS * 1000, endOnFailure: true }
    : numRuns && { numRuns };
  test(name, { timeout: 120_000 + SECONDS * 1000 }, () => fc.assert(property, run));
}

const rows = [["word", "count"], ...WORDS.map((word, i) => [word, i])];

const RICHER = {
  "forms.txt":
    "Week 1\n\nder Hund, -e ## dog\nsudden(ly) ## at once\nto run/ran ## go (fast)\nRed: a, b, c\nhop -> hopped",
  "cards.txt":
    "#separator:tab\n#html:true\n#guid column:1\nq\t<b>cold</b>\tnot&nbsp;warm\nr\tcord\t[sound:a.mp3]",
  "weeks.json": '{"Year 1":[{"week":1,"words":[{"word":"cold"}]}],"Year 2":{"a":["cord"],"b":{"card":1}}}',
  "cards.js": 'const all = { a: [{ word: "cold", n: 1 }], f(x) { return ["cord", x]; } };',
  "table.rtf":
    "{\\rtf1{\\fonttbl{\\f0\\fcharset128 X;}}\\trowd\\cellx9\\intbl\\itap2 a\\nestcell b\\nestcell\\nestrow\\itap1\\'94L\\cell\\row{\\shp{\\*\\shpinst{\\shptxt c\\par}}}{\\pict\\bin2 }}}}",
};

const lists = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .constantFrom(...Object.keys(SHAPES))
      .chain((name) => fc.tuple(fc.constant(name), mutated([SHAPES[name](WORDS)]))),
  },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant("a.csv"),
      mutated(Object.values(ENCODINGS).map((encode) => encode(SHAPES["header.csv"](WORDS)))),
    ),
  },
  {
    weight: 6,
    arbitrary: fc
      .constantFrom(...Object.keys(HANDOUTS))
      .chain((name) => fc.tuple(fc.constant(name), mutated([HANDOUTS[name](WORDS)]))),
  },
  {
    weight: 4,
    arbitrary: fc
      .constantFrom(...Object.keys(RICHER))
      .chain((name) => fc.tuple(fc.constant(name), mutated([RICHER[name]]))),
  },
  // A checksum stops a mutated zip at the door, so these are mutated inside.
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant("a.zip"),
      fc.oneof(mutatedInside(docx(["cold", ["a", "b"]])), mutatedInside(xlsx({ Words: rows }))),
    ),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constant("a.xlsx"), mutated([xlsx({ Words: rows })])) },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant("a.xlsx"),
      mutated(["cold"]).map((cell) => xlsx({ Words: [...rows, [String(cell)]] })),
    ),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constant("a.json"), retyped(SHAPES["objects.json"](WORDS))) },
);
const readOptions = fc.constantFrom(
  {},
  {},
  {},
  { name: "" },
  { raw: true },
  { column: 2 },
  { language: "tr" },
  { skipNames: true, letters: [4] },
  { format: "graphbase" },
  { column: "all" },
  ...["keys", "labels", "next-line", "every-word"].map((format) => ({ format })),
  { affixes: Buffer.from("SET UTF-8\nFLAG num\nAF 1\nAF 7\nNEEDAFFIX 7") },
);

fuzz("word lists", fc.tuple(lists, readOptions), async ([[name, bytes], options]) => {
  const { words, entries } = await readWordList(bytes, { name, ...options });
  expect(Dictionary.from(entries, options).words()).toHaveLength(words.length);
});

fuzz(
  "pairs",
  mutated([
    'Pairs\nstart,end\n"cold",warm\r\n1. head -> tail\nape\tman\n',
    '{"start":"cold","end":"warm"}\n["a","b"]',
  ]),
  async (bytes) => {
    const texts = (await readPairs(bytes)).flatMap(({ problem, start, end }) => problem ?? [start, end]);
    expect(texts.filter((text) => !text.trim())).toEqual([]);
  },
);

const dictionary = Dictionary.from(WORDS);
const spelled = (word) => dictionary.spell(word);
const isLadder = (words) =>
  new Set(words).size === words.length && words.slice(1).every((word, i) => isMove(words[i], word));

const ANSWERS = [
  '{"id":1,"start":"cold","end":"warm","answer":"**Answer:** `cold` -> cord (l to r)"}\n{"answer":["cold","cord"]}',
  'id,start,end,answer\na,cold,warm,"<answer>1. cold\n2. cord</answer>"\nb,cold,warm,\\boxed{cold-cord}',
];
fuzz("answers", fc.oneof(mutated(ANSWERS), retyped(ANSWERS[0].split("\n")[0])), async (bytes) => {
  for (const { answer, start, end } of await readAnswers(bytes)) {
    const isListed = (word) => WORDS.includes(dictionary.spell(word));
    const words = (typeof answer === "string" ? splitLadder(answer, isListed) : (answer ?? [])).map(spelled);
    if (words.length === 0) continue;
    // This comes first, since it refuses a word that is too long for the slow model.
    const { kind } = dictionary.check(answer, { start, end });
    const hasEnds = words[0] === spelled(start ?? words[0]) && words.at(-1) === spelled(end ?? words.at(-1));
    const isValid = isLadder(words) && hasEnds && words.slice(1, -1).every(isListed);
    expect(kind).toBe(isValid ? "valid" : "invalid");
  }
});

const REPLIES = [
  "Let me think.\n1. **cold** (start)\n2. co[r]d - a rope\n\n| From | To |\n|-|-|\n| cold | cord |\n| cord | warm |\nFinal answer: cold, cord → warm: 2 moves",
];
fuzz("ladders in text", mutated(REPLIES), (bytes) => {
  for (const word of ladderIn(String(bytes), { start: "cold", end: "warm" })) expect(word).toMatch(/\S/);
});

const CASES = [
  '<pre>beginWord = "hit", endWord = "cog", wordList = ["hot",\n * "cog"]</pre>\n"a"\n"c"\n[]',
  "2\n\nhot\ndot\n*\nhit dot\n\nab\n\naa bb",
];
fuzz("cases", mutated(CASES), async (bytes) => {
  // Each call reads its whole list, so to ask for every case of a long one would time this loop, and not the reader.
  const cases = await readCases(bytes);
  for (const { start, end, words, endInList } of long ? cases.slice(-20) : cases)
    expect(ladderLength(start, end, words, { endInList })).toBeLessThanOrEqual(words.length + 2);
});

fuzz("rungs", mutated(["cold ?o?? _ w..d warm", "ward cold card cord"]), (bytes) => {
  for (const way of ["fill", "order"]) {
    const { kind, words } = dictionary[way](String(bytes));
    const [first] = dictionary[way === "fill" ? "fillings" : "orders"](String(bytes));
    expect(kind).toBe(first ? "ladder" : "no-ladder");
    if (first) expect([words, first].filter(isLadder)).toHaveLength(2);
  }
});

const sets = [fixture("puzzles-v1.json"), fixture("puzzles-v2.json")];
fuzz("puzzle files", fc.oneof(mutated(sets), ...sets.map(retyped)), async (bytes) => {
  const file = await readPuzzleFile(bytes);
  expect(sheetHtml(file) + sheetCsv(file, {})).not.toMatch(/\[object |NaN/);
});

// Drawing is slow, so each input has only one puzzle, and the short run has few.
fuzz(
  "drawn puzzles",
  fc.tuple(
    fc.oneof(mutated(sets), ...sets.map(retyped)),
    fc.nat(),
    fc.constantFrom("sheet", "book", "picture"),
  ),
  async ([bytes, at, as]) => {
    const { puzzles, ...rest } = await readPuzzleFile(bytes);
    const file = { ...rest, puzzles: puzzles.slice(at % puzzles.length).slice(0, 1) };
    if (as === "picture") expect(String(await sheetSvgs(file, {}, fontFile))).not.toMatch(/\[object |NaN/);
    else await (as === "book" ? bookPdf([file], {}) : sheetPdf(file));
  },
  100,
);

fuzz(
  "the page's fragment",
  mutated(["#solve/cold/w%C3%A4rm?via=a,b&moves=5&allow=resize", "#play?date=2027-01-01"]),
  (bytes) => {
    const route = parseFragment(String(bytes));
    expect(parseFragment(formatFragment(route))).toEqual(route);
  },
);

const states = [
  fixture("saved-v1.json"),
  ...["sheet-v1", "sheet-v2", "list-v1", "list-v2"].map((name) => fixture(`saved-${name}.json`)),
];
fuzz("the page's saved state", fc.oneof(mutated(states), ...states.map(retyped)), (bytes) => {
  const [progress, , { list }] = [PROGRESS, SHEETS, LIST].map((shape) => {
    const storage = new Map([[shape.key, String(bytes)]]);
    const troubles = [];
    const wrapped = {
      getItem: (key) => storage.get(key) ?? null,
      setItem: (key, text) => storage.set(key, text),
    };
    const store = new SavedStore(
      shape,
      () => wrapped,
      (trouble) => troubles.push(trouble),
    );
    store.update((value) => value);
    if (troubles.length > 0) expect([...storage.values()]).toContain(String(bytes));
    return store.value;
  });
  expect(streak(progress.won, "2026-12-25")).toBeLessThanOrEqual(progress.won.length);
  if (list) Dictionary.from(list.entries ?? [], list.options);
  expect(mergedGames(progress, progress).won).toEqual([...new Set(progress.won)]);
  for (const game of progress.games) new Game(game).share();
});
