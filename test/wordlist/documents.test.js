// Files of word processors and spreadsheets, after their specifications.
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readText, readWordList } from "../../src/entries/main.js";
import { xlsx } from "../support/forms.js";
import { coded } from "../support/lists.js";

const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])));
const linesOf = async (bytes) => (await readText(bytes)).split("\n").filter(Boolean);

describe("rich text", () => {
  const rtf = (body) => Buffer.from(`{\\rtf1\\ansi ${body}}`, "latin1");
  const fonts = (...charsets) =>
    `{\\fonttbl${charsets.map((charset, n) => `{\\f${n}\\fcharset${charset} X;}`).join("")}}`;
  const row = (edges, ...cells) =>
    `\\trowd${edges.map((edge) => `\\cellx${edge}`).join("")}\\pard\\intbl ${cells.join("\\cell ")}\\cell\\row `;
  test.each([
    [
      "margins are no header",
      "\\headery708\\footery708{\\headerl top\\par}{\\footer foot}cold\\par warm",
      ["cold", "warm"],
    ],
    [
      "a font has its own code page",
      `${fonts(0, 238, 204, 161)}\\f1\\'e8aj\\par{\\f2\\'ea\\'ee\\'f2}\\par\\f3\\'e6\\'f9\\'de\\par\\plain\\'e8`,
      ["čaj", "кот", "ζωή", "è"],
    ],
    ["two bytes make a character, even if the second is plain", `${fonts(128)}\\f0\\'94L`, ["猫"]],
    [
      "code pages of DOS and the Mac",
      `\\ansicpg437 caf\\'82${fonts(1, 77)}\\par\\f1 caf\\'8e`,
      ["café", "café"],
    ],
    ["bytes that are not escaped", "\\ansicpg1251 \xea\xee\xf2", ["кот"]],
    [
      "stand-ins are counted in bytes",
      "\\uc2\\u29483\\'94\\'4c\\par\\uc1\\u233\\'e9t\\u233?\\par\\u-1279?n",
      ["猫", "été", "ﬁn"],
    ],
    ["the Unicode copy of a text", "{\\upr{caf?}{\\*\\ud{caf\\u233?}}}", ["café"]],
    ["binary data may hold braces", "cold{\\pict\\bin4 }}\\{}\\par warm", ["cold", "warm"]],
    [
      "deleted and hidden text",
      "{\\deleted ward\\par}{\\revised warm}\\par card\\v key\\v0 s",
      ["warm", "cards"],
    ],
    ["a field shows its result", "{\\field{\\*\\fldinst HYPERLINK x}{\\fldrslt cold}}", ["cold"]],
    [
      "a text box stands apart, once",
      "co{\\shp{\\*\\shpinst{\\sp{\\sn a}{\\sv 1}}{\\shptxt warm\\par}}{\\shprslt warm}}ld",
      ["warm", "cold"],
    ],
    [
      "a merged cell keeps the columns",
      row([200, 300], "a", "cold") + row([100, 200, 300], "b", "c", "warm"),
      ["a\t\tcold", "b\tc\twarm"],
    ],
    [
      "an inner table has rows of its own",
      "\\pard\\intbl\\itap2 a\\nestcell b\\nestcell{\\*\\nesttableprops\\trowd\\nestrow}{\\nonesttables\\par}\\pard\\intbl c\\cell d\\cell\\row",
      ["a\tb", "c\td"],
    ],
  ])("%s", async (_, body, lines) => {
    expect(await linesOf(rtf(body))).toEqual(lines);
  });
});

describe("Word", () => {
  const r = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const p = (...runs) => `<w:p>${runs.map((run) => (run[0] === "<" ? run : r(run))).join("")}</w:p>`;
  const cell = (inside, span = 1) => `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${inside}</w:tc>`;
  const table = (...rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.join("")}</w:tr>`).join("")}</w:tbl>`;
  const body = (xml) => `<w:document xmlns:w="w"><w:body>${xml}</w:body></w:document>`;
  const docx = (xml) => zip({ "word/document.xml": body(xml) });
  const box = `<w:txbxContent>${p("warm")}</w:txbxContent>`;

  test.each([
    [
      "a text box stands apart, once",
      p("co", `<w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r>`, "ld"),
      ["warm", "cold"],
    ],
    [
      "moved text is where it went",
      p("cold", `<w:moveFrom>${r("warm")}</w:moveFrom>`) + p(`<w:moveTo>${r("warm")}</w:moveTo>`),
      ["cold", "warm"],
    ],
    ["hidden text", p("cold", r("key", "<w:vanish/>"), r("er", '<w:vanish w:val="0"/>')), ["colder"]],
  ])("%s", async (_, xml, lines) => {
    expect(await linesOf(docx(xml))).toEqual(lines);
  });

  test("merged cells and meanings of two lines keep a table a table", async () => {
    const xml = table(
      [cell(p("Set"), 2), cell(p("Word")), cell(p("Meaning"))],
      [cell(p("Weather"), 4)],
      [cell(p("red"), 2), cell(p("cold")), cell(p("not") + p("warm"))],
      [cell(p("blue")), cell(p("2")), cell(p("card")), cell(p("stiff paper"))],
    );
    expect(await readWordList(docx(xml))).toMatchObject({
      entries: [
        { word: "cold", clue: "not warm" },
        { word: "card", clue: "stiff paper" },
      ],
      titles: [{ line: 1 }, { text: "Weather" }],
    });
  });

  test("the package names its main part", async () => {
    const relations =
      '<Relationships><Relationship Id="a" Type="http://x/officeDocument" Target="/word/document2.xml"/></Relationships>';
    expect(await linesOf(zip({ "_rels/.rels": relations, "word/document2.xml": body(p("cold")) }))).toEqual([
      "cold",
    ]);
  });
});

test("a workbook's escapes are decoded, once", async () => {
  const list = await readWordList(
    xlsx({
      A: [
        ["Word", "Clue"],
        ["cold_x000D_", "a_x005F_x000D_"],
      ],
    }),
  );
  expect(list.entries).toEqual([{ word: "cold", clue: "a_x000D_" }]);
});

test.each([
  [{ "ppt/presentation.xml": "", "docProps/app.xml": "" }, /slide show/],
  [{ mimetype: "application/vnd.oasis.opendocument.presentation", "content.xml": "" }, /slide show/],
  [{ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": "" }, /save it as \.docx/],
  [{ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": "" }, /save it as \.xlsx/],
  [{ "Index/Document.iwa": "" }, /Pages/],
  [{ "collection.anki2": "", media: "" }, /Notes in Plain Text/],
])("%j gets advice that fits it", async (parts, advice) => {
  await expect(readWordList(zip(parts))).rejects.toMatchObject(coded("unreadable-input", advice));
});

test("a zip that understates its size is stopped", async () => {
  const bytes = Buffer.from(zipSync({ "a.txt": new Uint8Array(1 << 22).fill(97) }));
  for (const at of [22, bytes.lastIndexOf("PK\x01\x02") + 24]) bytes.writeUInt32LE(1000, at);
  await expect(readWordList(bytes)).rejects.toMatchObject(coded("unreadable-input", /damaged/));
});
