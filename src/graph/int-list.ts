/** A growing list of integers, at four bytes each. */
export class IntList {
  length = 0;
  #items = new Int32Array(1024);

  push(value: number): void {
    if (this.length === this.#items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = value;
  }

  toArray(): Int32Array {
    return this.#items.slice(0, this.length);
  }
}
