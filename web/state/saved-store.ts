// A store that is kept in the browser's storage. Whatever is wrong there, it goes on working in memory,
// and it never writes over something that it could not read.

import { fieldsOf } from "./json.js";
import { Store } from "./store.js";

export type Trouble = "blocked" | "full" | "newer" | "damaged";

export interface Shape<T> {
  key: string;
  /** The version that is written. `read` takes that, and every earlier one. */
  version: number;
  /** Makes a value of saved fields, or of none. It calls `damaged` if it has to leave something out. */
  read(fields: Record<string, unknown>, damaged: () => void): T;
}

export class SavedStore<T extends object> extends Store<T> {
  /** The text in storage when it was last read or written. */
  #text: string | null = null;
  #condition: "sound" | "damaged" | "newer" = "sound";

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly shape: Shape<T>,
    private readonly storage: () => Pick<Storage, "getItem" | "setItem">,
    private readonly report: (trouble: Trouble) => void,
  ) {
    super(shape.read({}, () => {}));
    this.refresh();
  }

  /** Takes up what another tab has saved. False if storage cannot be read. */
  refresh(): boolean {
    let text: string | null;
    try {
      text = this.storage().getItem(this.shape.key);
    } catch {
      this.report("blocked");
      return false;
    }
    if (text === this.#text) return true;
    this.#text = text;
    this.#condition = "sound";
    if (text === null) return true;
    const { version, ...fields } = fieldsOf(text);
    const damaged = (): void => {
      this.#condition = "damaged";
    };
    const { version: newest } = this.shape;
    if (Number.isInteger(version) && (version as number) >= 1 && (version as number) <= newest)
      this.set(this.shape.read(fields, damaged));
    else this.#condition = typeof version === "number" && version > newest ? "newer" : "damaged";
    if (this.#condition !== "sound") this.report(this.#condition);
    return true;
  }

  update(change: (value: T) => T): void {
    const readable = this.refresh();
    this.set(change(this.value));
    if (!readable || this.#condition === "newer") return;
    try {
      if (this.#condition === "damaged") this.#setAside();
      const text = JSON.stringify({ version: this.shape.version, ...this.value });
      this.storage().setItem(this.shape.key, text);
      this.#text = text;
    } catch {
      this.report("full");
    }
  }

  #setAside(): void {
    let copy = 1;
    while (this.storage().getItem(`${this.shape.key}:damaged-${copy}`) !== null) copy++;
    this.storage().setItem(`${this.shape.key}:damaged-${copy}`, this.#text ?? "");
    this.#condition = "sound";
  }
}
