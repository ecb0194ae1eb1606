// What a book says, whatever its pages are like.
import { printingError } from "../../errors/index.js";
import { type BookPhrases, bookPhrasesOf } from "../../languages/book.js";
import { DIFFICULTIES, isRated } from "../../puzzle/difficulty.js";
import type { AnySet } from "../../puzzle/file/write.js";
import { hasPar, isKind } from "../../puzzle/kinds/kind-of.js";
import { endsKey } from "../../puzzle/kinds/plain/selection.js";
import type { AnyPuzzle, Difficulty, Puzzle } from "../../puzzle/types.js";
import { capitalized, printedIn } from "../../text.js";
import { ladderOf, oneLine, type SheetLadder, solved } from "../ladder.js";
import { type Sheet, sheetOf } from "../model.js";
import type { SheetOptions } from "../options.js";
import { MOST_IN_A_BOOK, type Trim, USUAL_TRIM } from "./trims.js";

export interface BookOptions
  extends Pick<SheetOptions, "title" | "instructions" | "language" | "clues" | "large"> {
  subtitle?: string;
  author?: string;
  /** The lines on the back of the title page. */
  imprint?: readonly string[];
  trim?: Trim;
}

export interface Section {
  title: string;
  /** Which puzzles it has, and how long they are. */
  numbers: string;
  moves: string;
  ladders: SheetLadder[];
}

export interface Book {
  /** The puzzles that it has, in its order. */
  sets: AnySet[];
  sheet: Sheet;
  phrases: BookPhrases;
  subtitle: string;
  author: string;
  imprint: string[];
  trim: Trim;
  sections: Section[];
  example: SheetLadder;
  /** The ends of puzzles that were left out, since the book has them earlier. */
  repeated: [start: string, end: string][];
}

const keyOf = ({ solution }: AnyPuzzle): string => endsKey(solution);

/** Each set without the pairs that came before. */
function withoutRepeats(sets: readonly AnySet[]): Pick<Book, "repeated"> & { sets: AnySet[] } {
  const seen = new Set<string>();
  const repeated: Book["repeated"] = [];
  const isNew = (puzzle: AnyPuzzle, set: AnySet): boolean => {
    const isRepeat = seen.has(keyOf(puzzle));
    if (isRepeat) repeated.push([printedIn(set, puzzle.start), printedIn(set, puzzle.end)]);
    seen.add(keyOf(puzzle));
    return !isRepeat;
  };
  return {
    repeated,
    sets: sets.map((set) => ({ ...set, puzzles: set.puzzles.filter((puzzle) => isNew(puzzle, set)) })),
  };
}

const difficultyOf = (puzzle: AnyPuzzle): Difficulty | undefined =>
  hasPar(puzzle) ? puzzle.difficulty : undefined;

/** The difficulty that all the puzzles of a set have, if that may be printed. */
function levelOf(set: AnySet): Difficulty | undefined {
  const [level, ...others] = new Set(set.puzzles.map(difficultyOf));
  return isRated(set) && others.length === 0 ? level : undefined;
}

/** A graded set that is the whole book is a section for each difficulty. */
function partsOf(sets: readonly AnySet[]): AnySet[] {
  const [only] = sets;
  if (!only || sets.length > 1) return [...sets];
  const levels = only.asked?.graded
    ? [...DIFFICULTIES, undefined].map((level) =>
        only.puzzles.filter((puzzle) => difficultyOf(puzzle) === level),
      )
    : [only.puzzles];
  // Its title is then the book's.
  return levels.map((puzzles) => ({ ...only, title: undefined, puzzles }));
}

/** The theme that all the puzzles of a set have. A file has its heading only in their titles, as in "Animals: cat to dog". */
function themeOf({ asked, puzzles }: AnySet): string | undefined {
  const [theme, ...others] = new Set(puzzles.map(({ title }) => title?.split(": ")[0]));
  return asked?.theme && others.length === 0 ? theme : undefined;
}

/** A theme that heads a whole section need not head each puzzle too. */
function withoutTheme(set: AnySet): AnySet {
  const theme = themeOf(set);
  if (!theme) return set;
  return {
    ...set,
    puzzles: set.puzzles.map((puzzle) => ({ ...puzzle, title: puzzle.title?.slice(`${theme}: `.length) })),
  };
}

