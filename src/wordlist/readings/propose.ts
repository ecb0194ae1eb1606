// Every reading that a document allows. A kind of reading loads only when a document needs it.
import { READINGS, type Reading } from "../../errors/index.js";
import type { Collector } from "../collector.js";
import type { Document, Format } from "../containers/document.js";
import { linesOf } from "../containers/lines.js";
import { structured } from "../containers/structure.js";
import type { ReadOptions } from "../read.js";
import { layoutOf } from "./layout.js";
import { isLineReading, proposeLines } from "./lines.js";
import { CERTAIN, type Proposal } from "./reading.js";

export const isReading = (format: string | undefined): format is Reading =>
  Object.hasOwn(READINGS, format ?? "");

const only = (reading: Reading, format: Format, read: Proposal["read"]): Proposal[] => [
  { reading, format, fit: CERTAIN, found: new Map(), read },
];

function readRaw(text: string, out: Collector): void {
  for (const line of linesOf(text)) {
    out.begin(out.line + 1);
    out.add(line);
  }
}

/** The format that the `format` option implies. A reading of lines makes a list of anything. */
const impliedFormat = ({ format }: ReadOptions): Format | undefined =>
  isLineReading(format)
    ? "list"
    : format === "column" || format === "columns" || format === "keys"
      ? undefined
      : format;

export async function propose(given: Document, options: ReadOptions): Promise<Proposal[]> {
  const { format: named, language, raw = false } = options;
  const wantsAll = named === "columns" || (named === "list" && given.sheet !== undefined);
  const asTable = { column: options.column ?? (wantsAll ? "all" : undefined), language, raw };
  const format =
    impliedFormat(options) ?? (raw && !given.affixes && asTable.column === undefined ? "list" : undefined);
  if (raw && format === "list" && !given.sheet)
    return only("words", "list", (out) => readRaw(given.text, out));
  const document = await structured(given, format);
  const { text, table, tree } = document;
  if (document.format === "hunspell") {
    const { readHunspell } = await import("./hunspell.js");
    return only("hunspell", "hunspell", (out) => readHunspell(document, out));
  }
  if (document.format === "graphbase") {
    const { readGraphBase } = await import("./graphbase.js");
    return only("graphbase", "graphbase", (out) => readGraphBase(text, out));
  }
  if (tree) return (await import("./tree.js")).proposeTree(tree, document.format, asTable, named === "keys");
  const layout = layoutOf(text, language);
  const columns = table ? (await import("./columns.js")).proposeColumns(table, asTable, layout) : [];
  return raw && table ? columns : [...columns, ...proposeLines(document, layout, named)];
}
