// The lines of a list that say what it is. They show by where they stand and how they differ from the rest.
import { share } from "../containers/lines.js";
import { endsInColumnName, meaningOf } from "./column-names.js";
import { type Items, isCapitalised, tokensOf } from "./items.js";
import type { Line } from "./layout.js";

const hasNumber = (text: string): boolean => /(?:^|[\s#])\d|\p{L}\d/u.test(text);
/** A tournament list has each word in capitals, and then its meaning. */
const isShouted = ({ text }: Line): boolean => /^\p{Lu}{2,} .*\p{Ll}/u.test(text);

/** The numbers of the lines that are titles or headings. */
export function titlesAmong(lines: readonly Line[], items: Items): Set<number> {
  const most = (test: (line: Line) => unknown, least = 0.5): boolean =>
    share(lines, (line) => Boolean(test(line))) > least;
  const isList = (text = ""): boolean => items.only(text) !== undefined;
  const isPhrase = ({ text, parts }: Line): boolean =>
    !parts && /\s/.test(text) && items.in(text).length === 1 && !isList(text);
  const usualGap = lines.map(({ gap }) => gap).sort((a, b) => a - b)[(lines.length - 1) >> 1] ?? 0;
  const opens = (at: number): boolean => at === 0 || (lines[at]?.gap ?? Infinity) > usualGap;
  const isBold = (at: number): boolean => /^\*\*.*\*\*$/.test(lines[at]?.text ?? "");
  /** It has a capital, or is bold, and the next line has not. */
  const standsOut = (at: number): boolean =>
    (isCapitalised(lines[at]?.text ?? "") && !isCapitalised(lines[at + 1]?.text ?? "A")) ||
    (isBold(at) && !isBold(at + 1));
  const isInitial = ({ text }: Line, at: number): boolean =>
    /^\p{Lu}$/u.test(text) && lines[at + 1]?.text[0] === text.toLowerCase();
  const openers = lines.flatMap((_, at) => (opens(at) && !opens(at + 1) ? [at] : []));
  const usually = {
    marked: most(({ marked }) => marked, 0.6),
    numbers: share(lines.slice(1), ({ text }) => hasNumber(text)) > 0.6,
    phrases: share(lines.slice(1), isPhrase) > 0.5,
    capitals: most(({ text }) => isCapitalised(text), 0.7),
    underlined: most(({ underlined }) => underlined),
    colons: most(({ parts }) => parts?.mark === ":" && isList(parts.head), 0.45),
    shouted: most(isShouted),
    initials: lines.filter(isInitial).length > 2,
    headedBlocks: openers.length > 1 && openers.every(standsOut),
  };

  const titles = new Set<number>();
  /** After "Week One", "Week Two" is a title too. */
  const firstWords = new Set<string | undefined>();

  /** `atTop` says that only titles stand above it. */
  function isTitle(line: Line, at: number, atTop: boolean): boolean {
    const [{ text, parts }, next] = [line, lines[at + 1]];
    const listed = items.only(parts?.tail ?? text)?.length ?? 0;
    // "cat:" has only lost its meaning, where the words around it have theirs.
    if (/:[\s_*]*$/.test(text))
      return !(usually.colons && isList(parts?.head) && !(isList(next?.text) && !next?.parts));
    if (!next || line.marked || listed > 1) return false;
    if (line.underlined && (atTop || opens(at)) && !usually.underlined) return true;
    if (usually.marked && next.marked && (atTop || opens(at) || standsOut(at))) return true;
    if (
      atTop &&
      meaningOf(parts?.head ?? "") === "word" &&
      /^(?:clue|sentence)$/.test(meaningOf(parts?.tail ?? "") ?? "")
    )
      return true;
    if (usually.shouted && isShouted(line)) return false;
    if (!isCapitalised(text) && !/^\d+ /.test(text)) return false;
    if (parts) {
      // "Week 3: long vowels" heads the words below it, and "Name: Sam" is a field of a form.
      const describes = /^\p{Lu}\p{Ll}/u.test(parts.tail) || endsInColumnName(parts.tail) || !usually.numbers;
      if (hasNumber(parts.head) || endsInColumnName(parts.head))
        return (
          describes &&
          !hasNumber(next.parts?.head ?? "") &&
          tokensOf(parts.tail).length < (hasNumber(parts.head) ? 6 : 3)
        );
      return (
        atTop &&
        !usually.colons &&
        parts.mark === ":" &&
        (meaningOf(parts.head) !== undefined || (opens(at + 1) && !usually.capitals))
      );
    }
    const isApart = atTop || opens(at) || !usually.phrases || tokensOf(text).length < 3;
    if (hasNumber(text) && !usually.numbers)
      return isApart && (isCapitalised(text) || endsInColumnName(text));
    if (text.length === 1) return usually.initials && isInitial(line, at);
    if (
      endsInColumnName(text) &&
      (isPhrase(line) || (atTop && (standsOut(at) || opens(at + 1) || hasNumber(next.text))))
    )
      return tokensOf(text).length < 7;
    if (isPhrase(line) && !usually.phrases) return atTop || opens(at) || firstWords.has(tokensOf(text)[0]);
    return (
      standsOut(at) && !usually.capitals && (at === 0 && opens(1) ? true : usually.headedBlocks && opens(at))
    );
  }

  for (const [at, line] of lines.entries()) {
    if (!isTitle(line, at, titles.size === at)) continue;
    titles.add(line.number);
    firstWords.add(tokensOf(line.text)[0]);
  }
  return titles;
}
