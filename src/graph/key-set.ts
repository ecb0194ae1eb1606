/** A hash set of integers that stand for keys. Keys are never built: the caller hashes and compares. */
export class KeySet {
  /** Pairs of a hash and an item plus one; zero marks a free slot. */
  readonly #slots: Int32Array;

  constructor(capacity: number) {
    this.#slots = new Int32Array(4 << (32 - Math.clz32(capacity)));
  }

  clear(): void {
    this.#slots.fill(0);
  }

  /** The stored item with the same key as `item`, or -1. If there is none and `add` is set, stores it. */
  match(hash: number, item: number, same: (stored: number, item: number) => boolean, add: boolean): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = (hash << 1) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask) {
      if (slots[at] === hash && same(slots[at + 1]! - 1, item)) return slots[at + 1]! - 1;
    }
    if (add) {
      slots[at] = hash;
      slots[at + 1] = item + 1;
    }
    return -1;
  }
}
