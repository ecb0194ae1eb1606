import { inputError } from "../../errors/index.js";
import { invalid } from "../../expect.js";

const SAMPLE = 64 * 1024;

export interface Decoded {
  text: string;
  encoding: string;
}

export function startsWith(bytes: Uint8Array, magic: string, at = 0): boolean {
  return [...magic].every((char, i) => bytes[at + i] === char.charCodeAt(0));
}

function decodeAs(bytes: Uint8Array, label: string, fatal = false): Decoded {
  const decoder = new TextDecoder(label, { fatal });
  // Unless it is streaming, Node 20 reads windows-1252 as Latin-1, which loses œ, š and curly quotes.
  const text =
    decoder.encoding === "utf-8"
      ? decoder.decode(bytes)
      : decoder.decode(bytes, { stream: true }) + decoder.decode();
  return { text, encoding: decoder.encoding };
}

/** Without a BOM, UTF-16 shows in the zero bytes of its line breaks and spaces, all on one side. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, "\xff\xfe")) return "utf-16le";
  if (startsWith(bytes, "\xfe\xff")) return "utf-16be";
  const zerosAt = (parity: number): number =>
    bytes.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even + odd < Math.max(2, bytes.length / 50)) return undefined;
  return odd > 4 * even ? "utf-16le" : even > 4 * odd ? "utf-16be" : undefined;
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function guess(bytes: Uint8Array): Decoded {
  if (startsWith(bytes, "\xff\xfe\0\0") || startsWith(bytes, "\0\0\xfe\xff")) {
    throw inputError({ kind: "unsupported-file", type: "utf-32" });
  }
  const order = utf16Order(bytes.subarray(0, SAMPLE));
  if (order) return decodeAs(bytes, order);
  try {
    return decodeAs(bytes, "utf-8", true);
  } catch {
    // UTF-8 with a few damaged bytes stays UTF-8: the entries that hold them are skipped, with a note.
    const lossy = decodeAs(bytes, "utf-8");
    const sample = lossy.text.slice(0, 16 * SAMPLE);
    const damaged = occurrences(sample, /\ufffd/g);
    const wellFormed = occurrences(sample, /[\u0080-\ufffc]/g);
    if (startsWith(bytes, "\xef\xbb\xbf") || (wellFormed > 0 && wellFormed >= damaged)) return lossy;
    return decodeAs(bytes, "windows-1252");
  }
}

/** Bytes as text, in the encoding that is named or else the one that they show. */
export function decode(bytes: Uint8Array, encoding: string | undefined, strict = true): Decoded {
  if (encoding !== undefined) {
    try {
      return decodeAs(bytes, encoding, strict);
    } catch (error) {
      if (error instanceof RangeError)
        throw invalid("encoding", "a name such as utf-8 or windows-1251", encoding);
      throw inputError({ kind: "wrong-encoding" });
    }
  }
  const decoded = guess(bytes);
  const sample = decoded.text.slice(0, SAMPLE);
  if (occurrences(sample, /[^\P{Cc}\t-\r]/gu) > 4 + sample.length / 20 && /\0/.test(sample)) {
    throw inputError({ kind: "unsupported-file", type: "binary" });
  }
  // Western words have a few accents. Words of nothing else are another alphabet in its own code page.
  if (
    decoded.encoding === "windows-1252" &&
    occurrences(sample, /[À-ÿ]{3}/g) > occurrences(sample, /[a-z]{3}/gi)
  ) {
    throw inputError({ kind: "unknown-encoding" });
  }
  return decoded;
}
