// Finds the groups of a graph. A word's hash is a sum with a term for each letter, so the hash with one
// letter blanked, swapped or dropped costs a few additions, however long the word is.
import { Graph } from "./graph.js";
import { IntList } from "./int-list.js";
import { KeySet } from "./key-set.js";
import { type Rule, sameLetters } from "./moves.js";
import type { WordTable } from "./word-table.js";

/** The position of a letter whose place does not matter. */
const ANYWHERE = -1;

function term(letter: number, position: number): number {
  let hash = Math.imul(letter + 1, 0x9e3779b1) + Math.imul(position, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

function sameRun(letters: Int32Array, a: number, b: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (letters[a + i] !== letters[b + i]) return false;
  return true;
}

/** The words of one length. Here a word is known by its index in `ids`. */
class SameLength {
  readonly offsets: Int32Array;
  readonly hashes: Int32Array;
  readonly keys: KeySet;
  readonly #keyHashes: Int32Array;
  readonly #next: Int32Array;

  constructor(
    readonly table: WordTable,
    readonly length: number,
    readonly ids: readonly number[],
    readonly out: { memberStart: IntList; members: IntList },
  ) {
    this.offsets = new Int32Array(ids.map((id) => table.start[id]!));
    this.hashes = this.#sums(new Int32Array(ids.length), true);
    this.keys = new KeySet(ids.length);
    this.#keyHashes = new Int32Array(ids.length);
    this.#next = new Int32Array(ids.length);
  }

  /** Words that agree outside the `width` letters from `position`: one to change, or two to swap. */
  addWindow(position: number, width: 1 | 2): void {
    const { offsets, hashes, length } = this;
    const { letters } = this.table;
    for (let w = 0; w < offsets.length; w++) {
      let hash = hashes[w]!;
      for (let i = position; i < position + width; i++) {
        const letter = letters[offsets[w]! + i]!;
        hash += (width === 2 ? term(letter, ANYWHERE) : 0) - term(letter, i);
      }
      this.#keyHashes[w] = hash;
    }
    this.#addClasses((v, w) => {
      const a = offsets[v]! + position;
      const b = offsets[w]! + position;
      return (
        (width === 1 || (letters[a] === letters[b + 1] && letters[a + 1] === letters[b])) &&
        sameRun(letters, a - position, b - position, position) &&
        sameRun(letters, a + width, b + width, length - position - width)
      );
    });
  }

  addAnagrams(): void {
    const { table, ids } = this;
    this.#sums(this.#keyHashes, false);
    this.#addClasses((v, w) => sameLetters(table.lettersOf(ids[v]!), table.lettersOf(ids[w]!)));
  }

  /** A group of two for each word and each shorter word that dropping a letter makes of it. */
  addDrops(shorter: SameLength): void {
    const { offsets, length } = this;
    const { letters } = this.table;
    shorter.keys.clear();
    for (let v = 0; v < shorter.ids.length; v++) shorter.keys.match(shorter.hashes[v]!, v, () => false, true);
    let drop = 0;
    const same = (v: number, w: number): boolean =>
      sameRun(letters, shorter.offsets[v]!, offsets[w]!, drop) &&
      sameRun(letters, shorter.offsets[v]! + drop, offsets[w]! + drop + 1, length - drop - 1);
    for (let w = 0; w < offsets.length; w++) {
      let hash = this.hashes[w]!;
      let after = -1;
      for (drop = length - 1; drop >= 0; drop--) {
        const letter = letters[offsets[w]! + drop]!;
        // Dropping either of two equal letters gives the same word, and the same hash.
        if (letter === after) continue;
        hash = (hash - term(letter, drop) + (after < 0 ? 0 : term(after, drop))) | 0;
        after = letter;
        const v = shorter.keys.match(hash, w, same, false);
        if (v < 0) continue;
        this.out.members.push(shorter.ids[v]!);
        this.out.members.push(this.ids[w]!);
        this.out.memberStart.push(this.out.members.length);
      }
    }
  }

  #sums(sums: Int32Array, ordered: boolean): Int32Array {
    const { letters } = this.table;
    for (let w = 0; w < sums.length; w++) {
      let sum = 0;
      for (let i = 0; i < this.length; i++) {
        sum = (sum + term(letters[this.offsets[w]! + i]!, ordered ? i : ANYWHERE)) | 0;
      }
      sums[w] = sum;
    }
    return sums;
  }

  /** Makes a group of every two or more words with the same key. */
  #addClasses(same: (v: number, w: number) => boolean): void {
    const next = this.#next.fill(-1);
    const firsts: number[] = [];
    this.keys.clear();
    for (let w = 0; w < next.length; w++) {
      const first = this.keys.match(this.#keyHashes[w]!, w, same, true);
      if (first < 0) continue;
      if (next[first] === -1) firsts.push(first);
      next[w] = next[first]!;
      next[first] = w;
    }
    for (const first of firsts) {
      for (let w = first; w >= 0; w = next[w]!) this.out.members.push(this.ids[w]!);
      this.out.memberStart.push(this.out.members.length);
    }
  }
}

/** The graph of a table of distinct words, of any lengths, under these rules. */
export function buildGraph(table: WordTable, rules: readonly Rule[]): Graph {
  const idsByLength = new Map<number, number[]>();
  for (let id = 0; id < table.size; id++) {
    const ids = idsByLength.get(table.lengthOf(id));
    if (ids) ids.push(id);
    else idsByLength.set(table.lengthOf(id), [id]);
  }
  const out = { memberStart: new IntList(), members: new IntList() };
  out.memberStart.push(0);
  let previous: SameLength | undefined;
  for (const [length, ids] of [...idsByLength].sort(([a], [b]) => a - b)) {
    const words = new SameLength(table, length, ids, out);
    for (let position = 0; position < length; position++) words.addWindow(position, 1);
    // Every swap is an anagram, and no two words may share a second group.
    if (rules.includes("anagram")) words.addAnagrams();
    else if (rules.includes("swap")) {
      for (let position = 0; position + 1 < length; position++) words.addWindow(position, 2);
    }
    if (rules.includes("resize") && previous?.length === length - 1) words.addDrops(previous);
    previous = words;
  }
  return new Graph(table.size, out.memberStart.toArray(), out.members.toArray());
}
