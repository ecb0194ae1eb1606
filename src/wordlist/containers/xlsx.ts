// The text in a workbook's cells. Styles, dates and charts say nothing about words, so none can stop it.
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_CELLS } from "../../limits.js";
import { type Document, type Row, textOf } from "./document.js";
import { readXml, relationsOf, type XmlReader } from "./xml.js";
import type { Zip } from "./zip.js";

/** Calls `take` with the text of each element of this name. Excel writes a control character as `_x000D_`. */
function textReader(element: string, take: (text: string) => void): Required<XmlReader> {
  let [text, phonetic] = ["", false];
  return {
    open(name) {
      phonetic ||= name === "rPh";
      if (name === element) text = "";
    },
    text(piece, inside) {
      if ((inside === "t" || inside === "v") && !phonetic) text += piece;
    },
    close(name) {
      if (name === "rPh") phonetic = false;
      if (name === element)
        take(text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
    },
  };
}

async function sheetRows(
  zip: Zip,
  path: string,
  strings: string[],
  count: (cells: number) => void,
): Promise<Row[]> {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type] = [0, 0, ""];
  const reader = textReader("c", (text) => {
    // A spreadsheet turns the words "true" and "false" into booleans, which this turns back.
    const value = type === "s" ? strings[Number(text)] : type === "b" ? String(text === "1") : text;
    if (text === "" || !value?.trim()) return;
    if (cells.length === 0) rows.push({ line, cells });
    count(Math.max(1, column - cells.length));
    while (cells.length < column) cells.push("");
    cells[column - 1] = value.trim();
  });
  const found = await readXml(zip, path, {
    ...reader,
    // A row or a cell without a reference follows the one before.
    open(name, attribute) {
      reader.open(name, attribute);
      if (name === "row") [line, column, cells] = [Number(attribute("r")) || line + 1, 0, []];
      if (name !== "c") return;
      const letters = /^[A-Z]{1,3}/.exec(attribute("r") ?? "")?.[0] ?? "";
      column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
      type = attribute("t") ?? "";
    },
  });
  if (!found) throw inputError({ kind: "damaged-file", type: "workbook" });
  return rows;
}

/** A document for each sheet that holds something. */
export async function readXlsx(zip: Zip, workbook: string): Promise<Document[]> {
  const parts = await relationsOf(zip, workbook);
  const strings: string[] = [];
  const share = (text: string): void => {
    if (strings.push(text) > MAX_CELLS) throw overLimit("cells");
  };
  for (const { type, path } of parts.values())
    if (type === "sharedStrings") await readXml(zip, path, textReader("si", share));
  const sheets: { name: string; hidden: boolean; path: string }[] = [];
  await readXml(zip, workbook, {
    open(name, attribute) {
      const part = name === "sheet" ? parts.get(attribute("id") ?? "") : undefined;
      const hidden = /hidden/i.test(attribute("state") ?? "");
      if (part?.type === "worksheet") sheets.push({ name: attribute("name") ?? "", hidden, path: part.path });
    },
  });
  if (sheets.length === 0) throw inputError({ kind: "damaged-file", type: "workbook" });
  let total = 0;
  const count = (cells: number): void => {
    total += cells;
    if (total > MAX_CELLS) throw overLimit("cells");
  };
  const documents: Document[] = [];
  for (const { path, ...sheet } of sheets) {
    const rows = await sheetRows(zip, path, strings, count);
    const table = { format: "xlsx" as const, rows: () => rows, declared: true };
    if (rows.length > 0) documents.push({ format: "xlsx", text: textOf(rows), table, sheet });
  }
  return documents;
}
