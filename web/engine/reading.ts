// Reads a list for the page, which offers the other readings as buttons.
import { hasCode, type ReadingChoice, type WordLadderError } from "../../src/errors/index.js";
import { type ReadOptions, readList, type WordList } from "../../src/wordlist/index.js";

/** A file's bytes, or pasted text. */
export type ListSource = ArrayBuffer | string;

export const readForPage = (source: ListSource, options: ReadOptions, practice = false): Promise<WordList> =>
  readList(source, options, { surface: { control: () => undefined }, practice });

function answersTo({ detail, choices }: WordLadderError): ReadingChoice["options"][] {
  return "readings" in detail
    ? detail.readings.map(({ options }) => options)
    : [...choices, "all"].map((column) => ({ column }));
}

/**
 * For a saved list or a link, which must open with nobody to ask. Of some close readings, it takes the one that has
 * most of the `known` words, or else the most words, and says so.
 */
export async function readUnasked(
  source: ListSource,
  options: ReadOptions,
  known: readonly string[],
  practice = false,
): Promise<WordList> {
  try {
    return await readForPage(source, options, practice);
  } catch (error) {
    if (!hasCode(error, "ambiguous-input")) throw error;
    const tried = await Promise.allSettled(
      answersTo(error).map((answer) => readForPage(source, { ...options, ...answer }, practice)),
    );
    const lists = tried.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
    const shared = ({ words }: WordList): number =>
      words.slice(0, known.length).filter((word) => known.includes(word)).length;
    const [best] = lists.sort((a, b) => shared(b) - shared(a) || b.words.length - a.words.length);
    if (!best) throw error;
    return Object.assign(best, {
      notes: ["this list can be read in more than one way, so check its words", ...best.notes],
    });
  }
}
