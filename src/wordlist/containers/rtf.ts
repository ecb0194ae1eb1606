import { inputError, overLimit } from "../../errors/index.js";
import { MAX_DEPTH } from "../../limits.js";
import { decode } from "./decode.js";

const TOKEN =
  /\\([a-z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-f]{2}){1,4096})|\\(.)|([{}])|[\r\n]+|([^\\{}\r\n]+)/gis;
/** Groups that hold settings or pictures, and no text of the document. `*` starts any that a reader may not know. */
const UNSEEN =
  /^(\*|fonttbl|colortbl|stylesheet|info|pict|object|header.?|footer.?|listtable|listtext|pntext|themedata)$/;
const CHARACTERS = new Map(
  Object.entries({
    ...{
      par: "\n",
      line: "\n",
      row: "\n",
      page: "\n",
      sect: "\n",
      "\n": "\n",
      "\r": "\n",
      tab: "\t",
      cell: "\t",
    },
    ...{ emdash: "—", endash: "–", bullet: "•", lquote: "‘", rquote: "’", ldblquote: "“", rdblquote: "”" },
    ...{ "~": " ", _: "-", "\\": "\\", "{": "{", "}": "}" },
  }),
);

/** The text of a rich text document, a line for each paragraph. */
export function rtfText(source: string): string {
  const groups = [{ unseen: false, standIns: 1 }];
  let [text, encoding, skip] = ["", "windows-1252", 0];
  for (const [, word, number, hex, symbol, brace, plain] of source.matchAll(TOKEN)) {
    const group = groups.at(-1);
    if (!group) break;
    let piece = plain ?? CHARACTERS.get(word ?? symbol ?? "") ?? "";
    if (brace === "{" && groups.push({ ...group }) > MAX_DEPTH) throw overLimit("depth");
    else if (brace === "}") groups.pop();
    else if (UNSEEN.test(word ?? symbol ?? "")) group.unseen = true;
    else if (word === "ansicpg" && /^125\d$/.test(number ?? "")) encoding = `windows-${number}`;
    else if (word === "uc") group.standIns = Number(number);
    else if (hex && !group.unseen) {
      piece = decode(
        Uint8Array.from(hex.slice(2).split("\\'"), (byte) => Number.parseInt(byte, 16)),
        encoding,
      ).text;
    }
    // A Unicode character is followed by stand-ins for older readers.
    const shown = word === "u" ? String.fromCharCode(Number(number)) : piece.slice(skip);
    skip = word === "u" ? group.standIns : brace ? 0 : Math.max(0, skip - piece.length);
    if (!group.unseen) text += shown;
  }
  if (groups.length > 1) throw inputError({ kind: "damaged-file", type: "zip" });
  return text;
}
