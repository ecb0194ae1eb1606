// Lists as teachers and word-game sites write them, and the account of all that is not read as a word.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readWordList } from "../../src/entries/main.js";
import { run, scratchFolder } from "../support/command.js";
import { docx, HANDOUTS, xlsx } from "../support/forms.js";
import { coded } from "../support/lists.js";

const file = scratchFolder();
const read = (text, name = "list.txt", options = {}) => readWordList(Buffer.from(text), { name, ...options });
const wordsOf = async (...args) => (await read(...args)).words;
const WORDS = ["night", "light", "high", "sigh", "right", "bright"];

test.each(Object.keys(HANDOUTS))("%s gives its words and no others", async (name) => {
  expect((await wordsOf(HANDOUTS[name](WORDS), name)).toSorted()).toEqual(WORDS.toSorted());
});

test.each([
  ["der Hund, -e\ndie Katze, -n\ndas Haus, ¨-er\nlaufen", "hund katze haus laufen"],
  ["der Hund, die Hunde\ndas Haus, die Häuser", "hund haus"],
  ["der Hund (-e) - dog\ndie Maus, ¨-e - mouse", "hund maus"],
  ["el gato - cat\nla casa - house", "gato casa"],
  ["le chat\nl'eau\nla mer", "chat eau mer"],
  ["le chat, le chien, la vache", "chat chien vache"],
  ["le chat\tthe cat sits here\nla mer\ta lot of water", "chat mer"],
  ["cat\na lot\ndog\nhen\nowl", "cat dog hen owl"],
  ["the of and a to\nin is you that it", "the of and a to in is you that it"],
  ["the, and, is, a", "the and is a"],
  ["rain  The rain fell.\nboat  A boat floats.\nLearn these by Friday.", "rain boat"],
  ["monday\ntuesday\nfriday", "monday tuesday friday"],
  ["bold: brave, daring\nhuge: big, vast, large", "bold huge"],
  ["name: what you are called\ndate: a day of the year\nlist: things in a row", "name date list"],
  ["Name: what you are called\nReview: look again\nRain: wet weather", "name review rain"],
  ["ai: rain, tail\noa: boat, coat", "rain tail boat coat"],
  ["Animals: cat, dog, hen\nColours: red, tan, blue", "cat dog hen red tan blue"],
])("%j reads as %s", async (text, words) => {
  expect((await wordsOf(text)).join(" ")).toBe(words);
});

test.each([
  ["1. rain  The rain fell.\n2. boat  Boats float.", ["The ___ fell.", "___s float."]],
  [
    "rain\nIt rained all day.\nboat\nWe rowed the boat home.",
    ["It ___ed all day.", "We rowed the ___ home."],
  ],
  ["RAIN 1. wet weather [n -S]\nBOAT --a small ship [v -ED]", ["1. wet weather", "a small ship"]],
  ["rain /reɪn/ n. wet weather\nboat /bəʊt/", ["wet weather", undefined]],
  ["Word\tSentence\nrain\tI like rain.\nboat\tRow a boat.", ["I like ___.", "Row a ___."]],
  ['word,meaning\nrain,"a, ""b"""\nboat,"c\n#1 ""d"""', ['a, "b"', 'c #1 "d"']],
])("%j has the clues %j", async (text, clues) => {
  expect((await read(text)).entries.map(({ clue }) => clue)).toEqual(clues);
});

test("every entry that is left out is named, with its place", async () => {
  const odd = ["can't", "ice cream", "3d", "x-ray", "won't"];
  const lines = odd.flatMap((entry) => ["cat", "horse", entry]);
  const places = odd.map((text, i) => ({ text, line: 3 * i + 3 }));
  for (const [name, bytes] of [
    ["a.txt", lines.join("\r\n")],
    ["a.csv", lines.map((line) => `${line},7`).join("\n")],
    ["a.json", JSON.stringify(lines)],
    ["a.xlsx", xlsx({ A: lines.map((line) => [line]) })],
    ["a.docx", docx(lines)],
  ]) {
    expect((await read(bytes, name, { letters: [3] })).skipped.entries).toEqual(places);
  }
});

