import { Parser } from "saxen";
import { inputError } from "../../errors/index.js";
import { decode } from "./decode.js";
import type { Zip } from "./unpack.js";

/** Names of elements and attributes come without their prefixes. */
export interface XmlReader {
  open?(name: string, attribute: (name: string) => string | undefined): void;
  /** `inside` is the element that was last opened, if it is still open. */
  text?(text: string, inside: string): void;
  close?(name: string): void;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Reads one part of an Office file. False if there is no such part. */
export function readXml(zip: Zip, path: string, reader: XmlReader): boolean {
  const bytes = zip.read(path);
  if (!bytes) return false;
  let inside = "";
  const parser = new Parser();
  parser.on("error", () => {
    throw inputError({ kind: "damaged-file", type: "zip" });
  });
  parser.on("openTag", (name, attributes, unescaped) => {
    inside = unprefixed(name);
    reader.open?.(inside, (wanted) => {
      const all = attributes() || {};
      const key = Object.keys(all).find((each) => unprefixed(each) === wanted);
      return key && unescaped(all[key] ?? "");
    });
  });
  parser.on("text", (text, unescaped) => reader.text?.(unescaped(text), inside));
  parser.on("cdata", (text) => reader.text?.(text, inside));
  parser.on("closeTag", (name) => {
    inside = "";
    reader.close?.(unprefixed(name));
  });
  parser.parse(decode(bytes, undefined).text.trimStart());
  return true;
}
