// What a person should be told about how a list was read.
import { offered, type Reading, readingInWords, type Surface } from "../errors/index.js";
import { plural, quote, series } from "../text.js";
import type { Collector, Placed } from "./collector.js";
import type { Document } from "./containers/document.js";
import type { Decision } from "./readings/compete.js";

/** Such as `2 names ("Paris" on line 3, "Rome" on line 9)`. It names the first few; the result has them all. */
function tally(places: readonly Placed[], where: string, most: number, ...what: [string, string]): string[] {
  const named = places.slice(0, most).map(({ text, line }) => `${quote(text)} ${where} ${line}`);
  return places.length === 0
    ? []
    : [`${plural(places.length, ...what)} (${named.join(", ")}${places.length > most ? ", …" : ""})`];
}

export function sheetNote({ sheet }: Document, others: readonly Document[]): string[] {
  const names = others.map(
    (other) => quote(other.sheet?.name ?? "") + (other.sheet?.hidden ? " (hidden)" : ""),
  );
  return sheet && names.length > 0
    ? [`read the sheet ${quote(sheet.name)}, not ${series(names, "or", 8)}`]
    : [];
}

export function notesOf(decision: Decision, out: Collector, surface: Surface): string[] {
  const { format, reading, column, readings, doubtful, chosen } = decision;
  const { remarkable, oddAsides, unread, guessedClue, joined, skipped, names } = out;
  const isTree = format === "json" || format === "source";
  const where = isTree ? "at item" : "on line";
  /** How to get the first of the other readings that has this name, or the very first. */
  const advice = (name?: Reading): string => {
    const other = readings.filter((each) => name === undefined || each.reading === name).slice(0, 1);
    return chosen || other.length === 0 || !surface.control("format")
      ? ""
      : `.${offered(other, surface).slice(0, -1)}`;
  };
  const others = `${isTree ? "" : unread.length > 1 ? "the columns " : "the column "}${series(unread.map(quote), "and", 8)}`;
  const left = [
    ...tally(remarkable, where, 12, "title or label", "titles or labels"),
    ...tally(oddAsides, where, 3, "piece of other text", "pieces of other text"),
    ...(unread.length > 0 ? [others] : []),
  ];
  const read = [
    `read ${reading.startsWith("column") ? "" : "as "}${readingInWords(reading, column)}`,
    guessedClue && `, with ${quote(guessedClue[1])} as the clue for ${quote(guessedClue[0])}`,
    left.length > 0 && `, and left out ${series(left, "and")}`,
    (unread.length > 0 && advice("columns")) || advice(),
  ];
  const isRemarkable = left.length > 0 || (!chosen && (guessedClue || doubtful));
  const asWords =
    skipped.entries.some(({ text }) => text.includes(" ")) && !isRemarkable ? advice("spaced") : "";
  return [
    ...out.notes,
    ...(isRemarkable ? [read.filter(Boolean).join("")] : []),
    ...tally(joined, where, 12, "word from an ending in brackets", "words from endings in brackets").map(
      (made) => `made ${made}`,
    ),
    ...tally(skipped.entries, where, 12, "entry that is not one word", "entries that are not one word").map(
      (all) => `skipped ${all}${asWords}`,
    ),
    ...tally(names.entries, where, 12, "name", "names").map((all) => `skipped ${all}`),
  ];
}
