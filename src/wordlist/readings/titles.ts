// The lines of a list that say what it is. They show by where they stand and how they differ from the rest.
import { share } from "../containers/lines.js";
import { endsInColumnName, meaningOf } from "./column-names.js";
import { isCapitalised, isShouted, tokensOf } from "./decoration.js";
import type { Items } from "./items.js";
import type { Line } from "./layout.js";

const hasNumber = (text = ""): boolean => /(?:^|[\s#])\d|\p{L}\d/u.test(text);
const isBold = ({ text }: Line): boolean => /^\*\*.*\*\*$/.test(text);
/** A line has a capital, or is bold, and the next has not. */
const standsOut = (line: Line, next: Line): boolean =>
  (isCapitalised(line.text) && !isCapitalised(next.text)) || (isBold(line) && !isBold(next));
/** "B" above "ball". */
const isInitial = ({ text }: Line, next: Line): boolean =>
  /^\p{Lu}$/u.test(text) && next.text[0] === text.toLowerCase();

/** The numbers of the lines that are titles or headings. */
export function titlesAmong(lines: readonly Line[], items: Items): Set<number> {
  const isList = (text = ""): boolean => items.only(text) !== undefined;
  const isPhrase = ({ text, parts }: Line): boolean =>
    !parts && /\s/.test(text) && items.in(text).length === 1 && !isList(text);
  const usualGap = lines.map(({ gap }) => gap).sort((a, b) => a - b)[(lines.length - 1) >> 1] ?? 0;
  const opens = (line: Line): boolean => line === lines[0] || line.gap > usualGap;
  const pairs = lines.slice(1).map((next, at) => [lines[at] as Line, next] as const);
  const blocks = pairs.filter(([line, next]) => opens(line) && !opens(next));
  const blockAt = (first: Line): Line[] => {
    const rest = lines.slice(lines.indexOf(first) + 1);
    return rest.slice(0, rest.some(opens) ? rest.findIndex(opens) : undefined);
  };
  /** "ai" above "rain" and "tail". */
  const isPattern = ([first]: readonly Line[]): boolean =>
    first !== undefined &&
    first.text.length < 4 &&
    share(blockAt(first), ({ text }) => text.indexOf(first.text) > 0) > 0.5;
  // The top of an email or a form has a few fields, and the list below has none.
  const top = lines[0] ? [lines[0], ...blockAt(lines[0])] : [];
  const isField = ({ text, parts }: Line): boolean => isCapitalised(text) && parts?.mark === ":";
  const hasFields =
    top.length < lines.length && top.every(isField) && lines.slice(top.length).every(({ parts }) => !parts);
  const usually = {
    commas: share(lines, ({ text }) => text.endsWith(",")) > 0.5,
    marked: share(lines, ({ marked }) => marked) > 0.6,
    numbers: share(lines.slice(1), ({ text }) => hasNumber(text)) > 0.6,
    phrases: share(lines.slice(1), isPhrase) > 0.5,
    capitals: share(lines, ({ text }) => isCapitalised(text)) > 0.7,
    underlined: share(lines, ({ underlined }) => underlined === true) > 0.5,
    colons: share(lines, ({ parts }) => parts?.mark === ":" && isList(parts.head)) > 0.45,
    shouted: share(lines, ({ text }) => isShouted(text)) > 0.5,
    initials: pairs.filter((pair) => isInitial(...pair)).length > 2,
    headedBlocks: blocks.length > 1 && blocks.every((pair) => standsOut(...pair)),
    patterns: blocks.length > 1 && blocks.every(isPattern),
  };
  const titles = new Set<number>();
  const firstWords = new Set<string | undefined>();

  /** It is underlined, lacks the bullet that the others have, or names their two parts. */
  const isSetApart = (line: Line, next: Line, atTop: boolean): boolean =>
    (line.underlined === true && !usually.underlined && (atTop || opens(line))) ||
    (usually.marked && next.marked && (atTop || opens(line) || standsOut(line, next))) ||
    (atTop &&
      meaningOf(line.parts?.head ?? "") === "word" &&
      /clue|sentence/.test(meaningOf(line.parts?.tail ?? "") ?? ""));

  /** "Week 3: long vowels" heads the words below it, and "Name: Sam" is a field of a form. */
  function isCaption({ head, mark, tail }: NonNullable<Line["parts"]>, next: Line, atTop: boolean): boolean {
    if (!hasNumber(head) && !endsInColumnName(head))
      return atTop && mark === ":" && !usually.colons && meaningOf(head) !== undefined;
    const describes = /^\p{Lu}\p{Ll}/u.test(tail) || endsInColumnName(tail) || !usually.numbers;
    return describes && !hasNumber(next.parts?.head) && tokensOf(tail).length < (hasNumber(head) ? 6 : 3);
  }

  /** "Week 4" and "Challenge words" anywhere; another phrase above a block, or "Week Two" after "Week One". */
  function isHeading(line: Line, next: Line, atTop: boolean): boolean {
    const [{ text }, words] = [line, tokensOf(line.text)];
    if (hasNumber(text) && !usually.numbers)
      return atTop || opens(line) || !usually.phrases || words.length < 3;
    if (isInitial(line, next)) return usually.initials;
    if (
      endsInColumnName(text) &&
      (isPhrase(line) || (atTop && (standsOut(line, next) || opens(next) || hasNumber(next.text))))
    )
      return words.length < 7;
    if (isPhrase(line) && !usually.phrases) return atTop || opens(line) || firstWords.has(words[0]);
    // One word needs more: to stand alone at the very top, or that every block starts so.
    return (
      standsOut(line, next) &&
      !usually.capitals &&
      ((line === lines[0] && opens(next)) || (usually.headedBlocks && opens(line)))
    );
  }

  /** `atTop` says that only titles stand above it. */
  function isTitle(line: Line, next: Line | undefined, atTop: boolean): boolean {
    const { text, parts, marked } = line;
    // "cat:" has only lost its meaning, where the words around it have theirs.
    if (/:[\s_*]*$/.test(text))
      return !usually.colons || !isList(parts?.head) || (isList(next?.text) && !next?.parts);
    // A greeting or a farewell ends in a comma, and a name may follow the last.
    const isGreeting = (each?: Line): boolean =>
      !usually.commas && opens(each ?? line) && /^\p{Lu}[^,]*,$/u.test(each?.text ?? "");
    if (isGreeting(line) || (!next && isCapitalised(text) && isGreeting(lines.at(-2)))) return true;
    if (!next || marked || (items.only(parts?.tail ?? text)?.length ?? 0) > 1) return false;
    if (
      isSetApart(line, next, atTop) ||
      (atTop && hasFields && isField(line)) ||
      (usually.patterns && opens(line) && !opens(next))
    )
      return true;
    if (
      (usually.shouted && isShouted(text)) ||
      !(isCapitalised(text) || (/^\d/.test(text) && endsInColumnName(text)))
    )
      return false;
    return parts ? isCaption(parts, next, atTop) : isHeading(line, next, atTop);
  }

  for (const [at, line] of lines.entries()) {
    if (!isTitle(line, lines[at + 1], titles.size === at)) continue;
    titles.add(line.number);
    firstWords.add(tokensOf(line.text)[0]);
  }
  return titles;
}
