// From a file's bytes to its text or its sheets. Parsers load only when the file needs them.

import { overLimit } from "../errors/arguments.js";
import { inFile } from "../errors/error.js";
import { inputError, type Unsupported } from "../errors/input.js";
import { invalid } from "../expect.js";
import { MAX_BYTES } from "../limits.js";
import { type Decoded, decode, startsWith } from "./decode.js";
import type { Sheet } from "./formats/xlsx.js";

export type Opened = Decoded | { sheets: Sheet[] };

const REFUSED: [magic: string, at: number, type: Unsupported][] = [
  ["\x89PNG", 0, "picture"],
  ["\xff\xd8\xff", 0, "picture"],
  ["GIF87a", 0, "picture"],
  ["GIF89a", 0, "picture"],
  ["WEBPVP8", 8, "picture"],
  ["II*\0", 0, "picture"],
  ["MM\0*", 0, "picture"],
  ["ftypheic", 4, "picture"],
  ["%PDF-", 0, "pdf"],
  ["\xd0\xcf\x11\xe0", 0, "old-office"],
  ["{\\rtf", 0, "document"],
  ["<!DOCTYPE", 0, "web-page"],
  ["<!doctype", 0, "web-page"],
  ["<html", 0, "web-page"],
  ["<?xml", 0, "xml"],
  ["1AY&SY", 4, "archive"],
  ["\xfd7zXZ", 0, "archive"],
  ["7z\xbc\xaf", 0, "archive"],
  ["\x28\xb5\x2f\xfd", 0, "archive"],
  ["ustar\0", 257, "archive"],
  ["ustar  \0", 257, "archive"],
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
    if (layers === 2) throw inputError({ kind: "unsupported-file", type: "archive" });
    bytes = (await import("./unpack.js")).gunzip(bytes);
  }
  if (startsWith(bytes, "PK\x03\x04"))
    return { sheets: await (await import("./formats/xlsx.js")).readSheets(bytes) };
  const refused = REFUSED.find(([magic, at]) => startsWith(bytes, magic, at));
  if (refused) throw inputError({ kind: "unsupported-file", type: refused[2] });
  const decoded = decode(bytes, encoding);
  return { ...decoded, text: unfenced(decoded.text) };
}

/** The text of a file, however it was encoded or packed. A workbook gives a line for each row. */
export function readText(
  bytes: Uint8Array | ArrayBuffer | string,
  options: { name?: string; encoding?: string } = {},
): Promise<string> {
  return inFile(options.name, async () => {
    const opened = await open(bytes, options.encoding);
    return "text" in opened
      ? opened.text
      : (opened.sheets[0]?.rows ?? []).map((row) => row.join("\t")).join("\n");
  });
}

/** Refuses a file that is over the limit, before any of it is read. */
export function checkFileSize(bytes: number, name?: string): Promise<void> {
  return inFile(name, () => {
    if (bytes > MAX_BYTES) throw overLimit("bytes");
  });
}
