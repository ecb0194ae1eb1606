import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { overLimit } from "../../errors/arguments.js";
import { inputError } from "../../errors/input.js";
import { MAX_CELLS } from "../../limits.js";
import { unzipXml } from "../unpack.js";
import type { Row } from "./table.js";

export interface Sheet {
  name: string;
  rows: Row[];
}

/** The parser fills in every cell up to the farthest one, so two cells far apart could fill the memory. */
function gridSize(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = "", digits] of xml.matchAll(/\sr\s*=\s*["']([^"'\d]*)([^"']*)/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + Math.abs(letter.charCodeAt(0) - 64), 0);
    rows = Math.max(rows, Number(digits) || 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function cellText(value: unknown): string {
  // A spreadsheet turns the words "true" and "false" into booleans, which this turns back.
  return value instanceof Date ? String(value.getTime()) : String(value ?? "").trim();
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unzipXml(bytes);
  if (!parts.has("xl/workbook.xml")) {
    if (parts.has("word/document.xml")) throw inputError({ kind: "unsupported-file", type: "document" });
    if (parts.has("content.xml")) throw inputError({ kind: "unsupported-file", type: "open-document" });
    throw inputError({ kind: "unsupported-file", type: "archive" });
  }
  let cells = 0;
  for (const [path, part] of parts) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    // Empty cells that only carry a style can reach to the sheet's far corner, and hold nothing.
    const trimmed = xml.replace(/<c [^<>]*\/>/g, "").replace(/<row [^<>]*(?:\/>|><\/row>)/g, "");
    cells += gridSize(trimmed);
    if (cells > MAX_CELLS) throw overLimit("cells");
    // One #N/A would stop the parser. As text it is skipped like any other entry that is not a word.
    parts.set(path, strToU8(trimmed.replaceAll(' t="e"', ' t="str"')));
  }
  try {
    // The parser gets the parts that were checked, stored plainly, and so never inflates anything itself.
    const stored = zipSync(Object.fromEntries(parts), { level: 0 });
    const sheets = await readWorkbook(stored.buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      name: String(sheet),
      rows: data.map((row) => row.map(cellText)),
    }));
  } catch {
    throw inputError({ kind: "damaged-file", type: "workbook" });
  }
}
