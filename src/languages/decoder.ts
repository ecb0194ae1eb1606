// Decodes what scripts/english/sounds.ts encodes.
import { type Grapheme, type Sounds, spelledBy } from "../dictionary/words/sounds.js";

const FIRST_CODE = 35;

/** Each word is a character for each of its graphemes, from which its spelling follows. */
export type EncodedSounds = Omit<Sounds, "words"> & { words: string };

export function decodeSounds(encoded: EncodedSounds | undefined): Sounds | undefined {
  if (!encoded) return undefined;
  const words = encoded.words.split(" ").map((codes): [string, Grapheme[]] => {
    const parts = Array.from(codes, (code) => encoded.graphemes[code.charCodeAt(0) - FIRST_CODE] as Grapheme);
    return [spelledBy(parts.map(({ spelling }) => spelling)), parts];
  });
  return { ...encoded, words: new Map(words) };
}
