import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { BIN, run, scratchFolder } from "../support/command.js";
import { xlsx } from "../support/forms.js";
import { diamonds } from "../support/lists.js";

const file = scratchFolder();
const CLASSIC = "--words hot,dot,dog,lot,log";
const chain = diamonds(70);
const CHAIN = ["solve", chain.start, chain.end, "--dict", file("chain.txt", chain.list.join("\n"))];
const CUBE = `--raw --words ${Array.from({ length: 128 }, (_, n) => n.toString(2).padStart(7, "0"))}`;

describe("the contract", () => {
  test.each([
    [`solve hit cog ${CLASSIC} --length`, 0, [5]],
    [`solve hit cog ${CLASSIC} --length --strict --json`, 1, [0]],
    [
      `solve HIT cog ${CLASSIC} --json`,
      0,
      [{ kind: "ladder", words: ["hit", "hot", "dot", "dog", "cog"], moves: 4, length: 5 }],
    ],
    [
      `solve hit cog ${CLASSIC} --avoid dot --all --json`,
      0,
      [{ kind: "ladder", words: ["hit", "hot", "lot", "log", "cog"] }],
    ],
    [`solve hit cog ${CLASSIC} --count --json`, 0, [{ kind: "count", count: "2", moves: 4 }]],
    [`solve hit zzz ${CLASSIC} --count --json`, 1, [{ kind: "count", count: "0", moves: null }]],
    [`solve hit zzz ${CLASSIC} --all --json`, 1, []],
    ["solve cat horse --json", 1, [{ kind: "no-ladder", reason: { kind: "lengths-differ" } }]],
    ["solve cat coats --words coat --allow resize --json", 0, [{ words: ["cat", "coat", "coats"] }]],
    [`solve 0000000 0000001 ${CUBE} --moves 40 --budget 9999 --json`, 3, [{ kind: "gave-up" }]],
    ["check fire fare fake bake --json", 0, [{ kind: "valid", moves: 3, par: 3 }]],
    [
      "check cat cot dog --json",
      1,
      [{ kind: "invalid", problems: [{ kind: "too-many-changes", move: 2, word: "dog" }] }],
    ],
    ["hint cold cord --end warm --json", 0, [{ kind: "hint", movesLeft: 3, index: 1 }]],
    [`stats ${CLASSIC} --json`, 0, [{ letters: 3, words: 5, edges: 6, longest: { moves: 2 } }]],
    [
      "generate --puzzles 2 --seed a --json",
      0,
      [{ format: "word-ladder-puzzles", version: 1, seed: "a", puzzles: { length: 2 } }],
    ],
    ["generate --letters 3 --moves 20 --json", 3, []],
    [
      "daily --date 2027-12-31 --days 2 --json",
      0,
      [{ puzzles: [{ date: "2027-12-31" }, { date: "2028-01-01" }] }],
    ],
  ])("%s", async (args, status, json) => {
    const result = await run(args);
    expect([result.status, result.json()]).toMatchObject([status, json]);
  });

  test.each([
    ["slove a b", /Did you mean solve/],
    ["solve a b --stict", /Did you mean --strict/],
    ["solve cold", /a start and an end/],
    ["solve a b --all --count", /cannot be used with/],
    ["solve a b --limit 2", /--all/],
    ["solve a b --moves many", /whole number/],
    ["solve a b --allow fly", /resize, swap and anagram/],
    ["solve a b --words a --vocabulary full", /cannot be used with/],
    ["solve a b --language fr", /--dict/],
    ["solve a b --dict no-such-file", /no-such-file: there is no such file/],
    ["solve a b --dict .", /folder/],
    ["check --dict -", /standard input cannot hold both/],
    ["worksheet -o sheet.docx", /\.pdf, \.html, \.csv or \.svg/],
    ["worksheet -o no-such-folder/a.csv", /cannot write/],
    ["worksheet -o a.csv --from a.json --seed a", /cannot be used with/],
    ["play cold warm --seed a", /--seed/],
  ])("%s is misuse", async (args, message) => {
    const result = await run(args, { input: "cat" });
    expect(result).toMatchObject({ status: 2, out: "", err: expect.stringMatching(message) });
    expect(result.err).not.toMatch(/\n\s+at /);
  });

  test("every command's help has examples", async () => {
    for (const name of "solve check hint stats words generate daily worksheet book play web".split(" ")) {
      expect((await run([name, "--help"])).out).toContain(`Examples:\n  word-ladder ${name}`);
    }
  });

  test("the flags for words stand once, under a topic that each command points to", async () => {
    const { out } = await run("solve --help");
    expect(out).not.toContain("--encoding");
    expect(await run(/see: word-ladder (.*)/.exec(out)[1])).toMatchObject({
      status: 0,
      out: expect.stringMatching(/--dict.*--encoding/s),
    });
    expect((await run("solve cold warm --encodng utf-8")).err).toContain("--encoding?");
  });
});

