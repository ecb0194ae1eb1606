import { SavedStore, type Shape, type Trouble } from "./saved-store.js";
import { LIST, PROGRESS, SHEET } from "./shapes.js";
import { Store } from "./store.js";

const TROUBLES: Record<Trouble, string> = {
  blocked: "This browser blocks storage, so what you do lasts only until you leave the page.",
  full: "The browser's storage is full, so what you do now lasts only until you leave the page.",
  newer:
    "Your saved games are from a newer version of this page. They are left as they are, and nothing new is saved.",
  damaged: "Some saved data could not be read. The browser keeps a copy of it.",
};

export const storageTrouble = new Store<string | undefined>(undefined);

function saved<T extends object>(shape: Shape<T>): SavedStore<T> {
  const store = new SavedStore(
    shape,
    () => localStorage,
    (trouble) => storageTrouble.set(TROUBLES[trouble]),
  );
  addEventListener("storage", () => store.refresh());
  return store;
}

export const progress = saved(PROGRESS);
export const sheetDraft = saved(SHEET);
export const savedList = saved(LIST);
