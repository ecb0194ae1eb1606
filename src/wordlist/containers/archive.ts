// What a zip file holds: a workbook, a Word document, or one list.
import { inputError, type Unsupported } from "../../errors/index.js";
import { decode } from "./decode.js";
import type { Document } from "./document.js";
import { readDocx } from "./docx.js";
import { readXlsx } from "./xlsx.js";
import { relationsOf } from "./xml.js";
import { openZip } from "./zip.js";

/** What a system adds when it packs, and the papers that come with a list. */
const NO_LIST =
  /(^|\/)(__MACOSX\/|\.|(thumbs\.db|desktop\.ini)$|(readme|licen[cs]e|copying|copyright|notice)[^/]*$)|\.aff$/i;
/** Other programs' files are zips too. Each shows by a path, or by the type that it names in `mimetype`. */
const OTHERS: [sign: RegExp, type: Unsupported][] = [
  [/^ppt\/|opendocument\.presentation/, "slides"],
  [/^xl\/workbook\.bin$|opendocument\.spreadsheet/, "other-spreadsheet"],
  [/opendocument\.|^content\.xml$/, "open-document"],
  [/^Index\/Document\.iwa$/, "apple"],
  [/^application\/epub/, "book"],
  [/^collection\.anki/, "anki"],
];

export type Archived = Document[] | { path: string; bytes: Uint8Array; affixes?: Uint8Array };

export async function openArchive(bytes: Uint8Array): Promise<Archived> {
  const zip = await openZip(bytes);
  const { paths } = zip;
  const named = [...(await relationsOf(zip, "")).values()].find(({ type }) => type === "officeDocument");
  const main = [named?.path, "xl/workbook.xml", "word/document.xml"].find(
    (each) => each && paths.includes(each),
  );
  if (main?.match(/^xl\/.*xml$/)) return readXlsx(zip, main);
  if (main?.startsWith("word/")) return [await readDocx(zip, main)];
  const signs = [...paths, decode((await zip.read("mimetype")) ?? new Uint8Array(), "utf-8", false).text];
  const other = OTHERS.find(([sign]) => signs.some((each) => sign.test(each)));
  if (other) throw inputError({ kind: "unsupported-file", type: other[1] });
  const lists = paths.filter((path) => !NO_LIST.test(path));
  const [path] = lists;
  if (path === undefined || lists.length > 1)
    throw inputError({ kind: "not-one-list", files: lists.slice(0, 20) });
  const affixes = path.endsWith(".dic") ? await zip.read(path.replace(/dic$/, "aff")) : undefined;
  return { path, bytes: (await zip.read(path)) as Uint8Array, affixes };
}
