// Reading and scoring answers, and the graph as other programs read it.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { english } from "../../src/entries/english.js";
import { run, scratchFolder } from "../support/command.js";

const file = scratchFolder();
const LADDER = ["cold", "cord", "card", "ward", "warm"];

test.each([
  "1. cold\n2. cord\n3. card\n4. ward\n5. warm",
  "1) COLD 2) CORD 3) CARD 4) WARD 5) WARM",
  "Here is a ladder:\n\n- **cold**\n- **cord** (change l to r)\n- card\n- ward\n- warm\n\nThat took 4 moves.",
  "Step 1: cold -> cord\nStep 2: cord -> card\nStep 3: card -> ward\nStep 4: ward -> warm",
  "`cold` → `cord` → `card` → `ward` → `warm`",
  "Try this.\n```text\ncold\ncord\ncard\nward\nwarm\n```\nDone!",
  "cold -> bold -> bolt fails.\n**Answer:** cold, cord, card, ward, warm.",
  "Answer: cold cord card ward warm\n\nI hope that helps.",
  "I thought about bold. <answer>cold,cord,card,ward,warm</answer>",
  "<result>cold cord card ward warm</result>",
  "cold-cord-card-ward-warm",
  "cold - cord - card - ward - warm",
  "The ladder is: cold => cord => card => ward => warm. It has four moves.",
  "$\\boxed{\\text{cold} \\to \\text{cord} \\to \\text{card} \\to \\text{ward} \\to \\text{warm}}$",
  "['cold', 'cord', 'card', 'ward', 'warm']",
])("check reads %j", (text) => {
  expect(english().check(text, { start: "cold", end: "warm" })).toEqual({
    kind: "valid",
    moves: 4,
    par: 4,
  });
});

test.each([
  "cold warm",
  "cold warm --json",
  "cold warm --all --limit 1",
  "cat horse --allow resize",
  "head tail",
  "cold warm --choices",
])("check reads what solve %s prints", async (args) => {
  const { out, err } = await run(`solve ${args}`);
  expect((await run("check --allow resize", { input: out + err })).out).toMatch(/^Valid/);
});

test("a review names the moves that lost ground, finished or not", async () => {
  expect((await run("check cold bold bald bard ward warm --review")).out).toMatch(
    /Move 1, bold, lost 1 move\. Better: .*cord/,
  );
  expect((await run("check cold bold --end warm --review --json")).json()).toMatchObject([
    { kind: "invalid", review: { par: 4 } },
  ]);
});

describe("check --batch", () => {
  test("scores the questions of generate, in order, past a bad line", async () => {
    await run(["generate", "--puzzles", "3", "--seed", "a", "-o", file("q.jsonl")]);
    const asked = readFileSync(file("q.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const answers = asked.map((each, i) =>
      JSON.stringify({ ...each, answer: [each.solution, each.solution.join("-"), ""][i] }),
    );
    const { status, json } = await run("check --batch - --json", { input: ["{oops", ...answers].join("\n") });
    expect([status, json()]).toMatchObject([
      2,
      [
        { kind: "error", line: 1 },
        ...["valid", "valid", "invalid"].map((kind, i) => ({ id: asked[i].id, kind })),
      ],
    ]);
  });

  test.each([
    [
      `a,cold,warm,"${LADDER.map((word, i) => `${i + 1}. ${word}`).join("\n")}"\nb,cold,warm,${LADDER}\nc,cold,warm,cold warm`,
      ["valid", "valid", "invalid"],
    ],
    [`a,cold,warm,"cold\nb,cold,warm,${LADDER.join(" ")}\nc,cold`, ["error", "valid", "error"]],
  ])("reads CSV %#", async (rows, kinds) => {
    const { json } = await run("check --batch - --json", { input: `id,start,end,answer\n${rows}\n` });
    expect(json().map(({ kind }) => kind)).toEqual(kinds);
  });
});

test("near, fill, order, explain and isolated words, from the command", async () => {
  const words = "--words hot,dot,dog,lot,log,cog,elk";
  expect((await run(`near hit --within 2 --json ${words}`)).json()).toEqual([
    { word: "hot", moves: 1 },
    { word: "dot", moves: 2 },
    { word: "lot", moves: 2 },
  ]);
  expect((await run(`words --isolated ${words}`)).lines).toEqual(["elk"]);
  expect((await run(`fill hit _ _ _ cog --count ${words}`)).out).toBe("2 ladders of 4 moves\n");
  expect(await run(`fill hit _ e?? cog ${words}`)).toMatchObject({
    status: 1,
    out: expect.stringMatching(/Rung 3, "e\?\?"/),
  });
  expect((await run("order ward cold card cord")).out).toMatch(/^cold\ncord.*only order, but for direction/s);
  expect((await run(`solve hit cog --explain ${words}`)).out).toMatch(/start \+ 1 +hot.*The sides met/s);
});

const PYTHON = ["/usr/bin/python3", "python3"].find(
  (name) => spawnSync(name, ["-c", "import networkx"]).status === 0,
);
const READERS = {
  graphml: "g = networkx.read_graphml(sys.argv[1])",
  csv: "rows = list(csv.DictReader(open(sys.argv[1], encoding='utf8'))); g = networkx.Graph((r['source'], r['target']) for r in rows if r['target']); g.add_nodes_from(r['source'] for r in rows)",
};

describe.skipIf(!PYTHON || spawnSync("gc", ["-?"]).error).each(["dot", "graphml", "csv"])(
  "a reader of %s",
  (format) => {
    async function counted(...source) {
      const path = file(`graph.${format}`);
      await run(["graph", ...source, "-o", path]);
      const script = `import csv, networkx, sys; ${READERS[format]}; print(len(g), g.size())`;
      const output =
        format === "dot"
          ? execFileSync("gc", ["-n", "-e", path])
          : execFileSync(PYTHON, ["-c", script, path]);
      return String(output).match(/\d+/g).slice(0, 2).map(Number);
    }

    test.skipIf(!process.env.WORD_LISTS)("gets Knuth's words and edges", async () => {
      expect(await counted("--dict", `${process.env.WORD_LISTS}/words.dat`)).toEqual([5757, 14135]);
    });

    test("gets words that are its own syntax", async () => {
      const words = ['a"', "a\\", "a,", "a<", "a&", "node", "=1+1"];
      expect(await counted("--raw", "--dict", file("odd.txt", words.join("\n")))).toEqual([7, 10]);
    });
  },
);
