// Reads every row of a table, once its columns of words are chosen.

import { inputError, labelOf } from "../../errors/index.js";
import type { Collector } from "../collector.js";
import { filled, type Row, type Table } from "../containers/document.js";
import { share } from "../containers/lines.js";
import { type Meaning, meaningOf } from "./column-names.js";
import { countReader, isNumber } from "./counts.js";
import { tokensOf } from "./decoration.js";
import type { LineReader } from "./lines.js";
import { type Column, isRemark, plainRows, type Survey } from "./survey.js";

/** The columns that go with one column of words: by their names, or else by what they hold. */
function besides(others: readonly Column[]): Partial<Record<"counts" | "clues" | "sentences", Column>> {
  const named = (meaning: Meaning): Column | undefined => others.find((column) => column.meaning === meaning);
  const holding = (test: (cell: string) => boolean): Column | undefined =>
    others.findLast(({ name, cells }) => !name && share(cells, test) > 0.5);
  return {
    counts: named("count") ?? holding(isNumber),
    clues: named("clue") ?? holding((cell) => tokensOf(cell).length > 1),
    sentences: named("sentence"),
  };
}

/** `paragraphs` reads what stands between the rows. */
export function readRows(
  table: Table,
  { titles, header, columns }: Survey,
  words: Column[],
  paragraphs: LineReader | undefined,
  out: Collector,
): void {
  const others = columns.filter((column) => !words.includes(column));
  const { counts, clues, sentences } = besides(words.length === 1 ? others : []);
  const isUnexplained = ({ meaning, cells }: Column): boolean =>
    (!meaning || meaning === "word" || meaning === "language") && cells.some((cell) => /\p{L}/u.test(cell));
  out.unread.push(...others.filter((column) => column !== clues && isUnexplained(column)).map(labelOf));
  const readCount = countReader(counts?.cells ?? []);
  // A long table may repeat its header on each page.
  const isHeader = ({ line, cells }: Row): boolean =>
    line === header?.line ||
    (columns.length > 1 && !table.names && cells.every((text, at) => text === (header?.cells[at] ?? "")));
  // Where all the columns are read, so are any that the sample did not have.
  const known = new Set(columns.map(({ number }) => number));
  const wordsIn = (cells: readonly string[]): Column[] =>
    words.length < 2 || cells.every((text, at) => !text || known.has(at + 1))
      ? words
      : [
          ...words,
          ...cells.flatMap((_, at) => (known.has(at + 1) ? [] : { ...(words[0] as Column), number: at + 1 })),
        ];
  let [sum, counted] = [0, 0];
  for (const row of plainRows(table)) {
    const { line, cells, heading } = row;
    if (row.spoiled && !table.paragraphs) throw inputError({ kind: "unclosed-quote", row: line });
    const cell = (column: Column | undefined): string => (column && cells[column.number - 1]) || "";
    const count = counts && readCount(cell(counts));
    const isSum = count === sum && counted > 1 && sum > 0 && /^(grand )?total:?$/i.test(cell(words[0]));
    const holding = wordsIn(cells).filter(cell);
    out.begin(line, cells, true);
    if (paragraphs && cells.length === 1) paragraphs.read(`${cells[0]}${heading ? ":" : ""}`, line, out);
    else if (isHeader(row)) out.title(filled(row).join(" "), cells.some(meaningOf));
    else if (isRemark(row) && !table.names?.includes("word") && !out.options.raw)
      out.title(filled(row).join(" "), true);
    else if (isSum || heading || titles.some((title) => title.line === line))
      out.title(filled(row).join(" "));
    else if (holding.length > 0) {
      for (const column of holding)
        for (const entry of column.entriesIn(cell(column)))
          out.add(entry, count, cell(clues) || cell(sentences), clues?.name !== "");
      [sum, counted] = [sum + (count ?? 0), counted + 1];
    } else if (cells.some((text) => /\p{L}/u.test(text))) out.skip(filled(row).join(" "));
  }
}
