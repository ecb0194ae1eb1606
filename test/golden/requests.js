// The requests whose answers are pinned in fixtures/golden-sets.txt. `library` is the package under test.

/** A puzzle's words, par and difficulty. Clues may be reworded, so they are left out. */
export const lineOf = ({ solution, par, difficulty }) => `${solution.join(" ")}, ${par}, ${difficulty}`;

const INCLUDE = ["boat", "cake", "cat", "rain", "said", "train", "because", "heart", "light", "bright"];
const PAIRS = [
  ["cat", "dog"],
  ["cold", "warm"],
];

const BUILT_IN = [
  ...[3, 4, 5, 6, 7].flatMap((letters) => [
    { letters },
    { letters, unique: true },
    { letters, guided: true, moves: letters > 5 ? 4 : 8 },
    { letters, vocabulary: "extended" },
    { letters, vocabulary: "full", difficulty: "hard" },
  ]),
  ...["easy", "medium", "hard"].flatMap((difficulty) => [{ difficulty }, { difficulty, guided: true }]),
  { moves: 6 },
  { puzzles: 150 },
  { allow: ["resize"], letters: 3 },
  { allow: ["swap"] },
  { allow: ["resize", "anagram"], puzzles: 4 },
  { allow: ["anagram"], guided: true },
  { include: INCLUDE, puzzles: undefined },
  { include: INCLUDE, puzzles: 2 },
  { include: INCLUDE, puzzles: 15, difficulty: "easy" },
  { include: INCLUDE, guided: true },
  { include: INCLUDE, vocabulary: "full", puzzles: undefined },
  { include: [{ word: "stile", clue: "steps over a fence" }, "smile"], puzzles: undefined },
  { pairs: PAIRS },
  { pairs: [["head", "tail"]], guided: true },
  { pairs: [["wheat", "bread"]], guided: true, vocabulary: "extended", puzzles: undefined },
  { pairs: PAIRS, include: INCLUDE, exclude: [["boat", "cake"]] },
  { vocabulary: "full", allowOffensive: true },
];

const OWN = [
  {},
  { letters: 3, difficulty: "easy" },
  { letters: 5, unique: true },
  { guided: true },
  { allow: ["resize"], letters: 3, puzzles: 4 },
  { include: INCLUDE, puzzles: undefined },
  { allowOffensive: true, difficulty: "hard" },
];

/** Each request by its name, as the function that makes its set. */
export function goldenRequests({ Dictionary, english, generate }) {
  const words = [3, 4, 5].flatMap((letters) =>
    english().words({ letters, vocabulary: "extended", allowOffensive: true }),
  );
  const lists = {
    "built-in": undefined,
    "own English": Dictionary.from(words),
    "own with counts": Dictionary.from(words.map((word, i) => ({ word, count: (i * 7919) % 10_007 }))),
    "own in no language": Dictionary.from(words.map((word) => word.replaceAll(/[aeiouy]/g, "$&\u0308"))),
  };
  const cases = (name) =>
    name === "built-in" ? BUILT_IN : name.endsWith("language") ? OWN.slice(0, 4) : OWN;
  return Object.entries(lists).flatMap(([name, dictionary]) =>
    cases(name).map((options) => [
      `${name} ${JSON.stringify(options)}`,
      () => generate({ puzzles: 8, seed: "golden", dictionary, ...options }),
    ]),
  );
}
