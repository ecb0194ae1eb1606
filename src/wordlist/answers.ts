// Files of answers to score: JSON, JSON Lines, CSV or a workbook, with `id`, `start`, `end` and `answer`.
import { inFile, inputError } from "../errors/index.js";
import { isRecord } from "../expect.js";
import { filled, type Row, underHeader } from "./containers/document.js";
import { jsonRecords, looksLikeJson } from "./containers/json.js";
import { type Input, open } from "./containers/open.js";
import { rowsOf } from "./containers/structure.js";
import { endColumns, type PairOptions } from "./pairs.js";

/** A line of such a file, counted from 1: its answer, or what is wrong with it. */
export type AnswerLine = { line: number; id?: unknown } & (
  | { start?: string; end?: string; answer: string | string[] }
  | { problem: string }
);

const ANSWER = [/^answer$/i, /^(ladder|response|output|words|solution)$/i];

function answerOf({ line, value }: { line: number; value: unknown }): AnswerLine {
  if (!isRecord(value)) return { line, problem: "this line cannot be read. Check its quotes and brackets." };
  const [names, values] = [Object.keys(value), Object.values(value)];
  const field = (pattern: RegExp): unknown => values[names.findIndex((name) => pattern.test(name))];
  const id = field(/^id$/i);
  const [start, end] = endColumns(names)?.map((at) => values[at]) ?? [field(/^start$/i), field(/^end$/i)];
  const answer = ANSWER.map(field).find((each) => each !== undefined);
  const isText = (each: unknown): each is string => typeof each === "string";
  if (!(answer === null || isText(answer) || (Array.isArray(answer) && answer.every(isText))))
    return { line, id, problem: 'expected an "answer", as text or a list of words.' };
  if ((start !== undefined && !isText(start)) || (end !== undefined && !isText(end)))
    return { line, id, problem: 'expected a word for "start" and for "end".' };
  return { line, id, start, end, answer: answer ?? "" };
}

function answersOfRows(all: readonly Row[], onTitle: PairOptions["onTitle"]): AnswerLine[] {
  const isHeader = ({ cells }: Row): boolean =>
    cells.some((name) => ANSWER.some((pattern) => pattern.test(name)));
  const { titles, header, body } = underHeader(
    all.filter((row) => filled(row).length > 0),
    isHeader,
    () => false,
  );
  if (!header) throw inputError({ kind: "no-answers" });
  for (const title of titles) onTitle?.(filled(title).join(" "));
  const names = header.cells;
  return body.map(({ line, cells, spoiled }) => {
    // An answer with commas and no quotes runs on into further cells.
    const values = [
      ...cells.slice(0, names.length - 1),
      ...(cells.length >= names.length ? [cells.slice(names.length - 1).join(" ")] : []),
    ];
    return answerOf({
      line,
      value: !spoiled && Object.fromEntries(names.map((name, i) => [name, values[i]])),
    });
  });
}

export function readAnswers(bytes: Input, options: PairOptions = {}): Promise<AnswerLine[]> {
  return inFile(options.name, async () => {
    const document = await open(bytes, options);
    const { text } = document;
    const records = looksLikeJson(text) || /^\{"/m.test(text) ? jsonRecords(text) : undefined;
    return records?.map(answerOf) ?? answersOfRows([...(await rowsOf(document))], options.onTitle);
  });
}
