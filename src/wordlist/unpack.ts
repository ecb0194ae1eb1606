// Unpacks gzip and zip a little at a time, so that the limit stops a bomb before it fills the memory.
import { Gunzip, Unzip, UnzipInflate, unzipSync } from "fflate";
import { overLimit } from "../errors/arguments.js";
import { WordLadderError } from "../errors/error.js";
import { inputError } from "../errors/input.js";
import { MAX_BYTES } from "../limits.js";

/** Deflate grows by at most 1,032 times, so one slice yields 16 MiB at most. */
const SLICE = 16 * 1024;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++)
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[i] as number)) & 255] as number);
  return ~crc;
}

/** Unpacked pieces, counted against a limit that several may share. */
class Pieces {
  size = 0;
  readonly #pieces: Uint8Array[] = [];

  constructor(readonly total = { size: 0 }) {}

  add(piece: Uint8Array): void {
    this.size += piece.length;
    this.total.size += piece.length;
    if (this.total.size > MAX_BYTES) throw overLimit("bytes");
    this.#pieces.push(piece);
  }

  join(): Uint8Array {
    const whole = new Uint8Array(this.size);
    let at = 0;
    for (const piece of this.#pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  }
}

function feed(
  stream: { push(slice: Uint8Array, last: boolean): void },
  bytes: Uint8Array,
  damaged: Error,
): void {
  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    }
  } catch (error) {
    throw error instanceof WordLadderError ? error : damaged;
  }
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const damaged = inputError({ kind: "damaged-file", type: "gzip" });
  const pieces = new Pieces();
  const stream = new Gunzip((piece) => pieces.add(piece));
  let lastMember = 0;
  stream.onmember = () => {
    lastMember = pieces.size;
  };
  feed(stream, bytes, damaged);
  const whole = pieces.join();
  // fflate does not check the trailer, and without it a file that was cut off could read as a shorter list.
  const trailer =
    bytes.length < 18 ? undefined : new DataView(bytes.buffer, bytes.byteOffset + bytes.length - 8, 8);
  if (trailer?.getUint32(4, true) !== whole.length - lastMember) throw damaged;
  if (trailer.getInt32(0, true) !== crc32(whole.subarray(lastMember))) throw damaged;
  return whole;
}

/** The XML parts of a zip file, by path. The sizes that the file declares are not trusted. */
export function unzipXml(bytes: Uint8Array): Map<string, Uint8Array> {
  const damaged = inputError({ kind: "damaged-file", type: "zip" });
  const total = { size: 0 };
  const parts = new Map<string, Pieces>();
  const stream = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces = new Pieces(total);
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      pieces.add(piece);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  feed(stream, bytes, damaged);
  try {
    // Only a whole file has the directory at its end, which this reads without unpacking anything.
    unzipSync(bytes, { filter: () => false });
  } catch {
    throw damaged;
  }
  return new Map([...parts].map(([path, pieces]) => [path, pieces.join()]));
}
