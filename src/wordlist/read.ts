import { inFile, inputError } from "../errors/index.js";
import {
  expectFlag,
  expectInteger,
  expectList,
  expectObject,
  expectOneOf,
  expectString,
  overriding,
} from "../expect.js";
import { type PrintingOptions, printerFor, spellerFor } from "../spelling/index.js";
import { plural, quote, series } from "../text.js";
import { Collector, isPhrase, type Placed, type Skipped } from "./collector.js";
import { sampleOf } from "./containers/lines.js";
import { type Input, type OpenedText, type OpenOptions, open } from "./containers/open.js";
import type { Sheet } from "./containers/xlsx.js";
import type { DistinctEntries } from "./distinct.js";
import type { Entry } from "./entry.js";
import { readList, readRaw } from "./readings/list.js";
import type { TableOptions } from "./readings/table.js";
import { delimiterOf, extensionOf, FORMATS, type Format, recognize } from "./recognize.js";

/** A note names this many entries. The result has them all. */
const MOST_NAMED = 12;

/** Options of {@link readWordList}. None is needed for an ordinary file. */
export interface ReadOptions extends PrintingOptions, OpenOptions {
  /** Overrides the guess at the format. */
  format?: Format;
  /** The column (or array) that holds the words: its name, its number from 1, or `all` of a table's. */
  column?: string | number;
  /** The sheet of a workbook to read, by name. By default, the first that is shown and has words. */
  sheet?: string;
  /** Drop capitalised entries such as `Paris`. By default they are folded and kept. */
  skipNames?: boolean;
  /** Keep only words of these lengths, which is much quicker on a large list. */
  letters?: Iterable<number>;
}

/** What was read from a file, and what was decided on the way. `Dictionary.from` takes it as it is. */
export interface WordList extends Iterable<Entry> {
  /** The distinct words, spelled, in the order of the file. */
  words: string[];
  /** The same words with their counts and clues, for `Dictionary.from`. */
  entries: Entry[];
  format: Format;
  /** Absent for a workbook. */
  encoding?: string;
  /** The column or array that held the words. */
  column?: string;
  /** Entries that are not one word. */
  skipped: Skipped;
  /** Entries that `skipNames` dropped. */
  names: Skipped;
  /** Titles, labels, headers and sums, which were left out. */
  titles: Placed[];
  /** What a person should be told about all this, one sentence each. */
  notes: string[];
}

async function readWorkbook(sheets: readonly Sheet[], options: ReadOptions, out: Collector): Promise<void> {
  const { readCells, readTable } = await import("./readings/table.js");
  const named = options.sheet?.toLowerCase();
  const shown = sheets.some(({ hidden }) => !hidden) ? sheets.filter(({ hidden }) => !hidden) : sheets;
  const wanted = named === undefined ? shown : sheets.filter(({ name }) => name.toLowerCase() === named);
  if (wanted.length === 0 && sheets.length > 0)
    throw inputError({ kind: "no-such-sheet", sheets: sheets.map(({ name }) => name) });
  for (const sheet of wanted) {
    if (!readTable(sheet.rows, { ...columnOf(options), declared: true }, out)) readCells(sheet.rows, out);
    if (!out.foundWords) continue;
    const others = sheets
      .filter((other) => other !== sheet)
      .map(({ name, hidden }) => quote(name) + (hidden ? " (hidden)" : ""));
    if (named === undefined && others.length > 0)
      out.notes.push(`read the sheet ${quote(sheet.name)}, not ${series(others, "or", 8)}`);
    return;
  }
}

function columnOf({ column, format }: ReadOptions): Pick<TableOptions, "column" | "everyColumn"> {
  return column === "all"
    ? { column: undefined, everyColumn: true }
    : { column, everyColumn: format === "list" };
}

function formatOf(
  opened: OpenedText,
  sample: readonly string[],
  { format, column, raw }: ReadOptions,
): Format {
  if (format) return format;
  if (opened.affixes) return "hunspell";
  const found =
    raw && column === undefined ? "list" : recognize(opened.text, sample, extensionOf(opened.name ?? ""));
  return found === "list" && column !== undefined && column !== "all" && delimiterOf(sample) ? "csv" : found;
}

