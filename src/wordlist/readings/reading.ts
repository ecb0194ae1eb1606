// What a reading is, and how well one can explain a line.
import type { Candidate, Reading } from "../../errors/index.js";
import type { Collector } from "../collector.js";
import type { Format } from "../containers/document.js";

/** The options say so. */
export const CHOSEN = 2;
/** The file says so. */
export const CERTAIN = 1.2;
/** The line has something that only this reading accounts for. */
export const SURE = 1;
/** The line is what this reading expects. */
export const LIKELY = 0.8;
/** The line allows it. This loses to a likely reading, but earns a note. */
export const POSSIBLE = 0.6;
/** The line can be read so, but something in it is left unexplained. */
export const WEAK = 0.4;
/** Nothing comes of the line. */
export const UNEXPLAINED = 0.2;
/** The reading takes the line apart against the evidence. */
export const FORCED = 0.1;

/** One way to read a document, tried on a sample of it. */
export interface Proposal {
  reading: Reading;
  format: Format;
  /** The one column, or the one list of a tree, that it reads. */
  column?: Candidate;
  /** How well it explains the sample: the mean over its lines. */
  fit: number;
  /** It goes against the evidence, and so is not offered unasked. */
  farFetched?: boolean;
  /** The words that it finds there, by line. */
  found: Map<number, string[]>;
  read(out: Collector): void;
}

/** What a rule makes of a line. Any of its text that is not here is named as an aside. */
export interface Parsed {
  fit: number;
  /** Words, and phrases that will be skipped. */
  entries: string[];
  label?: string;
  clue?: string;
  count?: number;
  /** The line is running text: a title above the first entry, and skipped below it. */
  prose?: boolean;
}
