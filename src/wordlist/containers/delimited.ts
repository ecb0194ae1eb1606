import Papa from "papaparse";
import { overLimit } from "../../errors/index.js";
import { MAX_CELLS, MAX_WORDS } from "../../limits.js";
import type { Row } from "./document.js";

/** About this many characters are parsed at a time, so that the rows of a large file are never all held. */
const PIECE = 1 << 15;

function checkSize(text: string, delimiter: string): void {
  const separator = delimiter.charCodeAt(0);
  let [rows, cells] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    // Titles and the header are not words, hence the margin.
    if (unit === 10 && ++rows > MAX_WORDS + 100) throw overLimit("words");
    if (unit === separator && ++cells > MAX_CELLS) throw overLimit("cells");
  }
}

/**
 * Cuts a text into pieces between rows, and mends what people add to CSV: a space before a quoted cell, and quotes
 * in a comment. Each quoted cell is matched whole and put back, so nothing inside one is touched.
 */
function* piecesOf(text: string, delimiter: string): Generator<string, void> {
  const quotedOrComment = `(?<=^|[${delimiter}]) {0,20}("[^"]*(?:""[^"]*){0,10000}")|^ {0,20}(?:#(?![,;\\t|])|//).*`;
  const matches = text.includes('"') ? text.matchAll(new RegExp(quotedOrComment, "gm")) : undefined;
  let [piece, at] = ["", 0];
  for (let match = matches?.next().value; ; match = matches?.next().value) {
    const end = match?.index ?? text.length;
    while (piece.length + end - at > PIECE) {
      const cut = text.slice(0, end).indexOf("\n", at + Math.max(0, PIECE - piece.length)) + 1;
      if (cut === 0) break;
      yield piece + text.slice(at, cut - 1);
      [piece, at] = ["", cut];
    }
    piece += text.slice(at, end);
    if (!match) break;
    piece += match[1] ?? match[0].replaceAll('"', "'");
    at = end + match[0].length;
  }
  yield piece;
}

/** A quotation mark that is never closed spoils only its own line. From there on, each line is taken alone. */
function parse(text: string, delimiter: string): Omit<Row, "line">[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const sound = (text === "" ? [[""]] : data)
    .slice(0, errors[0] && (errors[0].row ?? 0))
    .map((cells) => ({ cells }));
  if (errors.length === 0) return sound;
  // Tab-separated text is often written with no quoting at all.
  if (!text.includes("\n")) return [{ cells: text.split(delimiter), spoiled: delimiter !== "\t" }];
  const rest = text.split("\n").slice(sound.flatMap(({ cells }) => cells.join("").split("\n")).length);
  return [...sound, ...rest.flatMap((line) => parse(line, delimiter))];
}

const tidied = (cell: string): string =>
  cell.includes("'") ? cell.trim().replace(/^'(.+)'$/, "$1") : cell.trim();

/** Checks a delimited text once, and returns the function that gives its rows, with each cell trimmed. */
export function delimitedRows(given: string, delimiter: string): () => Iterable<Row> {
  // Excel reads a first line of "sep=;" as an instruction.
  const text = (given.includes("\r") ? given.replace(/\r\n?/g, "\n") : given).replace(/^"?sep=."?(?=\n)/, "");
  checkSize(text, delimiter);
  return () => rowsIn(text, delimiter);
}

function* rowsIn(text: string, delimiter: string): Generator<Row, void> {
  let line = 1;
  for (const piece of piecesOf(text, delimiter)) {
    const [rows, quoted] = [parse(piece, delimiter), piece.includes('"')];
    for (const [i, { cells, spoiled }] of rows.entries()) {
      // In Markdown, a row of dashes follows the header.
      const heading = delimiter === "|" && /^[-: ]*--[-: ]*$/.test(rows[i + 1]?.cells.join("") ?? "");
      yield { line, cells: cells.map(tidied), heading: heading && cells.length > 1, spoiled };
      line += quoted ? cells.join("").split("\n").length : 1;
    }
  }
}
