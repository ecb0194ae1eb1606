// What a person should be told about how a list was read.
import { offered, readingInWords, type Surface } from "../errors/index.js";
import { plural, quote, series } from "../text.js";
import type { Collector, Placed } from "./collector.js";
import type { Document } from "./containers/document.js";
import type { Decision } from "./readings/compete.js";

/** Such as `2 names ("Paris" on line 3, "Rome" on line 9)`. It names the first few; the result has them all. */
function tally(places: readonly Placed[], most: number, ...what: [string, string]): string[] {
  const named = places.slice(0, most).map(({ text, line }) => `${quote(text)} on line ${line}`);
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

/** One note says what was read, what that set aside, and how to read otherwise. */
function readingNote(decision: Decision, out: Collector, surface: Surface): string[] {
  const { reading, column, readings, doubtful, chosen } = decision;
  const left = [
    ...tally(out.remarkable, 12, "title or label", "titles or labels"),
    ...tally(out.oddAsides, 3, "note beside a word", "notes beside words"),
    ...(out.unread.length > 0 ? [series(out.unread.map(quote), "and", 8)] : []),
  ];
  if (left.length === 0 && (chosen || !(out.guessedClues || doubtful))) return [];
  const read = `read ${reading.startsWith("column") ? "" : "as "}${readingInWords(reading, column)}`;
  const clues = out.guessedClues && reading.startsWith("column") ? " with its clues" : "";
  const isAll = ({ reading }: { reading: string }): boolean => reading === "columns";
  const otherwise =
    out.unread.length > 0 && readings.some(isAll) ? readings.filter(isAll) : readings.slice(0, 1);
  const note = `${read}${clues}${left.length > 0 ? `, and left out ${series(left, "and")}` : ""}.${chosen || !surface.control("format") ? "" : offered(otherwise, surface)}`;
  return [note.slice(0, -1)];
}

export function notesOf(decision: Decision, out: Collector, surface: Surface): string[] {
  const skipped = [
    ...tally(out.skipped.entries, 12, "entry that is not one word", "entries that are not one word"),
    ...tally(out.names.entries, 12, "name", "names"),
  ];
  const joined = tally(out.joined, 12, "word from an ending in brackets", "words from endings in brackets");
  return [
    ...out.notes,
    ...readingNote(decision, out, surface),
    ...joined.map((each) => `made ${each}`),
    ...skipped.map((each) => `skipped ${each}`),
  ];
}
