import { useEffect, useState } from "preact/hooks";
import { capitalized } from "../../src/phrases/index.js";
import type { api } from "./api.js";
import type { Call, Reply } from "./worker.js";
import EngineWorker from "./worker.js?worker&inline";

type Api = typeof api;

/** The library's messages name flags of the command line. Here those are controls with these labels. */
const LABELS = new Map([
  ["dict", "Own words"],
  ["raw", "Keep lines as they are"],
  ["unique", "Only one shortest ladder"],
  ["allow", "Other rules"],
]);

/** A refusal from the engine, worded for the page. */
class Refusal extends Error {
  constructor(
    message: string,
    readonly choices: readonly string[] = [],
  ) {
    const labelled = message.replace(/(?<= )--([a-z][a-z-]+)/g, (_, flag: string) => {
      return `“${LABELS.get(flag) ?? capitalized(flag).replaceAll("-", " ")}”`;
    });
    // A file's name keeps its case.
    super(/^\S+: /.test(labelled) ? labelled : capitalized(labelled));
  }
}

const worker = new EngineWorker();
const waiting = new Map<number, (reply: Reply) => void>();
let calls = 0;
worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
worker.addEventListener("error", () => {
  for (const [id, settle] of waiting)
    settle({ id, message: "the solver has stopped. Reload the page.", choices: [] });
});

export function ask<Name extends keyof Api>(
  name: Name,
  ...args: Parameters<Api[Name]>
): Promise<Awaited<ReturnType<Api[Name]>>> {
  const call: Call = { id: calls++, name, args };
  return new Promise((resolve, reject) => {
    waiting.set(call.id, (reply) => {
      waiting.delete(call.id);
      if ("value" in reply) resolve(reply.value as Awaited<ReturnType<Api[Name]>>);
      else reject(new Refusal(reply.message, reply.choices));
    });
    worker.postMessage(call);
  });
}

export interface Answer<T> {
  value?: T;
  error?: Refusal;
  /** While it is set, `value` is that of the question before. */
  busy: boolean;
}

/** The answer to a question that is asked again whenever `inputs` change. Late answers are dropped. */
export function useAnswer<T>(question: () => Promise<T> | undefined, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({ busy: false });
  useEffect(() => {
    let current = true;
    const pending = question();
    setAnswer((before) => (pending ? { value: before.value, busy: true } : { busy: false }));
    pending?.then(
      (value) => current && setAnswer({ value, busy: false }),
      (error: Refusal) => current && setAnswer({ error, busy: false }),
    );
    return () => {
      current = false;
    };
  }, inputs);
  return answer;
}
