import { english } from "../../src/entries/english.js";
import { type AnyPuzzle, type GameStart, type PuzzleFile, readPuzzleFile } from "../../src/puzzle/index.js";
import { alphabetOf } from "./lists.js";

export interface Handout extends Pick<PuzzleFile, "title" | "exercise"> {
  puzzles: GameStart[];
  /** The keys, where a to z are not enough. */
  alphabet: string[] | undefined;
}

/** A set as games that show their clues. Pupils lack the teacher's own list, so a puzzle from one takes only its key. */
export async function openHandout(json: string): Promise<Handout> {
  const { title, exercise, puzzles, printed } = await readPuzzleFile<AnyPuzzle>(json, { name: "This link" });
  const words = puzzles.flatMap(({ solution }) => solution);
  const isEnglish = !printed && words.every((word) => english().has(word));
  return {
    title,
    exercise,
    puzzles: puzzles.map((puzzle) => ({ ...(!isEnglish && { kind: "practice" }), ...puzzle, guided: true })),
    alphabet: words.every((word) => /^[a-z]+$/.test(word))
      ? undefined
      : alphabetOf([..."abcdefghijklmnopqrstuvwxyz", ...words]),
  };
}
