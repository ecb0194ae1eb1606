// What people put around a word, and how a piece of text is written.
import { isWord } from "../../spelling/index.js";

/** A longer text is never matched against patterns, only split. */
export const LONG_LINE = 2000;
const BULLET = String.raw`[•◦▪▫■□●○‣⁃·☐✓✔➢➤►\uf0b7]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?`;
const NUMBERING = String.raw`\(?\d{1,7}\s?[.):-](?![\d\p{L}])\s*|\d{1,7}[.)](?=\p{L})|\(?(?:[a-z]|[ivx]{2,6})[.)]\s+`;
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBERING})`, "iu");
const DECORATION = /[*_~`(["'“‘„«†‡✓✔★☆]/;
const NOTES =
  /(?<=[\p{L}\p{M}*_])(?:\s{0,4}(?:\([^()]{1,200}\)|\[[^[\]]{1,200}\])){1,3}(?=[.*]?$)|^\([^()]{1,20}\)\s?(?=\p{L})/gu;
const STARS =
  /^(?:\*{1,3}|_{1,2}(?=\p{L}.*_$))|(?:\s?[*†‡✓✔★☆]{1,3}|(?<=^_.{0,100}\p{L})_{1,2}|\s{1,20}_{3,200})$/gu;

export const hasMarker = (line: string): boolean => MARKER.test(line);

/** Without its number or its bullet. */
export const unmarked = (line: string): string => line.replace(MARKER, "");

export const tokensOf = (text: string): string[] =>
  text.match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu) ?? [];
export const isCapitalised = (text: string): boolean => /^[^\p{L}\p{N}]{0,4}\p{Lu}/u.test(text);
/** A tournament list has each word in capitals, and then its meaning. */
export const isShouted = (text: string): boolean => /^\p{Lu}{2,} .*\p{Ll}/u.test(text);
export const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
/** An accent may be written apart from its letter. */
export const isWordInAnyForm = (text: string): boolean => isWord(text.normalize("NFC"));

/** With what stands in brackets or quotes blanked, so that nothing there divides it. */
export const masked = (text: string): string =>
  text.replace(/\([^()]{1,200}\)|\[[^[\]]{1,200}\]|"[^"]{1,200}"/g, (part) => "x".repeat(part.length));

/** Without quotes, Markdown, stars, or a note in brackets. */
export function undecorated(text: string): string {
  if (text.length > LONG_LINE || !DECORATION.test(text)) return text.trim();
  const unlinked = text.trim().replace(/^\[([^\]]{1,100})\]\([^)]*\)$/, "$1");
  const plain = unlinked
    .replace(/\*\*|(?<=\p{L})__(?=\p{L})|~~|`/gu, "")
    .replace(NOTES, "")
    .replace(STARS, "");
  return plain.replace(/^["'“‘„«](.*)["'”’“»]$/s, "$1");
}

/** Whether one word is another with an ending, or with one letter changed. */
export function isRelated(word: string, other: string): boolean {
  const [a, b] = [word.toLowerCase(), other.toLowerCase()];
  if (a.length === b.length) return [...a].filter((letter, i) => letter !== b[i]).length === 1;
  return (
    a.length > 2 && b.length > a.length && b.length <= a.length + 5 && b.startsWith(a.replace(/[ey]$/, ""))
  );
}
