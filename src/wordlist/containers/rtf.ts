// Rich Text Format, after Microsoft's specification 1.9.1. The source comes with one character for each byte.
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_DEPTH } from "../../limits.js";
import { decodeCodePage, PAGE_OF_CHARSET } from "./code-pages.js";
import type { Document, Row } from "./document.js";
import { Flow } from "./flow.js";

const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\(.)|([{}])|[\r\n]+|([^\\{}\r\n]+)/gis;
/** Groups with no text of the body: settings, pictures, notes, and copies for older readers. `*` starts any other. */
const UNSEEN =
  /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|objdata|(?:head|foot)er[lrf]?|footnote|list(?:table|text)|pntext|fldinst|shprslt|nonesttables|upr|sp|xe|tc)$/;
/** Groups that start with `*`, or lie inside one that does, and yet hold text: a text box, and text in Unicode. */
const SEEN = /^(?:shpinst|shpgrp|do|ud|nesttableprops)$/;
const CHARACTERS = new Map(
  Object.entries({
    ...{ tab: "\t", line: "\n", emdash: "—", endash: "–", bullet: "•", emspace: " ", enspace: " " },
    ...{ lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”", "~": " ", _: "-" },
  }),
);
const PAGE_OF_DOCUMENT = new Map(Object.entries({ mac: 10000, pc: 437, pca: 850 }));

/** What holds until the end of a group. `shown` is whether the text around its destination is seen. */
interface Group {
  unseen: boolean;
  shown: boolean;
  hidden: boolean;
  deleted: boolean;
  standIns: number;
  font?: number;
  /** How many tables the paragraph lies in. */
  depth: number;
  /** On the group of a text box: how many rows were open around it. */
  box?: number;
}

/** Word merges cells by widening them. This moves each cell to the column of the widest row that starts nearest. */
function align(table: readonly [Row, edges: number[]][]): void {
  const grid = table.reduce((widest, [, edges]) => (edges.length > widest.length ? edges : widest), [0]);
  for (const [row, edges] of table.filter(([{ cells }]) => cells.length < grid.length)) {
    const cells: string[] = [];
    for (const [i, cell] of row.cells.entries()) {
      while ((grid[cells.length] ?? Infinity) <= (edges[i - 1] ?? -Infinity) + 20) cells.push("");
      cells.push(cell);
    }
    row.cells = cells;
  }
}

export function readRtf(source: string): Document {
  const flow = new Flow();
  const outer: Group[] = [];
  let group: Group = { unseen: false, shown: true, hidden: false, deleted: false, standIns: 1, depth: 0 };
  const pages = new Map<number | undefined, number | undefined>();
  let [page, usualFont, skip, rows, bytes] = [1252, 0, 0, 0, ""];
  let [edges, table]: [number[], [Row, number[]][]] = [[], []];

  const enter = (depth: number): void => {
    for (; rows < depth; rows++) flow.open("row");
  };
  const write = (text: string): void => {
    if (group.unseen || group.hidden || group.deleted || text === "") return;
    enter(group.depth);
    flow.write(text);
  };
  // A character may take two bytes, so a run of them is decoded at once.
  const flush = (): void => {
    if (bytes && !group.unseen) write(decodeCodePage(bytes, pages.get(group.font ?? usualFont) ?? page));
    bytes = "";
  };
  const endTable = (): void => align(table.splice(0));
  const structure = (word: string, number: number): void => {
    if (/^(?:par|page|sect|[\r\n])$/.test(word) && !group.deleted) {
      enter(group.depth);
      if (rows === 0) endTable();
      flow.endParagraph();
    } else if (word === "cell" || word === "nestcell") {
      enter(Math.max(group.depth, word === "cell" ? 1 : 2));
      flow.endCell();
    } else if ((word === "row" || word === "nestrow") && rows > 0) {
      const row = flow.close();
      if (--rows === 0 && row) table.push([row, edges]);
      group.depth = rows;
    } else if (word === "shptxt" || word === "dptxbxtext") {
      flow.open("box");
      [group.box, group.depth, rows] = [rows, 0, 0];
    } else if (word === "trowd") edges = [];
    else if (word === "cellx" && edges.length < 64) edges.push(number);
    else if (word === "pard") group.depth = 0;
    else if (word === "intbl") group.depth ||= 1;
    else if (word === "itap") group.depth = number;
  };
  const control = (word: string, number = 1): void => {
    if (UNSEEN.test(word)) [group.shown, group.unseen] = [!group.unseen, true];
    else if (SEEN.test(word)) group.unseen = word === "ud" ? !outer.at(-1)?.shown : !group.shown;
    else if (word === "ansicpg") page = number || page;
    else if (word === "deff") usualFont = number;
    else if (word === "f") group.font = number;
    else if (word === "fcharset") pages.set(group.font, PAGE_OF_CHARSET[number]);
    else if (word === "cpg") pages.set(group.font, number);
    else if (word === "uc") group.standIns = number;
    else if (word === "v") group.hidden = number !== 0;
    else if (word === "deleted") group.deleted = number !== 0;
    else if (word === "plain") Object.assign(group, { hidden: false, deleted: false, font: undefined });
    else if (!group.unseen) structure(word, number);
    page = PAGE_OF_DOCUMENT.get(word) ?? page;
    write(word === "u" ? String.fromCharCode(number) : (CHARACTERS.get(word) ?? ""));
    // A Unicode character is followed by stand-ins for older readers.
    if (word === "u") skip = group.standIns;
  };

  const tokens = new RegExp(TOKEN);
  for (let token = tokens.exec(source); token; token = tokens.exec(source)) {
    const [, word, number, hex, symbol, brace, plain] = token;
    const text = hex
      ? String.fromCharCode(Number.parseInt(hex, 16))
      : (symbol?.match(/[\\{}]/)?.[0] ?? plain);
    if (text !== undefined) {
      bytes += text.slice(skip);
      skip = Math.max(0, skip - text.length);
    } else if (brace) {
      flush();
      skip = 0;
      if (brace === "}" && group.box !== undefined) {
        for (; rows >= 0; rows--) flow.close();
        rows = group.box;
      }
      if (brace === "{" && outer.push(group) > MAX_DEPTH) throw overLimit("depth");
      group = brace === "{" ? { ...group, box: undefined } : (outer.pop() ?? group);
      if (outer.length === 0) break;
    } else if (word ?? symbol) {
      flush();
      if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
      if (skip > 0) skip--;
      else control(word ?? symbol ?? "", number === undefined ? undefined : Number(number));
    }
  }
  if (outer.length > 0) throw inputError({ kind: "damaged-file", type: "zip" });
  endTable();
  return flow.finish();
}