test("each line with letters ends as a word, a clue, a count, a comment, a title or a skipped entry", async () => {
  const LINES = [
    ...["A", "1. A", "- **A**", "A, B", "A B", "A (B)", "A.", "A*", "A 12", "7 A", "A\tB c", "A;3", ",A"],
    ...[
      "A - B c",
      "A: B, c",
      "Week 2: A, B",
      "Label A:",
      "Name: A B",
      "A  The B is an A.",
      "der A, -e",
      "A's",
    ],
    ...["XA learn B today.", '"A"', "A /B/", "| A | B c |", "# A", "", "---", "(A)", "9. A   10. B"],
  ];
  const shapes = fc.tuple(
    fc.subarray(LINES, { minLength: 1, maxLength: 3 }),
    fc.array(fc.nat(), { minLength: 1, maxLength: 14 }),
  );
  await fc.assert(
    fc.asyncProperty(shapes, fc.constantFrom("a.txt", "a.csv"), async ([chosen, picks], name) => {
      const token = (i, part) => `q${part}${String.fromCharCode(97 + i)}x`;
      const lines = picks.map((pick, i) =>
        chosen[pick % chosen.length]
          .replaceAll("A", token(i, "a"))
          .replaceAll("B", token(i, "b"))
          .replace(/ c\b/, ` ${token(i, "c")}`),
      );
      const list = await read(lines.join("\n"), name).catch((error) => {
        expect(error.code).toMatch(/^(empty|ambiguous)-input$/);
      });
      const account = JSON.stringify([
        list?.entries,
        list?.skipped,
        list?.titles,
        list?.asides,
      ]).toLowerCase();
      const lost = lines.filter(
        (line, i) =>
          list &&
          !list.skipped.entries.some((entry) => entry.line === i + 1) &&
          !(line.startsWith("Name") && list.words.includes("name")) &&
          /^[^#]*q[ab]/.test(line) &&
          !new RegExp(token(i, "[abc]")).test(account),
      );
      expect(lost).toEqual([]);
    }),
    { numRuns: 1500 },
  );
});

describe("containers", () => {
  const edited = (zip, path, change) => {
    const parts = unzipSync(zip);
    return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 0 });
  };
  const book = xlsx({ Old: [["hen"]], New: [["cat"], ["dog"]] });

  test("a hidden sheet is read only by name, and cells need no reference", async () => {
    const hidden = edited(book, "xl/workbook.xml", (xml) =>
      xml.replace('name="Old"', 'name="Old" state="hidden"'),
    );
    expect(await read(hidden)).toMatchObject({
      words: ["cat", "dog"],
      notes: [expect.stringContaining("hidden")],
    });
    expect(await wordsOf(hidden, "a", { sheet: "old" })).toEqual(["hen"]);
    expect(
      await wordsOf(edited(book, "xl/worksheets/sheet1.xml", (xml) => xml.replaceAll(/ r="\w+"/g, ""))),
    ).toEqual(["hen"]);
  });

  test("a wrong checksum is damage, in a workbook and in any gzip member", async () => {
    const stored = Buffer.from(edited(book, "xl/workbook.xml", String));
    stored.write("hem", stored.indexOf("hen"));
    const member = gzipSync("cat\n");
    const spoiled = Buffer.from(member).fill(1, member.length - 8, member.length - 7);
    for (const bytes of [stored, Buffer.concat([spoiled, member]), Buffer.concat([member, spoiled])]) {
      await expect(read(bytes)).rejects.toMatchObject(coded("unreadable-input", /damaged/));
    }
  });

  test.each([1, 3, 512, 40_000])("gzip may be padded with %i zeros", async (zeros) => {
    expect(await wordsOf(Buffer.concat([gzipSync("cat\n"), gzipSync("dog\n"), Buffer.alloc(zeros)]))).toEqual(
      ["cat", "dog"],
    );
  });

  test("a zip of several lists names them, and the limits hold inside every container", {
    tags: "slow",
  }, async () => {
    await expect(read(zipSync({ "a.txt": strToU8("cat"), "b.txt": strToU8("dog") }))).rejects.toMatchObject(
      coded("ambiguous-input", /"a.txt" and "b.txt"/),
    );
    const bomb = Buffer.from(zipSync({ "word/document.xml": new Uint8Array(257 << 20) }, { level: 1 }));
    const renamed = Buffer.from(
      bomb.toString("latin1").replaceAll("word/document.xml", "lists/animals.txt"),
      "latin1",
    );
    for (const bytes of [bomb, renamed, `{\\rtf1${"{".repeat(99)}`])
      await expect(read(bytes)).rejects.toMatchObject(coded("limit-exceeded"));
  });

  test("a Hunspell dictionary follows the .aff beside it", async () => {
    file("pl.aff", "SET ISO8859-2\nFLAG long\nFORBIDDENWORD !!\nNEEDAFFIX Na\nONLYINCOMPOUND Oc\n");
    const dic = file("pl.dic", Buffer.from("5\nr\xeaka/aNab\nzle/!!\nprze/AbNa\nbio/Oc\nkot\n", "latin1"));
    expect(await run(["words", "--dict", dic])).toMatchObject({
      out: "kot\nręka\n",
      err: expect.stringContaining('"zle/!!" on line 3'),
    });
  });
});

test("a table with several columns of words can be read whole", async () => {
  expect(await wordsOf("Week 1,Week 2\ncat,dog\nhen,owl", "a.csv", { column: "all" })).toEqual([
    "cat",
    "dog",
    "hen",
    "owl",
  ]);
});

test("a large table is parsed in pieces, whatever is quoted where they meet", async () => {
  const word = (n) =>
    n.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
  const rows = Array.from({ length: 60_000 }, (_, n) => `${word(n)},"one\n#two, ""three"""`);
  const { entries, skipped } = await read(`word,clue\n${rows.join("\n")}\n3d,x`, "a.csv");
  expect([entries.length, entries.at(-1).clue, skipped.entries]).toEqual([
    60_000,
    'one #two, "three"',
    [{ text: "3d", line: 120_002, clue: "x" }],
  ]);
});