describe("input", () => {
  test("several lists merge, from files and standard input, with notes on standard error", async () => {
    const result = await run(["words", "--dict", file("a.txt", "Dog\ndon't\n"), "--dict", "-"], {
      input: gzipSync("cat\ndog\n"),
    });
    expect(result).toMatchObject({
      out: "cat\ndog\n",
      err: expect.stringMatching(/^note: .*skipped 1 entry.*\n$/),
    });
  });

  test.each([
    ["a.xlsx", xlsx({ Words: [["cot"], ["cog"]] })],
    ["a.csv.gz", gzipSync("word,count\ncot,2\ncog,1\n")],
  ])("the bundled command loads the parsers that %s needs", { tags: "built" }, (name, bytes) => {
    const args = [BIN, "solve", "--pairs", "-", "--length", "--dict", file(name, bytes)];
    expect(spawnSync(process.execPath, args, { input: "cat dog", encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "4\n",
      stderr: "",
    });
  });

  test("typed words follow the list's spelling", async () => {
    const result = await run([
      "solve",
      "Füße",
      "buße",
      "--language",
      "de",
      "--dict",
      file("de.txt", "Fuße\n"),
      "--json",
    ]);
    expect(result.json()[0].words).toEqual(["füsse", "fusse", "busse"]);
  });

  test("check reads a pasted ladder from standard input", async () => {
    expect((await run("check", { input: "\ufeffFIRE → fare\r\nfake, bake" })).out).toBe(
      "Valid: 3 moves, which is par.\n",
    );
  });

  test("a bad line of pairs gets its own result, and the rest go on", async () => {
    const result = await run(`solve --pairs - ${CLASSIC} --json`, {
      input: "start,end\nhit,cog\noops\nhit,zzz\n",
    });
    expect([result.status, result.json()]).toMatchObject([
      2,
      [
        { start: "hit", end: "cog", moves: 4 },
        { kind: "error", line: 3 },
        { start: "hit", end: "zzz", kind: "no-ladder" },
      ],
    ]);
  });

  test("progress shows only on a terminal", async () => {
    const input = "cold warm\n";
    expect((await run("solve --pairs -", { input, tty: "err" })).err).toContain("1/1 pairs");
    expect((await run("solve --pairs -", { input })).err).toBe("");
  });
});

describe("output", () => {
  const hasEscape = ({ out, err }) => /[^\P{Cc}\n]/u.test(out + err);

  test("colour needs a terminal, and no NO_COLOR", async () => {
    const ways = [{ tty: true }, {}, { tty: true, env: { NO_COLOR: "1" } }];
    expect(await Promise.all(ways.map(async (way) => hasEscape(await run("solve cold warm", way))))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("control characters from a list never reach the terminal", async () => {
    const list = file(
      "evil.json",
      JSON.stringify([{ word: "cot", clue: "\x1b[2J\x9b" }, { word: "\x1b]0;x\x07" }]),
    );
    const raw = file("raw.txt", "a\x1b\x9bb\n");
    for (const args of [
      ["hint", "cat", "--end", "cog", "--level", "2", "--dict", list],
      ["words", "--raw", "--json", "--dict", raw],
      ["\x1b[2J"],
    ]) {
      expect(hasEscape(await run(args))).toBe(false);
    }
  });

  test("--all --limit returns from 2^70 ladders", async () => {
    expect((await run([...CHAIN, "--all", "--limit", "3"])).lines).toHaveLength(3);
  });

  test("a closed pipe ends the command quietly", { tags: "built" }, async () => {
    const child = spawn(process.execPath, [BIN, ...CHAIN, "--all"]);
    let errors = "";
    child.stderr.on("data", (text) => (errors += text));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([(await once(child, "close"))[0], errors]).toEqual([0, ""]);
  });

  test.skipIf(!existsSync("/dev/full")).each(["solve cold warm", "--help", "generate --seed a -o /dev/full"])(
    "a full disk fails %s",
    { tags: "built" },
    (args) => {
      const { status, stderr } = spawnSync(process.execPath, [BIN, ...args.split(" ")], {
        stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
      });
      expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^error: .*disk is full.*\n$/)]);
    },
  );

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
    "the daily puzzle in %s is that of the local date",
    { tags: "built" },
    async (timeZone) => {
      const localDate = () => new Date().toLocaleDateString("sv", { timeZone });
      const before = localDate();
      const { stdout } = spawnSync(process.execPath, [BIN, "daily", "--json"], {
        env: { TZ: timeZone },
        encoding: "utf8",
      });
      const { date } = JSON.parse(stdout).puzzles[0];
      expect([before, localDate()]).toContain(date);
      expect(stdout).toBe((await run(`daily --date ${date} --json`)).out);
    },
  );

  test("web saves one file of at most 3.2 MB gzipped, or opens it", { tags: "built" }, async () => {
    await run(["web", "-o", file("page.html")]);
    expect(gzipSync(readFileSync(file("page.html"))).length).toBeLessThanOrEqual(3_200_000);
    expect(await run("web", { env: { BROWSER: "no-such-browser" } })).toMatchObject({
      out: expect.stringMatching(/^file:/),
      err: expect.stringContaining("-o FILE"),
    });
  });
});

describe("play", () => {
  test("moves, a refusal, a hint and undo, from a pipe", async () => {
    const { status, out } = await run("play cold warm", {
      input: "bold\n/undo\ncqld\n/hint\ncord\ncard\nward\nwarm\n",
    });
    expect(status).toBe(0);
    expect(out).toMatch(
      /cold → bold.*"cqld" is not in the word list.*Change letter 3.*Solved in 4 moves \(par 4\), 1 hint/s,
    );
  });

  test('"hint" is a move where it can be one', async () => {
    expect((await run("play mint hunt", { input: "hint\nhunt\n" })).out).toContain("Solved in 2 moves");
  });

  test("giving up shows a solution, and the end of input ends the game", async () => {
    expect((await run("play cold warm", { input: "give up\n" })).out).toMatch(/card.*Gave up after 0 moves/s);
    expect(await run("play")).toMatchObject({
      status: 0,
      err: "",
      out: expect.stringMatching(/daily puzzle.*Stopped/s),
    });
  });

  test("Ctrl-C ends it cleanly", { tags: "built" }, async () => {
    const child = spawn(process.execPath, [BIN, "play", "cold", "warm"]);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([0, null]);
  });
});
