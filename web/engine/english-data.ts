// Stands in the worker for generated/english/all.cjs. The page holds those files as inert blocks, which cost nothing
// to compile, and each is decoded when it is first asked for.
import type data from "../../generated/english/all.cjs";

let blocks: Partial<Record<string, string>> = {};

export function receive(all: typeof blocks): void {
  blocks = all;
}

const read = (name: string) => JSON.parse(blocks[name] ?? "null") ?? undefined;

export default {
  get edition() {
    return read("all").edition;
  },
  get lengths() {
    return read("all").lengths;
  },
  words: (letters) => read(`words-${letters}`),
  clues: (letters) => read(`clues-${letters}`),
  themes: () => read("themes"),
  sounds: () => read("sounds"),
} satisfies typeof data;
