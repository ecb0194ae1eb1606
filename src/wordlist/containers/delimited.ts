import Papa from "papaparse";
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_CELLS, MAX_WORDS } from "../../limits.js";
import type { Row } from "./xlsx.js";

/** About this many characters are parsed at a time, so that the rows of a large file are never all held. */
const PIECE = 1 << 15;

function checkSize(text: string, delimiter: string): void {
  const separator = delimiter.charCodeAt(0);
  let rows = 0;
  let cells = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    // Titles and the header are not words, hence the margin.
    if (unit === 10 && ++rows > MAX_WORDS + 100) throw overLimit("words");
    if (unit === separator && ++cells > MAX_CELLS) throw overLimit("cells");
  }
}

/**
 * Mends what people add to CSV: a space before a quoted cell, and a comment that may hold a lone quote. Each quoted
 * cell is matched whole and put back, so nothing inside one is touched. Also gives places between rows to cut at.
 */
function mended(text: string, delimiter: string): string[] {
  const pattern = new RegExp(
    `(?<=^|[${delimiter}]) {0,20}("[^"]*(?:""[^"]*){0,10000}")|^ {0,20}(?:#(?![,;\\t|])|//).*`,
    "gm",
  );
  const pieces: string[] = [];
  let [piece, at] = ["", 0];
  const copyUpTo = (end: number): void => {
    while (piece.length + end - at > PIECE) {
      const cut = text.slice(0, end).indexOf("\n", at + Math.max(0, PIECE - piece.length)) + 1;
      if (cut === 0) break;
      pieces.push(piece + text.slice(at, cut - 1));
      [piece, at] = ["", cut];
    }
    piece += text.slice(at, end);
  };
  for (const match of text.includes('"') ? text.matchAll(pattern) : []) {
    copyUpTo(match.index);
    piece += match[1] ?? "";
    at = match.index + match[0].length;
  }
  copyUpTo(text.length);
  return [...pieces, piece];
}

const tidied = (cell: string): string =>
  cell.includes("'") ? cell.trim().replace(/^'(.+)'$/, "$1") : cell.trim();

/** The rows of delimited text, with each cell trimmed. */
export function* parseRows(given: string, delimiter: string): Generator<Row, void> {
  // Excel reads a first line of "sep=;" as an instruction.
  const text = (given.includes("\r") ? given.replace(/\r\n?/g, "\n") : given).replace(/^"?sep=."?(?=\n)/, "");
  checkSize(text, delimiter);
  let line = 1;
  for (const piece of mended(text, delimiter)) {
    let { data, errors } = Papa.parse<string[]>(piece, { delimiter, newline: "\n" });
    // Tab-separated text is often written with no quoting at all.
    if (errors.length > 0 && delimiter === "\t") {
      ({ data, errors } = Papa.parse<string[]>(piece, { delimiter, newline: "\n", fastMode: true }));
    }
    const [fault] = errors;
    if (fault) throw inputError({ kind: "unclosed-quote", row: line + (fault.row ?? 0) });
    const quoted = piece.includes('"');
    for (const cells of data) {
      for (let i = 0; i < cells.length; i++) cells[i] = tidied(cells[i] as string);
      yield { line, cells };
      line += quoted ? cells.join("").split("\n").length : 1;
    }
  }
}
