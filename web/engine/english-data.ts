// Stands in the worker for generated/english/all.cjs. The page holds those files as inert blocks, which cost nothing
// to compile, and each is decoded when it is first asked for.
import { inflateSync } from "fflate";
import type data from "../../generated/english/all.cjs";

let blocks: Partial<Record<string, string>> = {};

export function receive(all: typeof blocks): void {
  blocks = all;
}

function read<T>(name: string): T {
  const text = atob(blocks[name] ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return text ? JSON.parse(new TextDecoder().decode(inflateSync(bytes))) : (undefined as T);
}

export default {
  get edition() {
    return read<typeof data>("all").edition;
  },
  get lengths() {
    return read<typeof data>("all").lengths;
  },
  words: (letters) => read(`words-${letters}`),
  clues: (letters) => read(`clues-${letters}`),
  groups: (letters) => read(`groups-${letters}`),
  themes: () => read<string[][]>("themes"),
  sounds: () => read("sounds"),
} satisfies typeof data;
