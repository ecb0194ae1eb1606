import { inFile } from "../errors/error.js";
import { inputError } from "../errors/input.js";
import { expectFlag, expectInteger, expectList, expectObject, expectOneOf, expectString } from "../expect.js";
import { plural, quote, series } from "../text.js";
import { Collector, type Skipped } from "./collector.js";
import type { Entry } from "./entry.js";
import { readList, readRaw } from "./formats/list.js";
import type { Row, TableOptions } from "./formats/table.js";
import type { Sheet } from "./formats/xlsx.js";
import { isComment, sampleOf } from "./lines.js";
import { open } from "./open.js";
import { delimiterOf, extensionOf, FORMATS, type Format, recognize } from "./recognize.js";
import { printerFor, type SpellingOptions, spellerFor } from "./spelling.js";

/** Options of {@link readWordList}. None is needed for an ordinary file. */
export interface ReadOptions extends SpellingOptions {
  /** The file's name, for messages and as a hint to its format. */
  name?: string;
  /** Overrides the guess at the format. */
  format?: Format;
  /** Overrides the guess at the encoding: any label that `TextDecoder` knows. */
  encoding?: string;
  /** The column (or array) that holds the words: its name, or its number from 1. */
  column?: string | number;
  /** The sheet of a workbook to read, by name. By default, the first that has words. */
  sheet?: string;
  /** Drop capitalised entries such as `Paris`. By default they are folded and kept. */
  skipNames?: boolean;
  /** Keep only words of these lengths, which is much quicker on a large list. */
  letters?: Iterable<number>;
}

/** What was read from a file, and what was decided on the way. */
export interface WordList {
  /** The distinct words, spelled, in the order of the file. */
  words: string[];
  /** The same words with their counts and clues, for `Dictionary.from`. */
  entries: Entry[];
  format: Format;
  /** Absent for a workbook. */
  encoding?: string;
  /** The column or array that held the words. */
  column?: string;
  /** Entries that are not all letters. */
  skipped: Skipped;
  /** Entries that `skipNames` dropped. */
  names: Skipped;
  /** What a person should be told about all this, one sentence each. */
  notes: string[];
}

async function readRows(rows: readonly Row[], options: TableOptions, out: Collector): Promise<void> {
  if ((await import("./formats/table.js")).readTable(rows, options, out)) return;
  for (const row of rows) if (!isComment(row[0] ?? "")) for (const cell of row) out.add(cell);
}

async function readWorkbook(all: readonly Sheet[], options: ReadOptions, out: Collector): Promise<void> {
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const names = (list: readonly Sheet[], joiner: "and" | "or"): string =>
    series(
      list.slice(0, 8).map(({ name }) => quote(name)),
      joiner,
    );
  const wanted = sheets.filter(
    ({ name }) => options.sheet === undefined || name.toLowerCase() === options.sheet.toLowerCase(),
  );
  if (wanted.length === 0 && sheets.length > 0) {
    throw inputError({ kind: "no-such-sheet", sheets: sheets.map(({ name }) => name) });
  }
  for (const sheet of wanted) {
    await readRows(sheet.rows, { column: options.column, declared: true }, out);
    if (!out.foundWords) continue;
    const others = wanted.filter((other) => other !== sheet);
    if (others.length > 0) out.notes.push(`read the sheet ${quote(sheet.name)}, not ${names(others, "or")}`);
    return;
  }
}

async function readText(text: string, options: ReadOptions, out: Collector): Promise<Format> {
  const { column } = options;
  const sample = sampleOf(text);
  const extension = extensionOf(options.name ?? "");
  let format =
    options.format ?? (out.options.raw && column === undefined ? "list" : recognize(sample, extension));
  if (format === "list" && options.format === undefined && column !== undefined && delimiterOf(sample))
    format = "csv";
  switch (format) {
    case "list":
      (out.options.raw ? readRaw : readList)(text, out);
      break;
    case "csv":
    case "tsv": {
      const delimiter = format === "tsv" ? "\t" : (delimiterOf(sample) ?? ",");
      const declared = options.format !== undefined || extension === "csv" || extension === "tsv";
      const rows = (await import("./formats/csv.js")).parseRows(text, delimiter);
      if ((await import("./formats/table.js")).readTable(rows, { column, declared }, out)) break;
      readList(text, out);
      return "list";
    }
    case "json":
      if ((await import("./formats/json.js")).readJson(text, column, out)) break;
      // An array with single quotes, comments or a last comma is source code.
      if (
        options.format === undefined &&
        /^\s*\[[^{]*\];?\s*$/.test(sample.length < 1000 ? sample.join("") : text)
      ) {
        return readText(text, { ...options, format: "source" }, out);
      }
      throw inputError({ kind: "damaged-file", type: "json" });
    case "source":
      (await import("./formats/source.js")).readSource(text, column, out);
      break;
    case "hunspell":
      (await import("./formats/known.js")).readHunspell(text, out);
      break;
    case "graphbase":
      (await import("./formats/known.js")).readGraphBase(text, out);
      break;
    case "xlsx":
      throw inputError({ kind: "not-a-workbook" });
  }
  return format;
}

function collectorFor(options: ReadOptions): Collector {
  for (const key of ["name", "encoding", "sheet"] as const) expectString(key, options[key] ?? "");
  if (options.format !== undefined) expectOneOf("format", options.format, FORMATS);
  if (typeof (options.column ?? "") !== "string") expectInteger("column", options.column, 1);
  const letters =
    options.letters && expectList("letters", options.letters).map((n) => expectInteger("letters", n, 0));
  return new Collector(spellerFor(options), {
    print: printerFor(options),
    raw: expectFlag("raw", options.raw),
    skipNames: expectFlag("skipNames", options.skipNames),
    letters: letters && new Set(letters),
  });
}

function describe({ count, examples }: Skipped, what: [string, string]): string {
  return `${plural(count, ...what)} (${examples.map((text) => `"${text}"`).join(", ")}${count > examples.length ? ", …" : ""})`;
}

/**
 * Reads a word list as people save it: plain text, tables, JSON, source code and more, packed or not.
 * It is asynchronous because parsers load only when a file needs them. A string is taken as the file's text.
 * Where a file could be read in two ways, it throws `ambiguous-input` rather than guess.
 */
export async function readWordList(
  bytes: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<WordList> {
  const out = collectorFor(expectObject("options", options));
  return inFile(options.name, async () => {
    const opened = await open(bytes, options.encoding);
    const list: Pick<WordList, "format" | "encoding" | "column"> = { format: "xlsx" };
    if ("sheets" in opened) await readWorkbook(opened.sheets, options, out);
    else {
      list.format = await readText(opened.text, options, out);
      list.encoding = opened.encoding;
    }
    if (out.column !== undefined) list.column = out.column;

    const { skipped, names, notes } = out;
    if (skipped.count > 0) {
      notes.push(
        `skipped ${describe(skipped, ["entry that is not all letters", "entries that are not all letters"])}`,
      );
    }
    if (names.count > 0) notes.push(`skipped ${describe(names, ["name", "names"])}`);
    if (!out.foundWords) {
      throw inputError({
        kind: "no-words",
        skipped: skipped.count,
        examples: skipped.examples,
        names: names.count,
      });
    }
    return {
      words: [...out.entries.keys()],
      entries: [...out.entries.values()],
      ...list,
      skipped,
      names,
      notes,
    };
  });
}
