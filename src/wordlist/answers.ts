// Files of answers to score: JSON, JSON Lines, CSV or a workbook, with `id`, `start`, `end` and `answer`.
import { hasCode, inFile, inputError } from "../errors/index.js";
import { isRecord } from "../expect.js";
import { parseRows } from "./containers/delimited.js";
import { jsonRecords, looksLikeJson } from "./containers/json.js";
import { DELIMITERS, linesOf } from "./containers/lines.js";
import { type Input, type OpenOptions, open, shownRows } from "./containers/open.js";
import type { Row } from "./containers/xlsx.js";
import { endColumns } from "./pairs.js";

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

/** A quote that is never closed spoils only its own line, which is left with no cells. */
function rowsOf(text: string): Row[] {
  const header =
    text
      .trimStart()
      .replace(/^"?sep=.*\s+/, "")
      .split("\n", 1)[0] ?? "";
  const delimiter = DELIMITERS.find((char) => header.includes(char)) ?? ",";
  const parsed = (part: string): Row[] | undefined => {
    try {
      return [...parseRows(part, delimiter)];
    } catch (error) {
      if (hasCode(error, "limit-exceeded")) throw error;
      return undefined;
    }
  };
  return (
    parsed(text) ??
    Array.from(linesOf(text), (line, i) => ({
      line: i + 1,
      cells: line.trim() ? (parsed(line)?.[0]?.cells ?? []) : [""],
    }))
  );
}

function answersOfRows(all: readonly Row[]): AnswerLine[] {
  const [header, ...rows] = all.filter(({ cells }) => cells.length === 0 || cells.some(Boolean));
  const names = header?.cells ?? [];
  if (!names.some((name) => ANSWER.some((pattern) => pattern.test(name))))
    throw inputError({ kind: "no-answers" });
  return rows.map(({ line, cells }) => {
    // An answer with commas and no quotes runs on into further cells.
    const values = [
      ...cells.slice(0, names.length - 1),
      ...(cells.length >= names.length ? [cells.slice(names.length - 1).join(" ")] : []),
    ];
    return answerOf({
      line,
      value: cells.length > 0 && Object.fromEntries(names.map((name, i) => [name, values[i]])),
    });
  });
}

export function readAnswers(bytes: Input, options: OpenOptions = {}): Promise<AnswerLine[]> {
  return inFile(options.name, async () => {
    const opened = await open(bytes, options);
    if (!("text" in opened)) return answersOfRows(shownRows(opened.sheets));
    const { text } = opened;
    const records = looksLikeJson(text) || /^\{"/m.test(text) ? jsonRecords(text) : undefined;
    return records?.map(answerOf) ?? answersOfRows(rowsOf(text));
  });
}
