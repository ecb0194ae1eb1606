// From a file's bytes to its text or its sheets. Parsers load only when the file needs them.
import { invalid } from "../expect.js";
import { MAX_BYTES, overLimit } from "../limits.js";
import { type Decoded, decode, startsWith } from "./decode.js";
import { unreadable } from "./faults.js";
import type { Sheet } from "./formats/xlsx.js";

export type Opened = Decoded | { sheets: Sheet[] };

const AS_TEXT = "Save it as text, one word a line.";
const PICTURE = "this is a picture, not a word list. Type the words into a file and save it as text.";
const ARCHIVE = "this is a kind of archive that cannot be read. Unpack it first, or pack it with gzip.";
const REFUSED: [magic: string, at: number, message: string][] = [
  ["\x89PNG", 0, PICTURE],
  ["\xff\xd8\xff", 0, PICTURE],
  ["GIF87a", 0, PICTURE],
  ["GIF89a", 0, PICTURE],
  ["WEBPVP8", 8, PICTURE],
  ["II*\0", 0, PICTURE],
  ["MM\0*", 0, PICTURE],
  ["ftypheic", 4, PICTURE],
  ["%PDF-", 0, "this is a PDF. Copy the words out of it and save it as text."],
  [
    "\xd0\xcf\x11\xe0",
    0,
    "this is an old or locked Office file (.xls or .doc). Save it as text, CSV or .xlsx.",
  ],
  ["{\\rtf", 0, `this is a rich text document. ${AS_TEXT}`],
  ["<!DOCTYPE", 0, `this is a web page. ${AS_TEXT}`],
  ["<!doctype", 0, `this is a web page. ${AS_TEXT}`],
  ["<html", 0, `this is a web page. ${AS_TEXT}`],
  ["<?xml", 0, `this is XML. ${AS_TEXT}`],
  ["1AY&SY", 4, ARCHIVE],
  ["\xfd7zXZ", 0, ARCHIVE],
  ["7z\xbc\xaf", 0, ARCHIVE],
  ["\x28\xb5\x2f\xfd", 0, ARCHIVE],
  ["ustar\0", 257, ARCHIVE],
  ["ustar  \0", 257, ARCHIVE],
];

/** Text that was copied from a chat or a README comes between two lines of backticks. Line numbers stay. */
function unfenced(text: string): string {
  const fence = /^```\w*(?=[\r\n])/.exec(text);
  return fence ? text.slice(fence[0].length).trimEnd().replace(/```$/, "") : text;
}

export async function open(input: Uint8Array | ArrayBuffer | string, encoding?: string): Promise<Opened> {
  if (typeof input === "string") {
    if (input.length > MAX_BYTES) throw overLimit("bytes");
    return { text: unfenced(input.replace(/^\ufeff/, "")), encoding: "utf-8" };
  }
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    throw invalid("bytes", "a Uint8Array, an ArrayBuffer or a string", input);
  }
  let bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  if (bytes.length > MAX_BYTES) throw overLimit("bytes");
  // A server may pack a .gz file a second time.
  for (let layers = 0; startsWith(bytes, "\x1f\x8b"); layers++) {
    if (layers === 2) throw unreadable(ARCHIVE);
    bytes = (await import("./unpack.js")).gunzip(bytes);
  }
  if (startsWith(bytes, "PK\x03\x04"))
    return { sheets: await (await import("./formats/xlsx.js")).readSheets(bytes) };
  const refused = REFUSED.find(([magic, at]) => startsWith(bytes, magic, at));
  if (refused) throw unreadable(refused[2]);
  const decoded = decode(bytes, encoding);
  return { ...decoded, text: unfenced(decoded.text) };
}
