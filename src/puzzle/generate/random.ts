import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

function hash(text: string, salt: number): number {
  let sum = Math.imul(salt, 0x9e3779b1);
  // The rounds past the end spread the last character over every bit.
  for (let i = 0; i < text.length + 3; i++) {
    sum = Math.imul(sum ^ (text.charCodeAt(i) || 0), 0x85ebca6b) + salt;
    sum ^= sum >>> 15;
  }
  return sum;
}

/** Random choices from a seed, in integer arithmetic, so that every machine makes the same ones. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: string) {
    this.#generator = xoroshiro128plusFromState(
      [1, 2, 3, 4].map((salt) => hash(seed.normalize("NFC"), salt)),
    );
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  /** A number from 0 up to 2 for each id. It costs one draw, however many ids are asked about. */
  noise(): (id: number) => number {
    const salt = this.below(2 ** 30);
    return (id) => (Math.imul(id ^ salt, 0x9e3779b1) >>> 16) / 2 ** 15;
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const shuffled: T[] = [];
    for (const item of items) {
      const at = this.below(shuffled.length + 1);
      shuffled.push(shuffled[at] as T);
      shuffled[at] = item;
    }
    return shuffled;
  }
}
