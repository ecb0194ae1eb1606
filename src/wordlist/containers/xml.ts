import { Parser } from "saxen";
import { inputError } from "../../errors/index.js";
import { decode } from "./decode.js";
import type { Zip } from "./zip.js";

/** Names of elements and attributes come without their prefixes. */
export interface XmlReader {
  open?(name: string, attribute: (name: string) => string | undefined): void;
  /** `inside` is the element that was last opened, if it is still open. */
  text?(text: string, inside: string): void;
  close?(name: string): void;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Reads one part of an Office file. False if there is no such part. */
export async function readXml(zip: Zip, path: string, reader: XmlReader): Promise<boolean> {
  const bytes = await zip.read(path);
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

/** The parts that a part refers to, by id, each with the last word of its type. The package itself is the part "". */
export async function relationsOf(
  zip: Zip,
  part: string,
): Promise<Map<string, { type: string; path: string }>> {
  const folder = part.slice(0, part.lastIndexOf("/") + 1);
  const relations = new Map<string, { type: string; path: string }>();
  await readXml(zip, `${folder}_rels/${part.slice(folder.length)}.rels`, {
    open(_, attribute) {
      const [type = "", target = ""] = [attribute("Type"), attribute("Target")];
      const path = target.startsWith("/") ? target.slice(1) : folder + target;
      relations.set(attribute("Id") ?? "", { type: type.slice(type.lastIndexOf("/") + 1), path });
    },
  });
  return relations;
}
