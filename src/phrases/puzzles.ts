import { about, advice, leftOutInWords, type Surface } from "../errors/index.js";
import type { AnySet } from "../puzzle/file/write.js";
import type { Replaced } from "../puzzle/types.js";
import { LANGUAGE_CODES, LANGUAGE_NAMES } from "../spelling/index.js";
import { plural, printable, printedIn, quote, series } from "../text.js";

function replacedInWords({ date, start, end, why, word = "" }: Replaced, set: AnySet): string {
  const cause = {
    "not-listed": `${quote(word)} is not in the word list`,
    avoided: `${quote(word)} is to be avoided`,
    offensive: `${quote(word)} is flagged as offensive`,
    "no-ladder": "no ladder at par is left in words that may be shown",
  }[why];
  const now = set.puzzles.find((puzzle) => "date" in puzzle && puzzle.date === date);
  const instead = now
    ? ` It is now ${[now.start, now.end].map((each) => quote(printedIn(set, each))).join(" to ")}.`
    : "";
  return `Replaced ${printable(date)}, ${quote(start)} to ${quote(end)}: ${cause}.${instead}`;
}

/** What the maker of a set should be told about it, a sentence or two each. */
export function caveatsInWords(set: AnySet, surface: Surface): string[] {
  const { caveats = [], unused, exercise = [], puzzles } = set;
  const explained = caveats.filter((caveat) => caveat.kind === "left-out");
  const absent = (words: readonly string[] = []): string[] =>
    words.filter((word) => !exercise.some((item) => item.word === word));
  const leftOut = absent(unused?.noLadder).map(
    (word) => explained.find((each) => each.word === word) ?? { word, why: "no-ladder" as const },
  );
  const named = (label: string, words: readonly string[] = []): string[] =>
    words.length > 0 ? [`${label}: ${series(words.map(quote), "and")}.`] : [];
  return [
    ...leftOutInWords(leftOut.map(({ word, why }) => ({ word: printedIn(set, word), why }))).map(
      (sentence) => `Left out of the puzzles. ${sentence}`,
    ),
    ...named(
      "More puzzles would also use",
      absent(unused?.noRoom).map((word) => printedIn(set, word)),
    ),
    ...named("Not read as words, so left out", absent(unused?.skipped)),
    ...named(
      "In no ladder, so in the exercise below them",
      exercise.flatMap(({ word, choices }) => (choices ? [] : printedIn(set, word))),
    ),
    ...caveats.flatMap((caveat) => {
      switch (caveat.kind) {
        case "difficulty-by-moves":
          return "The list has no counts, so difficulty reflects the moves alone: an easy puzzle may have rare words.";
        case "lookalikes":
          return named(
            "A ladder cannot tell these from another word of the list, so they are left out",
            caveat.words,
          );
        case "before-loan":
          return `These puzzles are of an earlier edition, which borrows no levels or clues, so they may have rare or unsuitable words.${advice(surface, [{ edition: caveat.since }])}`;
        case "not-screened":
          return `The list was not checked for offensive words, since its language is not known.${about(
            surface,
            "language",
            (language) =>
              `For ${series(
                LANGUAGE_CODES.map((code) => LANGUAGE_NAMES[code]),
                "or",
              )}, set ${language}.`,
          )}`;
        case "thin-focus":
          return "Too few words have the focus graphemes, so in some chains less than half do. Shorter chains, or more graphemes, would help.";
        case "short-chains":
          return `Too few words fit for every chain to have the usual length, so some are shorter${puzzles.some(({ solution }) => solution.length === 2) ? ", down to pairs" : ""}.`;
        case "focus-to-sort": {
          const graphemes = series(caveat.graphemes.map(quote), "and");
          return caveat.why === "no-room"
            ? `There were not enough chains to cover ${graphemes}, so the sheet has words to sort instead.${about(surface, "puzzles", (control) => `For more chains, set ${control}.`)}`
            : `Too few words chain for ${graphemes}, so the sheet has words to sort. Read those out from the key.`;
        }
        case "unpictured-focus":
          return named("Not on the sheet, since no word with a picture has them", caveat.graphemes);
        case "lesson":
          return [
            `Lesson ${caveat.lesson} of ${caveat.lessons}${caveat.label && ` (${printable(caveat.label)})`} ${caveat.focus.length > 0 ? `practises ${series(caveat.focus.map(quote), "and")}` : "has no grapheme of its own, so the sheet revises the earlier ones"}.`,
            ...named("Taken for titles, and not for lessons", caveat.titles),
            ...named("Not known as graphemes, so left out of the lessons so far", caveat.unknown),
          ];
        case "fewer-puzzles":
          return puzzles.length > 0
            ? `These words give ${plural(puzzles.length, "puzzle")}, and not ${caveat.asked}.`
            : "These words give no ladder.";
        case "judged-age":
          return `Made for age ${caveat.age}, judging by the words.${about(surface, "age", (control) => `For another, set ${control}.`)}`;
        case "capitals-dropped":
          return named(
            "Most of the list has a capital, so these were taken to need none",
            caveat.words.map((word) => printedIn(set, word)),
          );
        case "repeats":
          return `These words give ${plural(caveat.days, "daily puzzle")}, which then come round again.`;
        case "replaced":
          return replacedInWords(caveat, set);
        case "mended":
          return `The pair is kept, with a new par or solution, on ${series(caveat.dates.map(printable), "and")}.`;
        case "more-kept": {
          const [date, days] = [surface.control("date", caveat.date), surface.control("days", caveat.days)];
          return `The calendar that is kept has ${plural(caveat.days, "day")}.${date && days ? ` For all of them, use ${date} with ${days}.` : ""}`;
        }
        default:
          return [];
      }
    }),
  ];
}