async function readOpenedText(opened: OpenedText, options: ReadOptions, out: Collector): Promise<Format> {
  const { text } = opened;
  const { column } = options;
  const sample = sampleOf(text);
  const format = formatOf(opened, sample, options);
  switch (format) {
    case "list":
      (out.options.raw ? readRaw : readList)(text, out);
      break;
    case "csv":
    case "tsv": {
      const delimiter = format === "tsv" ? "\t" : (delimiterOf(sample) ?? ",");
      const declared =
        options.format !== undefined ||
        delimiter === "|" ||
        /^(csv|tsv)$/.test(extensionOf(opened.name ?? ""));
      const rows = (await import("./containers/delimited.js")).parseRows(text, delimiter);
      if ((await import("./readings/table.js")).readTable(rows, { ...columnOf(options), declared }, out))
        break;
      readList(text, out);
      return "list";
    }
    case "json":
      if ((await import("./readings/tree.js")).readJson(text, column, out)) break;
      // An array with single quotes, comments or a last comma is source code.
      if (
        options.format === undefined &&
        /^\s*\[[^{]*\];?\s*$/.test(text.length < 20_000 ? sample.join("") : text)
      ) {
        return readOpenedText(opened, overriding(options, { format: "source" as const }), out);
      }
      throw inputError({ kind: "damaged-file", type: "json" });
    case "source":
      (await import("./containers/source.js")).readSource(text, column, out);
      break;
    case "hunspell":
      (await import("./readings/hunspell.js")).readHunspell(opened, out);
      break;
    case "graphbase":
      (await import("./readings/graphbase.js")).readGraphBase(text, out);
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

/** Such as `2 names ("Paris" on line 3, "Rome" on line 9)`. */
function tally(places: readonly Placed[], ...what: [string, string]): string {
  const named = places.slice(0, MOST_NAMED).map(({ text, line }) => `${quote(text)} on line ${line}`);
  return `${plural(places.length, ...what)} (${named.join(", ")}${places.length > MOST_NAMED ? ", …" : ""})`;
}

function notesOf({ notes, remarkable, skipped, names }: Collector): string[] {
  const kinds: [verb: string, places: Placed[], one: string, several: string][] = [
    ["left out", remarkable, "title or label", "titles or labels"],
    ["skipped", skipped.entries, "entry that is not one word", "entries that are not one word"],
    ["skipped", names.entries, "name", "names"],
  ];
  return [
    ...notes,
    ...kinds.filter(([, places]) => places.length > 0).map(([verb, ...rest]) => `${verb} ${tally(...rest)}`),
  ];
}

/** The entries of a large list take more room than all the rest, so they are made only if they are asked for. */
function wordListOf(
  found: DistinctEntries,
  decided: Omit<WordList, "words" | "entries" | typeof Symbol.iterator>,
): WordList {
  let entries: Entry[] | undefined;
  const list = {
    words: found.close(),
    get entries(): Entry[] {
      entries ??= [...found];
      return entries;
    },
    set entries(value) {
      entries = value;
    },
    ...decided,
  };
  return Object.defineProperty(list, Symbol.iterator, {
    value: () => (entries ?? found)[Symbol.iterator](),
  }) as WordList;
}

/**
 * Reads a word list as people save it: plain text, tables, JSON, source code and more, packed or not.
 * It is asynchronous because parsers load only when a file needs them. A string is taken as the file's text.
 * Where a file could be read in two ways, it throws `ambiguous-input` rather than guess.
 */
export function readWordList(bytes: Input, options: ReadOptions = {}): Promise<WordList> {
  return read(bytes, options, false);
}

/** The same for spelling practice, which keeps capitals, and where `can't` and `ice cream` are to be learned too. */
export function readPracticeList(bytes: Input, options: ReadOptions = {}): Promise<WordList> {
  return read(bytes, overriding(options, { keepCase: true }), true);
}

async function read(bytes: Input, options: ReadOptions, keepsPhrases: boolean): Promise<WordList> {
  const out = collectorFor(expectObject("options", options));
  return inFile(options.name, async () => {
    const opened = await open(bytes, options);
    const list: Pick<WordList, "format" | "encoding" | "column"> = { format: "xlsx" };
    if ("sheets" in opened) await readWorkbook(opened.sheets, options, out);
    else {
      list.format = await readOpenedText(opened, options, out);
      list.encoding = opened.encoding;
    }
    if (out.column !== undefined) list.column = out.column;
    const { found, skipped, names, titles } = out;
    if (!out.foundWords)
      throw inputError({
        kind: "no-words",
        skipped: skipped.count,
        examples: skipped.examples,
        names: names.count,
      });
    if (keepsPhrases) out.keepPhrases();
    return wordListOf(found, { ...list, skipped, names, titles, notes: notesOf(out) });
  });
}

/** The entries that `readPracticeList` would give. */
export function spellingsOf({ entries, skipped }: WordList): Entry[] {
  return [...entries, ...skipped.entries.filter(isPhrase).map(({ text, clue }) => ({ word: text, clue }))];
}
