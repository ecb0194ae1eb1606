// The readings of paragraphs. Each is a few rules, and the first that takes a line reads it.

import type { Reading } from "../../errors/index.js";
import { isWord } from "../../spelling/index.js";
import type { Collector } from "../collector.js";
import type { Document } from "../containers/document.js";
import { isComment } from "../containers/lines.js";
import { afterMark, anyBelow, evidentClue, firstWord, sentenceBelow } from "./clues.js";
import { counted } from "./counts.js";
import { isWordInAnyForm, LONG_LINE } from "./decoration.js";
import { anyLabel, evidentLabel } from "./labels.js";
import { type Layout, type Line, RULE, type Rule } from "./layout.js";
import { wantedLines } from "./plain-lines.js";
import { FORCED, LIKELY, type Parsed, type Proposal } from "./reading.js";
import { everyWord, punctuated, spaced, spacedWords } from "./words.js";

const CLUES = [sentenceBelow, evidentClue, evidentLabel(true), afterMark];

/** Of two that fit equally, the earlier is taken. */
const GRAMMARS = {
  words: [evidentLabel(false)],
  counts: [counted, evidentLabel(false)],
  clues: CLUES,
  labels: [anyLabel, ...CLUES],
  spaced: [evidentLabel(false), spaced],
  "first-word": [evidentLabel(true), evidentClue, firstWord, afterMark],
  "next-line": [anyBelow, ...CLUES],
  "every-word": [everyWord],
} satisfies Partial<Record<Reading, Rule[]>>;

export const isLineReading = (name: string | undefined): name is keyof typeof GRAMMARS =>
  Object.hasOwn(GRAMMARS, name ?? "");

/** Reads the lines of one text in turn, by one grammar. */
export class LineReader {
  readonly #rules: ReturnType<Rule>[];
  /** The word that stood alone on the line before. */
  #above: string | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly reading: keyof typeof GRAMMARS,
  ) {
    this.#rules = [...GRAMMARS[reading], punctuated].map((rule) => rule(layout));
  }

  parse(line: Line): Parsed {
    const above = this.#above;
    let parsed: Parsed | undefined;
    if (isWord(line.text) && this.reading !== "next-line") parsed = { fit: LIKELY, entries: [line.text] };
    for (const rule of this.#rules) parsed ??= rule(line, above);
    const { entries, clue, label } = parsed as Parsed;
    this.#above = entries.length === 1 && (clue ?? label) === undefined ? entries[0] : undefined;
    return parsed as Parsed;
  }

  read(text: string, number: number, out: Collector): void {
    const { layout, reading } = this;
    const isTitle = layout.titles.has(number) && reading !== "every-word";
    if (text === "" || RULE.test(text)) return;
    if (isTitle || (isComment(text) && reading !== "every-word")) {
      this.#above = undefined;
      out.begin(number, [text], true);
      out.title(text.replace(/:$/, ""), !isTitle);
      return;
    }
    const line = layout.lineOf(text, number);
    const { entries, clue, count, label, prose } = this.parse(line);
    if (text.length > LONG_LINE && clue === undefined) {
      const atSpaces = reading === "spaced" || reading === "every-word";
      for (const word of atSpaces ? spacedWords(text, layout.items) : layout.items.in(text)) out.add(word);
      return;
    }
    if (line.whole !== entries[0]) out.begin(number, [line.whole]);
    if (label !== undefined) out.title(label);
    if (prose) out.foundWords ? out.skip(line.text) : out.title(line.text);
    for (const entry of entries) out.add(entry, count, clue);
  }
}

/** A long list of bare words is tried in one way only, unless another is `named`. */
export function proposeLines(
  { text, format }: Document,
  layout: Layout,
  named: string | undefined,
): Proposal[] {
  const isPlain = !layout.complete && layout.all.every((line) => isWord(line.whole));
  const readings = Object.keys(GRAMMARS).filter(isLineReading);
  return readings
    .filter((reading) => !isPlain || reading === "words" || reading === named)
    .map((reading) => {
      const trial = new LineReader(layout, reading);
      const lines = reading === "every-word" ? layout.all : layout.lines;
      const found = new Map<number, string[]>();
      let [sum, forced] = [0, 0];
      for (const line of lines) {
        const { fit, entries } = trial.parse(line);
        sum += fit;
        if (fit === FORCED) forced++;
        found.set(line.number, entries.filter(isWordInAnyForm));
      }
      const read = (out: Collector): void => {
        const reader = new LineReader(layout, reading);
        // A line is passed over only where nothing can depend on it.
        const mayPass = !layout.complete && reading === "words";
        for (const line of wantedLines(text, out, mayPass)) reader.read(line.trim(), out.line, out);
      };
      const fit = reading === "every-word" ? 0 : sum / (lines.length || 1);
      return { reading, format, fit, farFetched: forced > 0 && fit < LIKELY, found, read };
    });
}
