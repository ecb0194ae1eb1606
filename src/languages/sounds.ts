// What a dictionary may know about how its words sound.

/** One spelling with one of its sounds. */
export interface Grapheme {
  /** Such as `sh`, or `a_e` for a split digraph. */
  spelling: string;
  /** A word that has it. `ow:snow` names this sound of `ow`. */
  example: string;
  /** As a teacher writes it between slashes. */
  sound: string;
  /** Two graphemes make the same sound if these are equal. */
  phonemes: string;
  /** A spelling alone stands for all its sounds but those of `other`. */
  group: "alphabet" | "consonants" | "vowels" | "split" | "endings" | "other";
}

export interface Sounds {
  graphemes: readonly Grapheme[];
  /** Only the words whose letters make their taught sounds. */
  words: ReadonlyMap<string, readonly Grapheme[]>;
  /** Words whose sound depends on their meaning, or on the accent. */
  twoReadings: readonly string[];
  accent: readonly string[];
  /** Words to keep from young children. */
  unsuitable: readonly string[];
  /** Words that a sheet has a picture for. */
  pictured: readonly string[];
  /** For each word that sounds like another, a sentence that tells which is meant. */
  sentences: ReadonlyMap<string, string>;
  programmes: readonly Programme[];
}

/** A published order of teaching. */
export interface Programme {
  name: string;
  title: string;
  /** That of its words, unless another is asked for. */
  spelling: "us" | "uk";
  /** A line for each, as a school writes its own. */
  lessons: readonly string[];
}

/** A set of related ends. */
export interface Theme {
  name: string;
  title: string;
  pairs: [string, string][];
  /** Words that its ladders do not pass through. */
  avoid?: string[];
}

/** The word that some graphemes spell: `c`, `a_e` and `k` spell "cake". */
export function spelledBy(parts: readonly string[]): string {
  return parts
    .join(" ")
    .replace(/_e (\w+)/, "$1e")
    .replaceAll(" ", "");
}

/** A word's graphemes as boxes, where `a_e` is a box, and a tail after the next one. `of` is the grapheme's index. */
export function soundBoxes(parts: readonly string[]): { text: string; of: number; tail?: true }[] {
  return parts.flatMap((part, of) => [
    { text: part.replace(/_e$/, ""), of },
    ...(parts[of - 1]?.endsWith("_e") ? [{ text: "e", of: of - 1, tail: true as const }] : []),
  ]);
}

/** Which grapheme of a chain's word is new; -1 for its first word, and where one was dropped. */
export function changedSound(chain: readonly string[][], rung: number): number {
  const [parts = [], before = parts] = [chain[rung], chain[rung - 1]];
  return parts.length >= before.length ? parts.findIndex((part, i) => part !== before[i]) : -1;
}
