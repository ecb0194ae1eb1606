import Papa from "papaparse";
import { overLimit } from "../../errors/arguments.js";
import { inputError } from "../../errors/input.js";
import { MAX_CELLS, MAX_WORDS } from "../../limits.js";
import type { Row } from "./table.js";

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

/** The rows of delimited text, with each cell trimmed. */
export function parseRows(given: string, delimiter: string): Row[] {
  // Excel reads a first line of "sep=;" as an instruction. Comments go first, since they may hold a lone quote.
  const text = given
    .replace(/\r\n?/g, "\n")
    .replace(/^"?sep=."?\n/, "")
    .replace(/^[ ]*(?:#(?![,;\t|])|\/\/).*"[^\n]*/gm, "");
  checkSize(text, delimiter);
  // People put a space after a comma, and a quote only counts at the very start of a cell.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) {1,20}"`, "gm"), '$1"');
  let { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  // Tab-separated text is often written with no quoting at all.
  if (errors.length > 0 && delimiter === "\t") {
    ({ data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true }));
  }
  const [fault] = errors;
  if (fault) {
    throw inputError({ kind: "unclosed-quote", row: (fault.row ?? 0) + 1 });
  }
  return data.map((row) => row.map((cell) => cell.trim().replace(/^'(.+)'$/, "$1")));
}
