// Stands in the worker for each language's generated/FOLDER/all.cjs. The page holds those files as inert blocks, which
// cost nothing to compile, and each is decoded when it is first asked for.
import { inflateSync } from "fflate";
import type { BuiltInData } from "../../src/languages/index.js";

let blocks: Partial<Record<string, string>> = {};

export function receive(all: typeof blocks): void {
  blocks = all;
}

export function dataIn(folder: string): BuiltInData {
  function read<T>(name: string): T {
    const text = atob(blocks[`${folder}/${name}`] ?? "");
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return text ? JSON.parse(new TextDecoder().decode(inflateSync(bytes))) : (undefined as T);
  }
  return {
    get edition() {
      return read<BuiltInData>("all").edition;
    },
    get lengths() {
      return read<BuiltInData>("all").lengths;
    },
    words: (letters) => read(`words-${letters}`),
    clues: (letters) => read(`clues-${letters}`),
    groups: (letters) => read(`groups-${letters}`),
    themes: () => read("themes"),
    sounds: () => read("sounds"),
  };
}
