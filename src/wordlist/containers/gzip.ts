import { Inflate } from "pako";
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_BYTES } from "../../limits.js";

/** Not by `DecompressionStream`, which in a browser refuses padding and several members. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  const stream = new Inflate();
  let size = 0;
  stream.onData = (piece) => {
    size += piece.length;
    if (size > MAX_BYTES) throw overLimit("bytes");
    Inflate.prototype.onData.call(stream, piece);
  };
  if (!stream.push(bytes, true)) throw inputError({ kind: "damaged-file", type: "gzip" });
  return stream.result;
}
