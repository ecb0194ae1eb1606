// The user's list, which the engine holds. Views watch this, to ask their questions again when it changes.
import type { ReadOptions } from "../../src/index.js";
import { ask } from "../engine/client.js";
import type { OwnList } from "./shapes.js";
import { Store } from "./store.js";
import { savedList } from "./stores.js";

export const ownList = new Store<OwnList | undefined>(savedList.value.list);
if (ownList.value)
  ask("useEntries", ownList.value.entries, ownList.value.spelling).catch(() => ownList.set(undefined));

export async function adoptList(source: File | string, options: ReadOptions): Promise<void> {
  const name = typeof source === "string" ? "pasted words" : source.name;
  const { language, ignoreAccents, raw } = options;
  const list = {
    name,
    spelling: { language, ignoreAccents, raw },
    ...(await ask("useList", source, { ...options, name })),
  };
  savedList.update(() => (list.entries ? { list } : {}));
  ownList.set(list);
}

export async function dropList(): Promise<void> {
  await ask("useEntries");
  savedList.update(() => ({}));
  ownList.set(undefined);
}
