// How a list is read depends on its structure, and never on what its words mean.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAnswers, readWordList } from "../../src/entries/main.js";
import { run, scratchFolder } from "../support/command.js";
import { docx, HANDOUTS, SHAPES, xlsx } from "../support/forms.js";
import { coded } from "../support/lists.js";

const file = scratchFolder();
const read = (text, name = "list.txt", options = {}) => readWordList(Buffer.from(text), { name, ...options });
const wordsOf = async (...args) => (await read(...args)).words.join(" ");

/** Forms of a list of the six words A to F, with the reading that each should get. */
const FORMS = [
  ["words", "A\nB\nC\nD\nE\nF"],
  ["words", "A, B, C\nD, E, F"],
  ["words", "i. A\nii. B\niii. C\niv. D\nv. E\nvi. F"],
  ["words", "A → B → C → D → E → F"],
  ["words", "A -> B\nC -> D\nE -> F"],
  ["words", "A - B - C\nD - E - F"],
  ["words", "A-B-C\nD-E-F"],
  ["words", "A|B|C\nD|E|F"],
  ["words", "## Unit 1\nA, B | C\nD, E | F"],
  ["words", "A/B\nC\nD (noun)\nE*\nF."],
  ["words", "Week 1: A, B, C\nWeek 2: D E F"],
  ["words", "Week 1 A B C\nWeek 2 D E F"],
  ["words", "Our list\n\nWeek One:\nA\nB\nC\n\nWeek Two:\nD\nE\nF"],
  ["words", '"A"\n"B"\n["C","D","E","F"]'],
  ["spaced", "A B\nC D\nE F"],
  ["spaced", "A B C\nD E F"],
  ["labels", "Red: A, B, C\nBlue: D, E, F"],
  ["clues", "A: it shines at noon\nB: took a seat\nC: juice in trees\nD: more\nE: look again\nF: a place"],
  ["clues", "A: brave, daring\nB: big, vast, large\nC: wet, damp\nD: dry\nE: quick, fast\nF: slow"],
  ["clues", "A\nB\nC - We like C.\nD - a day of rest\nE\nF - I want F now."],
  ["clues", "A (Turn on A.)\nB (Owls hunt at B.)\nC (My C is here.)\nD\nE\nF"],
  ["clues", "A ## chat\nB ## chien\nC ## eau\nD ## feu\nE ## mer\nF ## ciel"],
  ["clues", "A§chat\nB§chien\nC§eau\nD§feu\nE§mer\nF§ciel"],
  ["clues", "A=chat\nB=chien\nC=eau\nD=feu\nE=mer\nF=ciel"],
  ["clues", "1. A We saw A.\n2. B Look at B!\n3. C My C fell.\n4. D Is it D?\n5. E Say E.\n6. F Spell F."],
  ["clues", "A - one thing\nSeen: May\nB - two things\nSeen: June\nC - a pet\nSeen: July\nD\nE\nF"],
  [
    "next-line",
    "A\na small pet\nB\nit barks loudly\nC\nlays our eggs\nD\nvery hot star\nE\nwet weather\nF\nnot at all",
  ],
  ["counts", "A 12\nB 40\nC 7\nD 99\nE 3\nF 18"],
  ["column", "A\ta small pet\nB\tit barks\nC\tlays eggs\nD\thot star\nE\twet weather\nF\tnot dry"],
  ["column", 'Pack,Words\nPack 1,"A, B, C"\nPack 2,"D, E, F"', "a.csv"],
  ["column", "Week,Words\n1,A B C\n2,D E F", "a.csv"],
  [
    "column",
    "# Mine\n\n| Word | Kind |\n|--|--|\n| A | x |\n| B | x |\n| C | y |\n\nMore:\n\n| Word | Kind |\n|--|--|\n| D | x |\n| E | x |\n| F | y |",
  ],
  [
    "column",
    "#separator:tab\n#html:true\n#guid column:1\nq7\t<b>A</b>\tone&nbsp;thing\nq8\tB\tx<br>y\nq9\t<div>C</div>\tz\nr1\tD\tu\nr2\tE\tv\nr3\tF\tw",
  ],
  ["columns", "Week 1,Week 2\nA,B\nC,D\nE,F", "a.csv"],
  ["columns", "Words,,\nA,B,C\nD,E,F", "a.csv"],
  ["column", '[{"week":1,"words":["A","B","C"]},{"week":2,"words":["D","E","F"]}]', "a.json"],
  [
    "column",
    '[{"tags":["ai"],"words":[{"word":"A"},{"word":"B"},{"word":"C"}]},{"words":[{"word":"D"},{"word":"E"},{"word":"F"}]}]',
    "a.json",
  ],
  ["columns", '{"Year 1":{"autumn":["A","B"],"spring":["C"]},"Year 2":{"autumn":["D","E","F"]}}', "a.json"],
  ["keys", '{"A":"a pet","B":"it barks","C":"x y","D":"z z","E":"u v","F":"w w"}', "a.json"],
  ["columns", "week1 = ['A', 'B', 'C']\nweek2 = ['D', 'E', 'F']\nprint(week1[0])", "a.py"],
  [
    "column",
    'const all = [{ word: "A", hint: "a pet" }, { word: "B" }, { word: "C" }, { word: "D" }, { word: "E" }, { word: "F" }];',
    "a.js",
  ],
];
const filledWith = (form, words) => form.replace(/\b[A-F]\b/g, (letter) => words[letter.charCodeAt(0) - 65]);
const TRAPS = [
  "sun",
  "sat",
  "Wednesday",
  "extra",
  "review",
  "the",
  "to",
  "monday",
  "bonus",
  "week",
  "an",
  "challenge",
];
const PLAIN = ["night", "boat", "frog", "milk", "jump", "shell"];
const swaps = fc.shuffledSubarray([...TRAPS, ...PLAIN], { minLength: 6, maxLength: 6 });

