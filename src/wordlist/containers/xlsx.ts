// The text in a workbook's cells. Styles, dates and charts say nothing about words, so none can stop it.
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_CELLS } from "../../limits.js";
import type { Zip } from "./unpack.js";
import { readXml } from "./xml.js";

/** The cells of a row, and its number from 1. */
export interface Row {
  line: number;
  cells: readonly string[];
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Only those that hold something. */
  rows: Row[];
}

function sharedStrings(zip: Zip, path: string): string[] {
  const strings: string[] = [];
  let text = "";
  let phonetic = false;
  readXml(zip, path, {
    open: (name) => {
      phonetic ||= name === "rPh";
    },
    text: (piece, inside) => {
      if (inside === "t" && !phonetic) text += piece;
    },
    close(name) {
      if (name === "rPh") phonetic = false;
      if (name !== "si") return;
      if (strings.push(text) > MAX_CELLS) throw overLimit("cells");
      text = "";
    },
  });
  return strings;
}

function rowsOf(zip: Zip, path: string, strings: readonly string[], total: { cells: number }): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, text] = [0, 0, "", ""];
  const found = readXml(zip, path, {
    // A row or a cell without a reference follows the one before.
    open(name, attribute) {
      if (name === "row") [line, column, cells] = [Number(attribute("r")) || line + 1, 0, []];
      if (name !== "c") return;
      const letters = /^[A-Z]{1,3}/.exec(attribute("r") ?? "")?.[0] ?? "";
      column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
      [type, text] = [attribute("t") ?? "", ""];
    },
    text: (piece, inside) => {
      if (inside === "v" || inside === "t") text += piece;
    },
    close(name) {
      if (name === "row" && cells.length > 0) rows.push({ line, cells });
      if (name !== "c" || text === "") return;
      // A spreadsheet turns the words "true" and "false" into booleans, which this turns back.
      const value = (
        type === "s" ? (strings[Number(text)] ?? "") : type === "b" ? String(text === "1") : text
      ).trim();
      if (value === "") return;
      total.cells += Math.max(1, column - cells.length);
      if (total.cells > MAX_CELLS) throw overLimit("cells");
      while (cells.length < column) cells.push("");
      cells[column - 1] = value;
    },
  });
  if (!found) throw inputError({ kind: "damaged-file", type: "workbook" });
  return rows;
}

export function readSheets(zip: Zip): Sheet[] {
  const paths = new Map<string, string>();
  let strings: string[] = [];
  readXml(zip, "xl/_rels/workbook.xml.rels", {
    open(_, attribute) {
      const [type = "", target = ""] = [attribute("Type"), attribute("Target")];
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      if (type.endsWith("/worksheet")) paths.set(attribute("Id") ?? "", path);
      if (type.endsWith("/sharedStrings")) strings = sharedStrings(zip, path);
    },
  });
  const sheets: Sheet[] = [];
  const total = { cells: 0 };
  readXml(zip, "xl/workbook.xml", {
    open(name, attribute) {
      const path = name === "sheet" && paths.get(attribute("id") ?? "");
      if (!path) return;
      const hidden = /hidden/i.test(attribute("state") ?? "");
      sheets.push({ name: attribute("name") ?? "", hidden, rows: rowsOf(zip, path, strings, total) });
    },
  });
  if (sheets.length === 0) throw inputError({ kind: "damaged-file", type: "workbook" });
  return sheets.filter(({ rows }) => rows.length > 0);
}
