// Lets the readings of a document compete, and reads it by the winner. Where two are close, it asks.
import { inputError, labelOf, type Reading, type ReadingChoice } from "../../errors/index.js";
import type { Collector } from "../collector.js";
import type { Document, Format } from "../containers/document.js";
import { share } from "../containers/lines.js";
import type { ReadOptions } from "../read.js";
import { isLineReading } from "./lines.js";
import { isReading, propose } from "./propose.js";
import { CERTAIN, type Proposal, WEAK } from "./reading.js";

/** On the lines that two readings dispute, the better must fit by this much more. */
const MARGIN = 0.15;
/** A dispute about a smaller share of the lines is not worth a question. */
const DISPUTED = 0.25;
/** A rival that is behind by less than this is still worth a note. */
const NOTED_MARGIN = 0.22;
const SAMPLE_WORDS = 6;

export interface Decision {
  format: Format;
  reading: Reading;
  column?: string;
  readings: ReadingChoice[];
  /** Whether the options chose the reading; and whether, if not, another is plausible. */
  chosen: boolean;
  doubtful: boolean;
}

const wordsOf = ({ found }: Proposal): string[] => [...new Set([...found.values()].flat())];

/** The share of the lines, among those that both have tried, where they find other words. */
function dispute(a: Proposal, b: Proposal): number {
  const lines = [...a.found.keys()].filter((line) => b.found.has(line));
  return share(lines, (line) => String(a.found.get(line)) !== String(b.found.get(line)));
}

/** Its sample starts where it first differs from `other`, unless that is near the top. */
function choiceOf(proposal: Proposal, other?: Proposal): ReadingChoice {
  const { reading, column } = proposal;
  const options =
    column || reading === "columns" ? { column: column ? labelOf(column) : "all" } : { format: reading };
  const [words, others] = [wordsOf(proposal), other ? wordsOf(other) : []];
  const differs = words.findIndex((word, at) => word !== others[at]);
  const from = differs < SAMPLE_WORDS ? 0 : differs - 2;
  return { reading, options, sample: words.slice(from, from + SAMPLE_WORDS) };
}

/** The first, and those that find other words than any before them. */
function distinct(proposals: readonly Proposal[]): Proposal[] {
  const kept = new Map<string, Proposal>();
  for (const each of proposals) {
    const words = String(wordsOf(each));
    if (kept.size > 0 && (words === "" || kept.has(words))) continue;
    if (each.reading === "every-word" || [...kept.values()].every((other) => dispute(each, other) > 0))
      kept.set(words, each);
  }
  return [...kept.values()];
}

/** The error that asks which of some close readings is meant. */
function question(close: readonly Proposal[]): Error {
  const candidates = close.flatMap(({ column }) => column ?? []);
  if (candidates.length > 1)
    return inputError({ kind: "ambiguous-column", of: "column", candidates, grid: true });
  const readings = close.map((each, at) => choiceOf(each, close[at === 0 ? 1 : 0]));
  return inputError({ kind: "ambiguous-reading", readings });
}

/** A sheet that no reading explains, such as a cover, is passed over unless it `isLast`. */
export async function readDocument(
  document: Document,
  options: ReadOptions,
  isLast: boolean,
  out: Collector,
): Promise<Decision | undefined> {
  const { format, column } = options;
  const all = (await propose(document, options)).sort((a, b) => b.fit - a.fit);
  const isNamed = isReading(format) && format !== "columns";
  const [winner, ...rivals] = distinct(isNamed ? all.filter(({ reading }) => reading === format) : all);
  if (!winner)
    throw inputError({
      kind: "no-such-reading",
      readings: distinct(all)
        .slice(0, 2)
        .map((each) => choiceOf(each)),
    });
  if (winner.fit <= WEAK && !isLast) return undefined;
  const disputed = rivals.filter(
    (rival) => !rival.farFetched && rival.fit > 0 && dispute(winner, rival) >= DISPUTED,
  );
  const lead = (rival: Proposal): number => (winner.fit - rival.fit) / dispute(winner, rival);
  const close = disputed.filter((rival) => lead(rival) < MARGIN);
  if (close.length > 0) throw question([winner, ...close]);
  winner.read(out);
  out.begin(0);
  const isTable = !isLineReading(winner.reading);
  if (column !== undefined && winner.format === "list")
    out.notes.push("it was read as lines, so no column was chosen");
  // Beside a table that the file declares, its text is offered only whole.
  const isOffered = ({ reading, farFetched }: Proposal): boolean =>
    !farFetched && !(isTable && winner.fit >= CERTAIN && isLineReading(reading) && reading !== "every-word");
  return {
    format: winner.format,
    reading: winner.reading,
    column: winner.column && labelOf(winner.column),
    readings: distinct([winner, ...all.filter(isOffered)])
      .slice(1)
      .map((each) => choiceOf(each, winner)),
    chosen: isReading(format) || (column !== undefined && isTable),
    doubtful: winner.fit <= WEAK || disputed.some((rival) => isOffered(rival) && lead(rival) < NOTED_MARGIN),
  };
}
