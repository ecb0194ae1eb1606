import { useLayoutEffect, useState } from "preact/hooks";
import type { api } from "./api.js";
import { type Place, refusalInWords } from "./surface.js";
import type { Call, Failure, Reply } from "./worker.js";
import EngineWorker from "./worker.js?worker&inline";

type Api = typeof api;

/** The view whose controls a call's advice may name. */
const PLACES: Partial<Record<keyof Api, Place>> = {
  solve: "solve",
  solveRungs: "solve",
  makeSet: "make",
  readList: "words",
};

/** A refusal from the engine, worded for the page. */
export type Refusal = Error & Partial<Pick<Failure, "choices" | "detail">>;

export function refusalOf(failure: Failure, place: Place): Refusal {
  return Object.assign(new Error(refusalInWords(failure, place)), {
    choices: failure.choices,
    detail: failure.detail,
  });
}

const worker = new EngineWorker();
const waiting = new Map<number, (reply: Reply) => void>();
let calls = 0;
worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
worker.addEventListener("error", () => {
  for (const [id, settle] of waiting)
    settle({
      id,
      message: "the solver has stopped. Reload the page.",
      choices: [],
      detail: { kind: "other" },
    });
});

/** The worker gets the built-in words before any question. */
const loaded = new Promise((resolve) => {
  if (document.readyState === "loading")
    document.addEventListener("readystatechange", resolve, { once: true });
  else resolve(undefined);
}).then(() => {
  const blocks = [...document.querySelectorAll<HTMLElement>("script[data-words]")];
  const args = [Object.fromEntries(blocks.map(({ dataset, textContent }) => [dataset.words, textContent]))];
  worker.postMessage({ id: calls++, name: "receive", args } satisfies Call);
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
      else reject(refusalOf(reply, PLACES[name] ?? "play"));
    });
    loaded.then(() => worker.postMessage(call));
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
  useLayoutEffect(() => {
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