describe("swapping a list's words never changes how it is read", () => {
  test.each(FORMS)("%s: %j", async (reading, form, name) => {
    const holds = async (words) => {
      const list = await read(filledWith(form, words), typeof name === "string" ? name : undefined);
      expect([list.reading, list.words]).toEqual([reading, words.map((word) => word.toLowerCase())]);
    };
    await fc.assert(fc.asyncProperty(swaps, holds), { numRuns: 60, examples: [[PLAIN]] });
  });

  test.each([...Object.entries(SHAPES), ...Object.entries(HANDOUTS)])("%s", async (name, write) => {
    const { reading } = await read(write(PLAIN), name);
    const holds = async (words) => {
      const list = await read(write(words), name);
      expect([list.reading, list.words.toSorted()]).toEqual([
        reading,
        words.map((word) => word.toLowerCase()).sort(),
      ]);
    };
    await fc.assert(fc.asyncProperty(swaps, holds), { numRuns: 30 });
  });
});

test("every word in a file ends as an entry, a clue, or something named as left out", async () => {
  const LINES = [
    ...[
      "W",
      "1. W",
      "- **W**",
      "W, W",
      "W W",
      "W (W)",
      "W.",
      "W 12",
      "7 W",
      "W\tW W",
      "W;3",
      ",W",
      "W/W",
      "W -> W",
    ],
    ...[
      "W - W W",
      "W: W, W",
      "W 2: W, W",
      "W W:",
      "W  W W W.",
      "der W, -e",
      "W /W/",
      "| W | W W |",
      "# W",
      "",
      "---",
    ],
    ...["(W)", "9. W   10. W", "W # W", "W (W W W.)", "W [W] - (W) W W", "W ## W", 'W,"W, W",W', "W\t\tW\t7"],
  ];
  const TREES = [
    '"W"',
    '["W","W"]',
    '{"word":"W","W":"W W"}',
    '{"W":["W","W"],"W":"W"}',
    '{"words":[{"word":"W","tags":["W"]}]}',
  ];
  const mixOf = (shapes) =>
    fc
      .tuple(
        fc.subarray(shapes, { minLength: 1, maxLength: 3 }),
        fc.array(fc.nat(), { minLength: 1, maxLength: 12 }),
      )
      .map(([chosen, picks]) => picks.map((pick) => chosen[pick % chosen.length]));
  const cells = (lines) => lines.map((line) => line.replace(/[<>]/g, "").split("\t"));
  const WRITERS = {
    "a.txt": (lines) => lines.join("\n"),
    "a.csv": (lines) => lines.join("\n"),
    "a.docx": (lines) => docx(cells(lines).map((row) => (row.length > 1 ? row : row[0]))),
    "a.xlsx": (lines) => xlsx({ A: cells(lines) }),
    "a.json": (values) => `[${values}]`,
  };
  const files = fc
    .constantFrom(...Object.keys(WRITERS))
    .chain((name) => fc.tuple(fc.constant(name), mixOf(name === "a.json" ? TREES : LINES)));
  let wereRead = 0;
  const holds = async ([name, shapes]) => {
    const tokens = [];
    const fresh = () =>
      tokens[tokens.push(`q${String.fromCharCode(97 + (tokens.length % 26), 97 + tokens.length / 26)}x`) - 1];
    const bytes = WRITERS[name](shapes.map((shape) => shape.replaceAll("W", fresh)));
    const list = await read(bytes, name).catch((error) => {
      expect(error.code).toMatch(/^(empty|ambiguous)-input$/);
    });
    if (!list) return;
    wereRead++;
    const account = JSON.stringify([list.entries, list.skipped, list.titles, list.asides]).toLowerCase();
    expect(tokens.filter((token) => !account.includes(token))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(files, holds), { numRuns: 1500 });
  expect(wereRead).toBeGreaterThan(1000);
});

test.each([
  [
    "sudden(ly)\nship (–ped, –ment)\nhope(ing)\nplay(v)\ndoubt/doubted",
    "sudden suddenly ship shipped shipment hope play doubt doubted",
  ],
  ["le chat\nactif(ive)\nbueno/a", "chat actif bueno"],
  ["hop - hopped\nskip - skipped", "hop hopped skip skipped"],
  ["cat - chat\ndog - chien", "cat dog"],
  ["der Tisch, -e\nlaufen\nwarm", "tisch laufen warm"],
  ["la mer -> sea\nboire -> to drink\ngrand -> big", "mer boire grand"],
  ["la mer\nsea\nle feu\nfire\nle thé\ntea\nla vie\nlife\nle lit\nbed", "mer feu thé vie lit"],
  ["sun hat\nsun cream\ncold\nwarm\nsnow", "cold warm snow"],
  ["cold\nkm/h\nbat(ball)\na/an", "cold bat a an"],
  ["to run\nto eat\nthe dog", "run eat dog"],
  ["sing sang sung\ncut cut cut\ndig dug dug", "sing sang sung cut dig dug"],
  ["co-own\nre-enter\nco-operate\ncat", "cat"],
  ["Animals\ncat\ndog\n\nFood\nham\negg", "cat dog ham egg"],
  ["Animals\n- cat\n- dog\nFood\n- ham\n- egg", "cat dog ham egg"],
  ["Week One\ncat\ndog\nWeek Two\nham\negg", "cat dog ham egg"],
  ["Week 3: long vowel sounds\nrain\nboat\nplay", "rain boat play"],
  ["Name: Sam\nDate: 3 May\ncat\ndog\nhen\nowl", "cat dog hen owl"],
  ["Word - Meaning\ncat - a pet\ndog - it barks", "cat dog"],
  ["---\ntitle: Pets\n---\ncat\ndog", "cat dog"],
  ["A\nant\nB\nbat\nC\ncat", "ant bat cat"],
  ["cat, dog, ice cream, hen", "cat dog hen"],
  [
    "Hello,\n\ncake, lake, make\nbake, take, rake\nwake\n\nThanks,\nSarah",
    "cake lake make bake take rake wake",
  ],
  ["From: Sarah Jones\nSent: Monday\nTo: Year 2\n\ncake\nlake", "cake lake"],
  ["This week we are learning cat, hat, mat and rat. Test on Friday.", "cat hat mat rat"],
  ["hope + ing = hoping\nun + kind = unkind", "hoping unkind"],
  ["ai\nrain\ntail\n\nay\nday\nplay", "rain tail day play"],
  ["Short a: cat\nShort e: bed", "cat bed"],
  ["c-a-t\nd-o-g\nsh-i-p\nhen", "hen"],
  ["Abide: To accept it.\nAim At: To point a weapon.\nAble: Having skill.", "abide able"],
  ["| Word | Meaning |\n|--|--|\n| cat | a \\| b |\n| dog | c d |", "cat dog"],
  ['const all = ["cat"];\nall.push("dog", "hen");\nall.push("owl");', "cat dog hen owl"],
])("%j reads as %s", async (text, words) => {
  expect(await wordsOf(text)).toBe(words);
});

const many = Array.from(
  { length: 2600 },
  (_, n) => `w${String.fromCharCode(97 + (n % 26), 97 + ((n / 26) % 26), 97 + n / 676)}`,
);
const keyedBy = (keys, value) => JSON.stringify(Object.fromEntries(keys.map((key) => [key, value])));

test.each([
  ["a.json", JSON.stringify([many.slice(0, 2100), many.slice(2100)]), many],
  [
    "a.json",
    keyedBy(many.slice(0, 20), { definition: "a thing", synonyms: many.slice(30, 36) }),
    many.slice(0, 20),
  ],
  ["a.json", keyedBy(many.slice(0, 20), many.slice(0, 6)), many.slice(0, 20)],
  ["a.json", keyedBy(["cold", "big"], { term: "science", clue: "icy" }), ["cold", "big"]],
  ["a.json", keyedBy(["cold", "big"], {}), ["cold", "big"]],
  ["a.js", 'const WORDS = "cold cord"; const CONFIG = { rows: 6 };', ["cold", "cord"]],
  ["a.js", `const W = ${JSON.stringify(many)}; const C = ["red", "blue"];`, many],
  ["a.csv", "back,not the front\ncold,not warm\nbig,not small\ndry,not wet", ["back", "cold", "big", "dry"]],
  ["a.csv", 'word,clue\ncold,"a | b\n--|--\nc | d"\ncord,a rope', ["cold", "cord"]],
  [
    "a.xlsx",
    xlsx({ About: [["Read the next sheet please."], ["Made by us."]], Words: [["cold"], ["cord"]] }),
    ["cold", "cord"],
  ],
])("%s, case %#, gives its list and nothing beside it", async (name, bytes, words) => {
  expect((await read(bytes, name)).words).toEqual(words);
});

test("a column that starts far down can be chosen, and is one of all", async () => {
  const text = `one,two,extra\n${many
    .slice(0, 600)
    .map((word, at) => `${word},${word}s,${at === 599 ? "last" : ""}`)
    .join("\n")}`;
  expect(await wordsOf(text, "a.csv", { column: "extra" })).toBe("last");
  expect((await read(text, "a.csv", { column: "all" })).words.at(-1)).toBe("last");
});

test("an unclosed quote is blamed on its own row", async () => {
  await expect(read('word,clue\ncold,"a\nb"\ncord,"x" y', "a.csv")).rejects.toMatchObject({
    detail: { row: 4 },
  });
});

test.each([
  ['answer\n"cold\ncord"', "cold\ncord"],
  ['id,answer\n1,"| step | word |\n|---|---|\n| 1 | cold |"', "| step | word |\n|---|---|\n| 1 | cold |"],
  ['id\tanswer\n1\t"cold" to "warm"', '"cold" to "warm"'],
])("what is inside an answer does not divide it: %j", async (text, answer) => {
  expect(await readAnswers(text)).toMatchObject([{ answer }]);
});

test("in a long list, a rare article, slash or full stop belongs to its entry", async () => {
  const words = Array.from({ length: 400 }, (_, n) => `w${String.fromCharCode(97 + (n % 26), 97 + n / 26)}`);
  const odd = ["Los Angeles", "km/h", "etc."];
  const list = await read([...words, ...odd].join("\n"));
  expect([list.words, list.skipped.entries.map(({ text }) => text)]).toEqual([words, odd]);
});

describe("advice", () => {
  const DOUBTFUL = [
    "the cat is on the mat\nthe dog is in the bog\nan owl is on a log",
    "Red: rain, boat\nBlue: coat, road",
    "der Hund\nlaufen\ndie Katze\nessen",
    JSON.stringify(
      Object.fromEntries([..."bcdfghjklmn"].map((c) => [`${c}at`, [..."aeiou"].map((v) => `${c}${v}x`)])),
    ),
  ];

  test.each(DOUBTFUL)("close readings are asked about, with a sample of each: %j", async (text) => {
    const error = await read(text).catch((caught) => caught);
    expect(error).toMatchObject(coded("ambiguous-input", /cannot tell how to read/));
    expect(error.detail.readings.length).toBeGreaterThan(1);
    for (const { options, sample } of error.detail.readings) {
      expect(error.message).toContain(`(${sample.join(", ")})`);
      expect((await read(text, "list.txt", options)).words).toEqual(
        expect.arrayContaining(sample.map((word) => word.toLowerCase())),
      );
    }
  });

  test.each(FORMS)(
    "a list's own reading, and each that it offers, can be named: %s: %j",
    async (_, form, given) => {
      const [text, name] = [filledWith(form, PLAIN), typeof given === "string" ? given : undefined];
      const list = await read(text, name);
      expect((await read(text, name, { format: list.reading })).words).toEqual(list.words);
      for (const { reading, options, sample } of list.readings) {
        const other = await read(text, name, options);
        expect(other.words).not.toEqual(list.words);
        expect(other).toMatchObject({
          reading,
          words: expect.arrayContaining(sample.map((word) => word.toLowerCase())),
        });
      }
    },
  );

  test("one note says what was read, and the flag in it reads otherwise", async () => {
    const path = file("pets.txt", "Pets\n\ncat - chat\ndog - chien\n");
    const { out, err } = await run(["words", "--dict", path]);
    expect([out, err.trim().split("\n")]).toEqual([
      "cat\ndog\n",
      [expect.stringMatching(/a word and its clue.*"Pets"/)],
    ]);
    const [, ...flags] = /use (--\w+) ([\w-]+)/.exec(err);
    expect((await run(["words", "--dict", path, ...flags])).out).toBe("cat\nchat\nchien\ndog\n");
  });

  test("a plain list gets no note", async () => {
    for (const text of ["cat\ndog", "cat, dog", "# pets\n1. cat\n2. dog", "cat dog\nhen owl"])
      expect((await read(text)).notes).toEqual([]);
  });

  test.each([
    ["a.csv", "english,french,german\ncat,chat,\ndog,chien,\nhen,poule,\nowl,hibou,\nrat,rat,ant"],
    ["a.csv", "Word,Other\ncat,chat\ndog,chien\nhen,poule\nowl,hibou\nrat,ant"],
    ["a.json", '{"easy":["cat","chat","dog","chien"],"hard":["hen","poule","owl","hibou","rat","ant"]}'],
    ["a.js", 'const a = ["cat","chat","dog","chien"], b = ["hen","poule","owl","hibou","rat","ant"];'],
  ])("all the columns are all the words: %s %j", async (name, text) => {
    expect(await wordsOf(text, name, { column: "all" })).toBe(
      "cat chat dog chien hen poule owl hibou rat ant",
    );
  });

  test.each(["short a\tlong a", "Red\tBlue"])(
    "the headings of a word sort are no words: %j",
    async (header) => {
      expect(await wordsOf(`${header}\ncat\tcake\nmap\tmade`, "a.txt", { column: "all" })).toBe(
        "cat cake map made",
      );
    },
  );

  test.each(["english,french\n", ""])(
    "one odd cell does not tell two columns of words apart: %j",
    async (header) => {
      await expect(read(`${header}cat,chat\ndog,chien\ngold,d'or\nowl,hibou`, "a.csv")).rejects.toMatchObject(
        coded("ambiguous-input"),
      );
    },
  );

  test("skipped phrases come with the way to take them apart", async () => {
    expect((await read("cat hat\ndog\nlog\nfog")).notes).toEqual([
      expect.stringMatching(/"cat hat".*"spaced"/),
    ]);
  });

  test("a reading that the file does not allow, or a column that it lacks, is named", async () => {
    await expect(read("cat\ndog", "a.txt", { format: "keys" })).rejects.toMatchObject(
      coded("invalid-argument", /format: "words"/),
    );
    expect((await read("cat\ndog", "a.txt", { column: 2 })).notes).toEqual([
      expect.stringContaining("no column"),
    ]);
  });
});

test("answers may have a title above their header, as lists and pairs may", async () => {
  const titles = [];
  const answers = await readAnswers("Run 3;;\n\nid;start;end;answer\n1;cat;cot;cat, cot", {
    onTitle: (text) => titles.push(text),
  });
  expect([titles, answers]).toEqual([
    ["Run 3"],
    [{ line: 4, id: "1", start: "cat", end: "cot", answer: "cat, cot" }],
  ]);
});
