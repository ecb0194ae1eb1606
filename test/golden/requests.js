// The requests whose answers are pinned in fixtures/golden-sets.txt. Each answer there is one that a release gave.
import { french } from "../../src/entries/french.js";
import { german } from "../../src/entries/german.js";
import { spanish } from "../../src/entries/spanish.js";
import { OLDER, WEEKLY } from "../support/weekly.js";

/** A set's words, with what else a key prints of them. Clues may be reworded, so they are left out. */
export function linesOf({ puzzles, exercise = [], printed = {} }) {
  const shown = (word) => (Object.hasOwn(printed, word) ? printed[word] : word);
  const lineOf = ({ solution, parts, par, difficulty, kind, endClue, title }) =>
    [
      (parts?.map((each) => each.join("·")) ?? solution.map(shown)).join(" "),
      par,
      difficulty,
      kind,
      endClue !== undefined && "blank end",
      title,
    ]
      .filter(Boolean)
      .join(", ");
  return [...puzzles.map(lineOf), ...exercise.map(({ word }) => `exercise: ${shown(word)}`)];
}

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

const practice = (words, more) => ({ practice: words, puzzles: undefined, ...more });

const CLASSROOM = [
  { puzzles: 20, letters: 4, difficulty: "easy", seed: "class-4b" },
  { puzzles: 2, guided: true, moves: 9, seed: "class-4b" },
  { include: ["boat", "cake", "train"], seed: "week 3", puzzles: undefined },
  { seed: "k7m2xq-ed2" },
  { edition: 2, letters: 6 },
  { spelling: "us" },
  { spelling: "uk", letters: 5 },
  { end: "warm", avoid: ["ward"] },
  ...WEEKLY.map((words) => practice(words)),
  practice(WEEKLY[5], { spelling: "uk", avoid: ["pain", "day"] }),
  practice(WEEKLY[7], { puzzles: 2 }),
  practice(["Monday", { word: "stile", clue: "steps over a fence" }, "smile", "ice cream", "money"]),
  practice(["Cold", "Bold", "Held"]),
  { phonics: ["s", "a", "t", "p", "i", "n"], puzzles: 3, moves: 4 },
  { phonics: ["alphabet"] },
  { phonics: ["alphabet"], pattern: "cvc", pictures: true },
  { phonics: ["alphabet", "ck", "ch"], focus: ["sh"] },
  { phonics: ["alphabet"], pattern: ["ccvc", "cvcc"], allow: ["resize"], moves: 8 },
  { phonics: ["alphabet", "i_e", "o_e"], focus: ["a_e"], avoid: ["cake"] },
  { phonics: ["alphabet", "th", "ar", "ee", "ow:snow"], spelling: "uk", puzzles: 20 },
  ..."any opposites animals food weather school seasons body home travel nature play stories"
    .split(" ")
    .map((theme) => ({ theme, puzzles: 6 })),
  { theme: "any", difficulty: "easy", letters: 3 },
  { theme: "any", guided: true, spelling: "uk" },
  { theme: "any", unique: true },
  {
    ladders: ["head heal teal tell tall tail", "light bright bring"].map((ladder) => ladder.split(" ")),
    puzzles: undefined,
  },
];

const EDITION_3 = [
  { letters: 5 },
  ...[WEEKLY[0], WEEKLY[8], WEEKLY[12], ...OLDER.slice(0, 8)].map((words) => practice(words)),
  practice(WEEKLY[5], { age: 5 }),
  practice(OLDER[7], { age: 12, spelling: "uk" }),
  { phonics: ["alphabet"] },
  { phonics: ["alphabet", "ck"], focus: ["sh", "ph"], pictures: true },
  ...[1, 8, 18, 35].map((lesson) => ({ programme: "letters-and-sounds", lesson })),
  ...[1, 54, 85].map((lesson) => ({ programme: "ufli", lesson })),
  ...["any", "opposites", "fathers-day", "halloween"].map((theme) => ({ theme })),
  { graded: true, puzzles: 30, letters: 4 },
  { graded: true, guided: true },
].map((options) => ({ ...options, seed: "k7m2xq-ed3" }));

