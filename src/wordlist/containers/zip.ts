import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { inputError, overLimit } from "../../errors/index.js";
import { MAX_BYTES } from "../../limits.js";

/** The files of a zip, each unpacked when it is asked for. */
export interface Zip {
  paths: string[];
  read(path: string): Promise<Uint8Array | undefined>;
}

function damaged(): never {
  throw inputError({ kind: "damaged-file", type: "zip" });
}

export async function openZip(bytes: Uint8Array): Promise<Zip> {
  const options = { checkCrc32: true, useWebWorkers: false, strictness: "tolerant" } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries().catch(damaged);
  const files = new Map<string, FileEntry>();
  for (const entry of entries) if (!entry.directory) files.set(entry.filename.replaceAll("\\", "/"), entry);
  let declared = 0;
  return {
    paths: [...files.keys()],
    async read(path) {
      const file = files.get(path);
      if (!file) return undefined;
      if (file.encrypted || ![0, 8].includes(file.compressionMethod))
        throw inputError({ kind: "unsupported-file", type: "archive" });
      // The library stops at a file that outgrows the size that it declares.
      declared += file.uncompressedSize;
      if (declared > MAX_BYTES) throw overLimit("bytes");
      return new Uint8Array(await file.arrayBuffer().catch(damaged));
    },
  };
}
