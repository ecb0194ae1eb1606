// Every code point that can share a user-perceived character with the one beside it.
const MAY_JOIN =
  /[\r\p{M}\p{Cf}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{RI}\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\u{11000}-\u{11fff}\u{16d40}-\u{16d7f}]/u;
const SURROGATE = /[\ud800-\udfff]/;
const SLICE = 256;

let segmenter: Intl.Segmenter | undefined;

/** Whether each UTF-16 unit is a letter by itself, as in most text. */
export function unitsAreLetters(word: string): boolean {
  for (let i = 0; i < word.length; i++) {
    const unit = word.charCodeAt(i);
    if (unit >= 0x300 || unit === 13) return !SURROGATE.test(word) && !MAY_JOIN.test(word);
  }
  return true;
}

/** Splits a word into its letters: user-perceived characters, not UTF-16 units. */
export function lettersOf(word: string): string[] {
  if (!MAY_JOIN.test(word)) return Array.from(word);
  segmenter ??= new Intl.Segmenter("en");
  const letters: string[] = [];
  // The segmenter's time grows with the square of its input, so it gets slices.
  // The last two letters of a slice may be cut short, and are read again with the next.
  for (let at = 0, size = SLICE; at < word.length; ) {
    const found: string[] = [];
    // A slice that was widened for one huge letter may hold a great many after it.
    for (const { segment } of segmenter.segment(word.slice(at, at + size)))
      if (found.push(segment) > SLICE) break;
    if (at + size < word.length) found.splice(-2);
    size = found.length > 0 ? SLICE : size * 2;
    for (const letter of found) {
      letters.push(letter);
      at += letter.length;
    }
  }
  return letters;
}

export function countLetters(word: string): number {
  return unitsAreLetters(word) ? word.length : lettersOf(word).length;
}

/** Orders by code point. The built-in order, by UTF-16 unit, differs outside the BMP. */
function compareWords(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return a.codePointAt(i)! - b.codePointAt(i)!;
  }
  return a.length - b.length;
}

/** A new array of the distinct words, in code point order. */
export function sortedWords(words: readonly string[]): string[] {
  const sorted = words.toSorted(words.some((word) => SURROGATE.test(word)) ? compareWords : undefined);
  return sorted.filter((word, i) => i === 0 || word !== sorted[i - 1]);
}

/** Where a word stands in the result of `sortedWords`, or -1. */
export function findWord(sorted: readonly string[], word: string): number {
  // The built-in comparison is quicker, and agrees unless both words have a unit from the surrogates up.
  const builtInAgrees = !/[\ud800-\uffff]/.test(word);
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (builtInAgrees ? sorted[middle]! < word : compareWords(sorted[middle]!, word) < 0) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === word ? low : -1;
}