const OWN_CLASSROOM = [practice(WEEKLY[1]), { phonics: ["alphabet"] }, { theme: "animals", puzzles: 4 }];
const IN_A_LANGUAGE = [{}, { puzzles: 40, letters: 4 }, { letters: 3, guided: true }, practice(WEEKLY[4])];
const DAILIES = [{}, { seed: "my game" }, { seed: "my game", letters: 5 }, { end: "cold" }, { edition: 2 }];

const OFFERED = [
  ...[3, 4, 5, 6].map((letters) => ({ letters })),
  { difficulty: "easy" },
  { guided: true },
  { allow: ["resize"], puzzles: 4 },
];

/** Each other language that is built in, with a week's spelling list. */
const SPOKEN = [
  [french, "père mère pain main chat fête école maison"],
  [spanish, "casa cama niño mesa gato papá escuela ventana"],
  [german, "Hund Hand Haus Fuß Bär Wald Schule Fenster"],
];

function spokenLists(Dictionary) {
  return SPOKEN.flatMap(([builtIn, week]) => {
    const [reference, words] = [builtIn(), week.split(" ")];
    const { language } = reference;
    const own = [3, 4].flatMap((letters) => reference.words({ letters }).filter((_, i) => i % 7 > 0));
    return [
      [
        `built-in ${language}`,
        reference,
        [...OFFERED, practice(words), { include: words, puzzles: undefined }],
        [{}, { seed: "my game", letters: 5 }],
      ],
      [
        `borrowing ${language}`,
        Dictionary.from(own, { language, reference }),
        [{}, practice(words)].map((options) => ({ ...options, edition: 3 })),
        [{ edition: 3 }],
      ],
    ];
  });
}

/** How each language's list is made from English words, so that its own spelling rules have work to do. */
const RESPELLED = {
  fr: (word) => word.replace(/^(.)e/, "$1é").replace("oe", "œ"),
  es: (word) => word.replace(/^(.)a/, "$1á").replace(/^n/, "ñ"),
  de: (word) => word.replace(/^h/, "H").replace(/^(.)u/, "$1ü").replace("ss", "ß"),
  tr: (word) => word.replace(/^(.)i/, "$1ı").replace(/^i/, "İ"),
};

/** Each request by its name, as the function that makes its set with the library that is under test. */
export function goldenRequests({ Dictionary, english, generate, daily }) {
  const words = [3, 4, 5].flatMap((letters) =>
    english().words({ letters, vocabulary: "extended", allowOffensive: true }),
  );
  const counted = words.map((word, i) => ({ word, count: (i * 7919) % 10_007 }));
  const unknown = words.map((word) => word.replaceAll(/[aeiouy]/g, "$&\u0308"));
  const answers = english().words({ letters: 4, vocabulary: "common" });
  const lists = [
    ["built-in", undefined, [...BUILT_IN, ...CLASSROOM, ...EDITION_3], DAILIES.slice(1)],
    ["own English", Dictionary.from(words), [...OWN, ...OWN_CLASSROOM], DAILIES],
    ["own with counts", Dictionary.from(counted), OWN, [{}]],
    ["own in no language", Dictionary.from(unknown), OWN.slice(0, 4), [{}]],
    ["own of four letters", Dictionary.from(answers), [], [{}]],
    ["own with answers", Dictionary.from(words, { common: answers }), [{}], DAILIES.slice(0, 2)],
    ...Object.entries(RESPELLED).map(([language, respell]) => [
      `own in ${language}`,
      Dictionary.from(words.map(respell), { language }),
      IN_A_LANGUAGE,
      [{ seed: "my game" }],
    ]),
    ...spokenLists(Dictionary),
  ];
  return lists.flatMap(([name, dictionary, sets, dailies]) => [
    ...sets.map((options) => [
      `${name} ${JSON.stringify(options)}`,
      () => generate({ puzzles: 8, seed: "golden", dictionary, ...options }),
    ]),
    ...dailies.map((options) => [
      `${name} daily ${JSON.stringify(options)}`,
      () => daily({ date: "2027-01-01", days: 14, dictionary, ...options }),
    ]),
  ]);
}
