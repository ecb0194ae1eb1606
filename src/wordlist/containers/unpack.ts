// Unpacks gzip and zip a little at a time, so that the limit stops a bomb before it fills the memory.
// fflate checks no checksum, and without one a damaged file could read as another list.
import { Gunzip, Inflate, strFromU8 } from "fflate";
import { inputError, overLimit, WordLadderError } from "../../errors/index.js";
import { MAX_BYTES } from "../../limits.js";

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

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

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

/** It stops quietly at a fault in the data: the checksum then tells whether all was read. */
function feed(stream: { push(slice: Uint8Array, last: boolean): void }, bytes: Uint8Array): void {
  try {
    for (let at = 0; at < bytes.length; at += SLICE) {
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    }
  } catch (error) {
    if (error instanceof WordLadderError) throw error;
  }
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const pieces = new Pieces();
  const stream = new Gunzip((piece) => pieces.add(piece));
  // Each member ends with its checksum and its size. For each: the places where it may end, packed and unpacked.
  const ends: [packed: number[], unpacked: number][] = [];
  stream.onmember = (offset) => ends.push([[offset], pieces.size]);
  feed(stream, bytes);
  // A file may be padded with zeros, and its own last bytes may be zeros too.
  const last = bytes.findLastIndex((byte) => byte !== 0) + 1;
  ends.push([Array.from({ length: 10 }, (_, zeros) => last + zeros), pieces.size]);
  const [whole, view] = [pieces.join(), viewOf(bytes)];
  for (const [i, [places, size]] of ends.entries()) {
    const member = whole.subarray(ends[i - 1]?.[1] ?? 0, size);
    const crc = crc32(member);
    const closes = (end: number): boolean =>
      end >= 18 &&
      end <= bytes.length &&
      view.getInt32(end - 8, true) === crc &&
      view.getUint32(end - 4, true) === member.length;
    if (!places.some(closes)) throw inputError({ kind: "damaged-file", type: "gzip" });
  }
  return whole;
}

interface Member {
  locked: boolean;
  method: number;
  crc: number;
  packed: number;
  header: number;
}

function directoryOf(bytes: Uint8Array): Map<string, Member> {
  const view = viewOf(bytes);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  let end = bytes.length - 22;
  while (long(end) !== 0x06054b50) end--;
  // Zip64 keeps a number that does not fit in another place.
  const WIDE = 0xffffffff;
  let at = long(end + 16) === WIDE ? long(long(end - 12) + 48) : long(end + 16);
  const members = new Map<string, Member>();
  for (; long(at) === 0x02014b50; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const extras = at + 46 + short(at + 28);
    let wide = extras;
    while (wide < extras + short(at + 30) && short(wide) !== 1) wide += 4 + short(wide + 2);
    let taken = 0;
    const [, packed = 0, header = 0] = [24, 20, 42].map((field) =>
      long(long(at + field) === WIDE ? wide + 4 + 8 * taken++ : at + field),
    );
    const path = strFromU8(bytes.subarray(at + 46, extras)).replaceAll("\\", "/");
    members.set(path, {
      locked: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      crc: long(at + 16) | 0,
      packed,
      header,
    });
  }
  return members;
}

/** The files of a zip, each unpacked when it is asked for. The sizes that it declares are not trusted. */
export class Zip {
  readonly #members: Map<string, Member>;
  readonly #total = { size: 0 };

  constructor(private readonly bytes: Uint8Array) {
    this.#members = this.#within(() => directoryOf(bytes));
  }

  get paths(): string[] {
    return [...this.#members.keys()];
  }

  read(path: string): Uint8Array | undefined {
    const member = this.#members.get(path);
    if (!member) return undefined;
    const { locked, method, crc, packed, header } = member;
    if (locked || (method !== 0 && method !== 8))
      throw inputError({ kind: "unsupported-file", type: "archive" });
    const view = viewOf(this.bytes);
    const start = this.#within(
      () => header + 30 + view.getUint16(header + 26, true) + view.getUint16(header + 28, true),
    );
    const data = this.bytes.subarray(start, start + packed);
    const pieces = new Pieces(this.#total);
    if (method === 0) pieces.add(data);
    else feed(new Inflate((piece) => pieces.add(piece)), data);
    const whole = pieces.join();
    if (crc32(whole) !== crc) throw inputError({ kind: "damaged-file", type: "zip" });
    return whole;
  }

  /** An offset that points outside the file is damage. */
  #within<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof RangeError ? inputError({ kind: "damaged-file", type: "zip" }) : error;
    }
  }
}
