// What a language says on a sheet.
type Count = (count: number) => string;

export interface Phrases {
  /** What its speakers call it. */
  ownName: string;
  colon: string;
  /** Some letters in quotation marks. */
  quoted: (letters: string) => string;
  /** For a screen reader. */
  blankBoxes: Count;
  name: string;
  date: string;
  title: string;
  practiceTitle: string;
  phonicsTitle: string;
  key: string;
  script: string;
  continued: string;
  seed: string;
  edition: string;
  edited: string;
  to: string;
  moves: Count;
  levels: Record<"easy" | "medium" | "hard", string>;
  climb: string;
  oneLetter: string;
  asTold: string;
  realWords: string;
  accents: string;
  /** For a letter such as "ß", with the two that stand for it. */
  wideBox: (letter: string, two: string) => string;
  cluesHelp: string;
  listen: string;
  look: string;
  marks: string;
  changed: string;
  anyOther: string;
  anyOtherUnclued: string;
  bank: string;
  exercise: string;
  /** For a word with no clue, and for words with some letters printed. */
  copy: string;
  fillIn: string;
  apostrophe: string;
  syllables: Count;
  sort: string;
  /** Takes the spellings to choose from. */
  choose: (spellings: string[]) => string;
  thisWeek: string;
  starred: string;
  /** Before the mixed-up letters of a word that has no clue. */
  unscramble: string;
  letters: Count;
  underlined: Count;
  /** Each takes a number of letters in words. */
  change: (letters: string, into?: number) => string;
  add: (letters: string) => string;
  drop: (letters: string) => string;
  /** Each takes the letters or the sounds themselves. */
  replace: (from: string, to: string) => string;
  double: (letter: string) => string;
  after: (sound: string) => string;
  homophone: string;
  swap: string;
  anagram: string;
  /** Where in the word: at its start, in its middle, at its end. */
  places: [string, string, string];
  nthLetter: Count;
  sounds: [first: string, middle: string, last: string];
  addSound: string;
  dropSound: string;
  /** The teacher's script. */
  write: (word: string) => string;
  tiles: string;
  /** Before the line that gives the word, for the child to spell. */
  orSpell: string;
  whatWord: string;
}

export const counted =
  (one: string, several: string): Count =>
  (count) =>
    `${count} ${count === 1 ? one : several}`;
