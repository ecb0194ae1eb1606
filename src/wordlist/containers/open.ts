// From a file's bytes to its paragraphs or its sheets. Parsers load only when the file needs them.

import { inFile, inputError, overLimit, type Unsupported } from "../../errors/index.js";
import { invalid, overriding } from "../../expect.js";
import { MAX_BYTES } from "../../limits.js";
import { type Decoded, decode, startsWith } from "./decode.js";
import type { Document } from "./document.js";

export type Input = Uint8Array | ArrayBuffer | string;

/** How to open a file. */
export interface OpenOptions {
  /** The file's name, for messages and as a hint to its format. */
  name?: string;
  /** Overrides the guess at the encoding: any label that `TextDecoder` knows. */
  encoding?: string;
  /** The `.aff` file of a Hunspell dictionary. It gives the encoding, and says which stems are no words. */
  affixes?: Uint8Array;
}

/** A server may pack a packed file a second time. */
const MOST_LAYERS = 2;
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

/** The encoding that an `.aff` file names, as `TextDecoder` calls it. */
function encodingOf(affixes: Uint8Array): string {
  const [, name = "ISO8859-1"] = /^(?:ï»¿)?SET[ \t]+(\S+)/m.exec(decode(affixes, "windows-1252").text) ?? [];
  return name.replace(/^microsoft-/i, "").replace(/^TIS620.*/i, "tis-620");
}

const RTF = "{\\rtf";

/** Rich text has its own encodings, and may hold binary data, so it is taken a byte at a time. */
async function openRtf(source: Uint8Array | string): Promise<Document[]> {
  const text = typeof source === "string" ? source : (await import("fflate")).strFromU8(source, true);
  return [(await import("./rtf.js")).readRtf(text)];
}

async function openText({ text, encoding }: Decoded, { name, affixes }: OpenOptions): Promise<Document[]> {
  return text.startsWith(RTF)
    ? openRtf(text)
    : [{ format: "list", text: unfenced(text), encoding, name, affixes }];
}

async function openBytes(bytes: Uint8Array, options: OpenOptions, layers: number): Promise<Document[]> {
  const inner = (unpacked: Uint8Array, more: OpenOptions = {}): Promise<Document[]> => {
    if (layers === MOST_LAYERS) throw inputError({ kind: "unsupported-file", type: "archive" });
    return openBytes(unpacked, overriding(options, more), layers + 1);
  };
  if (startsWith(bytes, "\x1f\x8b")) return inner((await import("./gzip.js")).gunzip(bytes));
  if (startsWith(bytes, "PK\x03\x04") || startsWith(bytes, "PK\x05\x06")) {
    const held = await (await import("./archive.js")).openArchive(bytes);
    return Array.isArray(held) ? held : inner(held.bytes, { name: held.path, affixes: held.affixes });
  }
  if (startsWith(bytes, RTF)) return openRtf(bytes);
  const refused = REFUSED.find(([magic, at]) => startsWith(bytes, magic, at));
  if (refused) throw inputError({ kind: "unsupported-file", type: refused[2] });
  const { affixes, encoding = affixes && encodingOf(affixes) } = options;
  return openText(decode(bytes, encoding), options);
}

/** A workbook gives a document for each sheet, and any other file gives one. */
export async function openAll(input: Input, options: OpenOptions = {}): Promise<Document[]> {
  if (typeof input !== "string" && !ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    throw invalid("bytes", "a Uint8Array, an ArrayBuffer or a string", input);
  }
  await checkFileSize(typeof input === "string" ? input.length : input.byteLength);
  if (typeof input === "string")
    return openText({ text: input.replace(/^\ufeff/, ""), encoding: "utf-8" }, options);
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  return openBytes(bytes, options, 0);
}

/** Of a workbook, the first sheet that is shown. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Document> {
  const documents = await openAll(input, options);
  return documents.find(({ sheet }) => !sheet?.hidden) ?? documents[0] ?? { format: "xlsx", text: "" };
}

/** The text of a file, however it was encoded or packed. A workbook gives a line for each row. */
export function readText(bytes: Input, options: OpenOptions = {}): Promise<string> {
  return inFile(options.name, async () => {
    const { text, sheet } = await open(bytes, options);
    return sheet ? text.replace(/^\n+|\n+(?=\n)/g, "") : text;
  });
}

/** Refuses a file that is over the limit, before any of it is read. */
export function checkFileSize(bytes: number, name?: string): Promise<void> {
  return inFile(name, () => {
    if (bytes > MAX_BYTES) throw overLimit("bytes");
  });
}
