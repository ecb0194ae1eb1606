// What the views may ask. It runs in a worker, so that no list or search can freeze the page.
import { english } from "../../src/english/index.js";
import { daily, Game, type GenerateOptions, generate } from "../../src/english/puzzle.js";
import {
  checkFileSize,
  Dictionary,
  type Entry,
  type ReadOptions,
  readWordList,
  type SolveOptions,
  type SolveResult,
  type SpellingOptions,
  splitLetters,
  type WordList,
} from "../../src/index.js";
import { type GameState, type PuzzleFile, readPuzzleFile } from "../../src/puzzle/index.js";
import { sheetCsv } from "../../src/sheet/browser.js";
import { act, type GameAction, type GameView } from "./game-view.js";
import { type Picture, pictureOf } from "./picture.js";

export interface Solved {
  result: SolveResult;
  clues: (string | null)[];
  picture: Picture | undefined;
}

export interface ListSummary extends Omit<WordList, "words" | "entries" | typeof Symbol.iterator> {
  count: number;
  clues: number;
  sample: string[];
  /** The commonest letters, for the keyboard. */
  alphabet: string[];
  /** Only for a list that is small enough to keep in the browser's storage. */
  entries: Entry[] | undefined;
}

const SAMPLE = 120;
const KEPT_CHARACTERS = 400_000;
const KEYS = 40;

let own: Dictionary | undefined;
const current = (): Dictionary => own ?? english();

async function bytesOf(file: File): Promise<ArrayBuffer> {
  await checkFileSize(file.size, file.name);
  return file.arrayBuffer();
}

function alphabetOf(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (let i = 0; i < words.length; i += Math.ceil(words.length / 5000)) {
    for (const letter of splitLetters(words[i] ?? "")) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, KEYS);
  return commonest.map(([letter]) => letter).sort(new Intl.Collator().compare);
}

export const api = {
  /** `pixels` is the width that the picture may take. */
  solve(
    start: string,
    end: string,
    options: SolveOptions & { via: string[]; avoid: string[] },
    pixels: number,
  ): Solved {
    const dictionary = current();
    const needed = [start, end, ...options.via].map((word) => dictionary.spell(word));
    const avoid = options.avoid.filter((word) => !needed.includes(dictionary.spell(word)));
    const asked = { ...options, avoid, vocabulary: own ? undefined : options.vocabulary };
    const result = dictionary.solve(start, end, asked);
    if (result.kind !== "ladder") return { result, clues: [], picture: undefined };
    const clues = result.words.map((word) => dictionary.clue(word) ?? null);
    return {
      result,
      clues,
      picture: pictureOf(dictionary, result.words, { ...asked, via: needed.slice(2) }, pixels),
    };
  },

  daily: (date: string): PuzzleFile => daily({ date }),

  game(from: Pick<GameState, "start" | "end"> & Partial<GameState>, action: GameAction): GameView {
    return act(new Game(from, { dictionary: from.date ? english() : current() }), action);
  },

  /** `spellingList` is the text of one, as it was typed or pasted. */
  async generate(options: GenerateOptions, spellingList = ""): Promise<PuzzleFile> {
    const include = spellingList.trim()
      ? (await readWordList(spellingList, { name: "Spelling list" })).entries
      : undefined;
    return generate({ ...options, include, dictionary: current() });
  },

  openPuzzles: async (file: File): Promise<PuzzleFile> =>
    readPuzzleFile(await bytesOf(file), { name: file.name }),
  checkPuzzles: (file: unknown): Promise<PuzzleFile> => readPuzzleFile(JSON.stringify(file)),
  csv: sheetCsv,

  /** Reads a list and makes it the current one. If it cannot be read, nothing changes. */
  async useList(source: File | string, options: ReadOptions): Promise<ListSummary> {
    const { words, entries, ...decided } = await readWordList(
      typeof source === "string" ? source : await bytesOf(source),
      options,
    );
    own = Dictionary.from(entries, options);
    const small = words.length < KEPT_CHARACTERS / 16 && JSON.stringify(entries).length < KEPT_CHARACTERS;
    return {
      ...decided,
      count: words.length,
      clues: entries.filter((entry) => entry.clue).length,
      sample: words.slice(0, SAMPLE),
      alphabet: alphabetOf(words),
      entries: small ? entries : undefined,
    };
  },

  /** Without entries, goes back to the built-in English. */
  useEntries(entries?: Entry[], spelling?: SpellingOptions): void {
    own = entries && Dictionary.from(entries, spelling);
  },
};
