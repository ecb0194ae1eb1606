// A slow and obvious model of ladders. It shares no code with the package.

const segmenter = new Intl.Segmenter("en");
const known = new Map();

export function letters(word) {
  if (!known.has(word))
    known.set(
      word,
      Array.from(segmenter.segment(word), (part) => part.segment),
    );
  return known.get(word);
}

export function byCodePoint(a, b) {
  const bytes = (word) => Buffer.from(word, "utf8");
  return Buffer.compare(bytes(a), bytes(b));
}

function ladderOrder(a, b) {
  const at = a.findIndex((word, i) => word !== b[i]);
  return at < 0 ? 0 : byCodePoint(a[at], b[at]);
}

export function isMove(from, to, allow = []) {
  const [a, b] = [letters(from), letters(to)];
  if (from === to) return false;
  if (a.length !== b.length) {
    const [short, long] = a.length < b.length ? [from, b] : [to, a];
    return allow.includes("resize") && long.some((_, i) => long.toSpliced(i, 1).join("") === short);
  }
  if (a.filter((letter, i) => letter !== b[i]).length === 1) return true;
  const swapped = (i) => a.toSpliced(i, 2, a[i + 1], a[i]).join("");
  if (allow.includes("swap") && a.slice(1).some((_, i) => swapped(i) === to)) return true;
  return allow.includes("anagram") && a.toSorted().join("|") === b.toSorted().join("|");
}

/** Every ladder of any length, by trying everything. */
export function everyLadder(start, end, list, { allow, avoid = [], via = [], endInList } = {}) {
  if (start === end) return via.length === 0 ? [[start]] : [];
  if (endInList && !list.includes(end)) return [];
  const words = [...new Set([...list, end])].filter((word) => !avoid.includes(word));
  const next = new Map(
    [start, ...words].map((word) => [word, words.filter((other) => isMove(word, other, allow))]),
  );
  const extend = (ladder) =>
    ladder.at(-1) === end
      ? [ladder]
      : next.get(ladder.at(-1)).flatMap((word) => (ladder.includes(word) ? [] : extend([...ladder, word])));
  return extend([start]).filter(
    (ladder) => ladder.filter((word) => via.includes(word)).join() === via.join(),
  );
}

/** The shortest ladders, or those of exactly `moves` moves, sorted. */
export function wantedLadders(start, end, list, options = {}) {
  const all = everyLadder(start, end, list, options);
  const length =
    options.moves === undefined ? all.reduce((a, b) => Math.min(a, b.length), Infinity) : options.moves + 1;
  return all.filter((ladder) => ladder.length === length).sort(ladderOrder);
}

/** For each word in reach: its distance from `start`, and how many shortest ladders lead to it. */
export function reach(start, neighborsOf, mostMoves = Infinity) {
  const found = new Map([[start, { moves: 0, ladders: 1 }]]);
  for (const [word, { moves, ladders }] of found) {
    for (const next of moves < mostMoves ? neighborsOf(word) : []) {
      if (!found.has(next)) found.set(next, { moves: moves + 1, ladders: 0 });
      if (found.get(next).moves === moves + 1) found.get(next).ladders += ladders;
    }
  }
  return found;
}

export const neighborsIn = (list, allow) => (word) =>
  [...new Set(list)].filter((other) => isMove(word, other, allow));

/** The same for a large list of a to z, by trying every letter in every place. */
export function spelledNeighborsIn(list) {
  const words = new Set(list);
  const found = new Map();
  return (word) => {
    if (!found.has(word)) {
      const tried = [...word].flatMap((_, i) =>
        [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => word.slice(0, i) + letter + word.slice(i + 1)),
      );
      found.set(
        word,
        tried.filter((other) => other !== word && words.has(other)),
      );
    }
    return found.get(word);
  };
}
