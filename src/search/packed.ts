// The fast path for one question about one list, where a full index would cost more than the search.
//
// A word of up to eight Latin-1 letters packs into two integers: its even letters and its odd letters.
// Two neighbours agree in one of these halves, so chaining each word under both halves finds them all,
// for two writes a word. The search then runs from both ends, along the chains.
import { countLetters } from "../graph/letters.js";

/** The answer when this path does not apply, and the general one must run. */
export const DECLINED = -2;

const MAX_PACKED_LETTERS = 8;
/** Chains are short in real lists. Past this many links a word, the general path is the quicker. */
const LINKS_PER_WORD = 200;
/** Work arrays up to this many words are kept for the next call. */
const KEPT_WORDS = 1 << 18;

/** Node `2 * word` is a word's even half and `2 * word + 1` its odd half. Word 0 ends a chain. */
class Chains {
  readonly halves: Int32Array;
  readonly next: Int32Array;
  readonly heads: Int32Array;
  readonly side: Uint8Array;
  readonly queue: Int32Array;

  constructor(readonly bits: number) {
    this.halves = new Int32Array(2 << bits);
    this.next = new Int32Array(2 << bits);
    this.heads = new Int32Array(2 << bits);
    this.side = new Uint8Array(1 << bits);
    this.queue = new Int32Array(1 << bits);
  }
}

let kept: Chains | undefined;

function slot(half: number, parity: number, shift: number): number {
  return ((Math.imul(half, 0x9e3779b1) >>> shift) << 1) | parity;
}

/** Packs words from id `count` on. Returns the new count, or -1 on meeting what cannot be packed. */
function pack(
  chains: Chains,
  words: readonly unknown[],
  length: number,
  count: number,
  shift: number,
): number {
  const { halves, next, heads } = chains;
  let node = 2 * count;
  let units = 0;
  for (let w = 0; w < words.length; w++) {
    const word = words[w];
    if (typeof word !== "string") return -1;
    if (word.length !== length) {
      if (word.length > length && countLetters(word) === length) return -1;
      continue;
    }
    let even = 0;
    let odd = 0;
    let i = 0;
    for (; i + 1 < length; i += 2) {
      const a = word.charCodeAt(i);
      const b = word.charCodeAt(i + 1);
      units |= a | b | (a - 14) | (b - 14);
      even = (even << 8) | a;
      odd = (odd << 8) | b;
    }
    if (i < length) {
      const a = word.charCodeAt(i);
      units |= a;
      even = (even << 8) | a;
    }
    const evenSlot = slot(even, 0, shift);
    const oddSlot = slot(odd, 1, shift);
    halves[node] = even;
    next[node] = heads[evenSlot]!;
    heads[evenSlot] = node++;
    halves[node] = odd;
    next[node] = heads[oddSlot]!;
    heads[oddSlot] = node++;
  }
  // Subtracting 14 turned `units` negative if it met a carriage return, which joins a line feed.
  return units >>> 8 === 0 ? node >> 1 : -1;
}

/** Searches between words 1 and 2. */
function search(chains: Chains, count: number, shift: number): number {
  const { halves, next, heads, side, queue } = chains;
  side.fill(0, 0, count);
  side[1] = queue[0] = 1;
  side[2] = queue[1] = 2;
  const from = [0, 0, 1];
  const to = [0, 1, 2];
  let tail = 2;
  let links = LINKS_PER_WORD * count;
  for (let moves = 1; ; moves++) {
    const mine = to[1]! - from[1]! <= to[2]! - from[2]! ? 1 : 2;
    const levelStart = tail;
    for (let q = from[mine]!, last = to[mine]!; q < last; q++) {
      for (let parity = 0; parity < 2; parity++) {
        const own = 2 * queue[q]! + parity;
        const same = halves[own]!;
        const other = halves[own ^ 1]!;
        for (let node = heads[slot(same, parity, shift)]!; node !== 0; node = next[node]!) {
          links--;
          const difference = halves[node ^ 1]! ^ other;
          // One letter differs if nothing is set below the highest byte that is.
          if ((difference << 1) << (Math.clz32(difference) | 7) !== 0 || halves[node] !== same) continue;
          const word = node >> 1;
          if (side[word] === 0) {
            side[word] = mine;
            queue[tail++] = word;
          } else if (side[word] !== mine) return moves;
        }
      }
      if (links < 0) return DECLINED;
    }
    if (tail === levelStart) return -1;
    from[mine] = levelStart;
    to[mine] = tail;
  }
}

/**
 * The fewest moves between two different words of `length` letters, -1 for no ladder, or `DECLINED`.
 * A list that holds anything but strings is declined.
 */
export function packedDistance(
  start: string,
  end: string,
  length: number,
  words: readonly unknown[],
): number {
  if (length > MAX_PACKED_LETTERS) return DECLINED;
  const bits = 32 - Math.clz32(words.length + 3);
  const chains = kept && kept.bits >= bits ? kept : new Chains(bits);
  if (words.length <= KEPT_WORDS) kept = chains;
  chains.heads.fill(0, 0, 2 << bits);
  if (pack(chains, [start, end], length, 1, 32 - bits) < 0) return DECLINED;
  const count = pack(chains, words, length, 3, 32 - bits);
  return count < 0 ? DECLINED : search(chains, count, 32 - bits);
}