function sectionsOf(
  parts: readonly AnySet[],
  titles: readonly string[],
  { ladders: all, words }: Sheet,
  phrases: BookPhrases,
): Section[] {
  let first = 0;
  return parts.map(({ puzzles }, i) => {
    const ladders = all.slice(first, first + puzzles.length);
    first += puzzles.length;
    const moves = ladders.map(({ rungs }) => rungs.length - 1);
    const [fewest, most] = [Math.min(...moves), Math.max(...moves)];
    const title = titles[i] ?? "";
    const isShared = titles.indexOf(title) !== titles.lastIndexOf(title);
    return {
      title: !title
        ? phrases.part(i + 1)
        : isShared
          ? `${phrases.part(i + 1)}${words.colon} ${title}`
          : title,
      numbers: phrases.numbers(first - puzzles.length + 1, first),
      moves: fewest === most ? words.moves(most) : phrases.moves(fewest, most),
      ladders,
    };
  });
}

function exampleOf(parts: readonly AnySet[], { examples }: BookPhrases, options: SheetOptions): SheetLadder {
  const taken = new Set(parts.flatMap(({ puzzles }) => puzzles.map(keyOf)));
  const sets = examples.map(([text = "", ...clues]) => {
    const solution = text.toLowerCase().split(" ");
    const [start = "", end = ""] = [solution[0], solution.at(-1)];
    const puzzle: Puzzle = { start, end, solution, clues, par: solution.length - 1, difficulty: "easy" };
    return { puzzle, printed: Object.fromEntries(text.split(" ").map((word) => [word.toLowerCase(), word])) };
  });
  const { puzzle, printed } =
    sets.find((each) => !taken.has(keyOf(each.puzzle))) ?? (sets[0] as (typeof sets)[0]);
  return { ...solved(ladderOf(puzzle, 0, { printed }, options)), heading: "", detail: "" };
}

export function bookOf(given: readonly AnySet[], options: BookOptions): Book {
  const puzzles = given.flatMap((set) => set.puzzles);
  if (puzzles.length > MOST_IN_A_BOOK)
    throw printingError({ kind: "too-many-for-book", most: MOST_IN_A_BOOK });
  if (puzzles.length === 0 || puzzles.some((puzzle) => isKind(puzzle, "phonics")))
    throw printingError({ kind: "not-for-book", chains: puzzles.length > 0 });
  const { sets, repeated } = withoutRepeats(given);
  const parts = partsOf(sets).filter((part) => part.puzzles.length > 0);
  const levels = parts.map(levelOf);
  // A book of one set has its theme on the title page, and any other in the titles of its sections.
  const theme = sets.length === 1 ? themeOf(sets[0] as AnySet) : undefined;
  const own = parts.map((part) => oneLine(part.title ?? (sets.length > 1 ? themeOf(part) : "") ?? ""));
  const { instructions, language, clues, large, title = given.length > 1 ? "" : given[0]?.title } = options;
  const hideLevel = levels.every(Boolean) && !own.some(Boolean);
  const sheet = sheetOf(sets.length > 1 || theme ? parts.map(withoutTheme) : parts, {
    title,
    instructions,
    language,
    clues,
    large,
    hideLevel,
  });
  const phrases = bookPhrasesOf(sheet.language);
  const names = levels.map((level) => (level ? sheet.words.levels[level] : ""));
  const grades = levels.map((level) => DIFFICULTIES.indexOf(level as Difficulty));
  const isRising = names[0] !== names.at(-1) && grades.every((grade, i) => grade >= (grades[i - 1] ?? 0));
  const usual = [
    (theme ? `${theme}${sheet.words.colon} ` : "") + phrases.puzzles(sheet.ladders.length),
    isRising && phrases.rising(names[0] ?? "", names.at(-1) ?? ""),
  ];
  return {
    sets: parts,
    sheet,
    phrases,
    subtitle: oneLine(options.subtitle ?? usual.filter(Boolean).join(", ")),
    author: oneLine(options.author ?? ""),
    imprint: (options.imprint ?? []).flatMap((text) => text.split("\n")).map(oneLine),
    trim: options.trim ?? USUAL_TRIM,
    sections: sectionsOf(
      parts,
      own.map((each, i) => each || capitalized(names[i] ?? "")),
      sheet,
      phrases,
    ),
    example: exampleOf(parts, phrases, {
      clues: sheet.ladders.some(({ rungs }) => rungs.some(({ clue }) => clue)),
      language: sheet.language,
    }),
    repeated,
  };
}
