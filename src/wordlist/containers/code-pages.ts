// The code pages that a rich text file names by number, and what `TextDecoder` calls them.
import { decode } from "./decode.js";

/** Word's own number for a font of symbols, such as bullets. */
const SYMBOLS = 42;

export const PAGE_OF_CHARSET: Partial<Record<number, number>> = {
  ...{ 0: 1252, 2: SYMBOLS, 77: 10000, 78: 932, 79: 949, 80: 936, 81: 950, 89: 10007, 128: 932, 129: 949 },
  ...{ 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251 },
  ...{ 222: 874, 238: 1250, 254: 437, 255: 850 },
};
const LABELS: Partial<Record<number, string>> = {
  ...{ 866: "ibm866", 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 65001: "utf-8" },
  ...{ 10000: "macintosh", 10001: "shift_jis", 10007: "x-mac-cyrillic" },
};
/** The letters from byte 128 on that DOS's two Western pages share. `TextDecoder` has neither page. */
const DOS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ\ufffd£\ufffd\ufffdƒáíóúñÑ";

/** A byte that cannot be decoded becomes U+FFFD, so its word is skipped and named. */
export function decodeCodePage(bytes: string, page: number): string {
  const each = (char: (byte: number) => string): string =>
    bytes.replace(/[\x80-\xff]/g, (byte) => char(byte.charCodeAt(0)));
  if (page === SYMBOLS) return each(() => "•");
  if (page === 437 || page === 850)
    return each((byte) => (byte === 225 ? "ß" : (DOS[byte - 128] ?? "\ufffd")));
  const label =
    LABELS[page] ?? (page === 874 || (page >= 1250 && page <= 1258) ? `windows-${page}` : undefined);
  if (!label || !/[\x80-\xff]/.test(bytes)) return each(() => "\ufffd");
  return decode(
    Uint8Array.from(bytes, (char) => char.charCodeAt(0)),
    label,
    false,
  ).text;
}
