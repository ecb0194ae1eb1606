// What a zip file holds: a workbook, a Word document, or one list.
import { inputError } from "../../errors/index.js";
import { docxText } from "./docx.js";
import { Zip } from "./unpack.js";
import { readSheets, type Sheet } from "./xlsx.js";

/** Folders, what a system adds when it packs, and the papers that come with a list. */
const NO_LIST =
  /\/$|(^|\/)(__MACOSX\/|\.|(thumbs\.db|desktop\.ini)$|(readme|licen[cs]e|copying|copyright|notice)[^/]*$)|\.aff$/i;

export type Archived =
  { sheets: Sheet[] } | { document: string } | { path: string; bytes: Uint8Array; affixes?: Uint8Array };

export function openArchive(bytes: Uint8Array): Archived {
  const zip = new Zip(bytes);
  const { paths } = zip;
  if (paths.includes("xl/workbook.xml")) return { sheets: readSheets(zip) };
  if (paths.includes("word/document.xml")) return { document: docxText(zip) };
  if (paths.includes("content.xml")) throw inputError({ kind: "unsupported-file", type: "open-document" });
  const lists = paths.filter((path) => !NO_LIST.test(path));
  const [path] = lists;
  if (path === undefined || lists.length > 1)
    throw inputError({ kind: "not-one-list", files: lists.slice(0, 20) });
  return {
    path,
    bytes: zip.read(path) as Uint8Array,
    affixes: path.endsWith(".dic") ? zip.read(path.replace(/dic$/, "aff")) : undefined,
  };
}
