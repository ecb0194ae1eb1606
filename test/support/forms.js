// Writes a word list in each of the ways that people save one.
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

/** A minimal workbook. `sheets` maps each name to its rows. */
export function xlsx(sheets) {
  const schemas = "http://schemas.openxmlformats.org";
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  const names = Object.keys(sheets);
  const cell = (value, column, row) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (value === "") return "";
    return typeof value === "number"
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = (rows) =>
    rows
      .map((row, r) => `<row r="${r + 1}">${row.map((value, c) => cell(value, c, r)).join("")}</row>`)
      .join("");
  const files = {
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"/>`,
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${schemas}/officeDocument/2006/relationships"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${schemas}/package/2006/relationships">${names.map((_, i) => `<Relationship Id="r${i}" Type="${schemas}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet${i + 1}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet ${main}><sheetData>${data(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), {
    mtime: "2020-01-01",
  });
}

const each =
  (line, before = "") =>
  (words) =>
    `${before}${words.map(line).join("\n")}\n`;
const json = (shape) => (words) => JSON.stringify(shape(words), null, 1);
const MEANING = "something that you know";

/** From a file's name to its text. */
export const SHAPES = {
  "plain.txt": each((word) => word),
  "capitals.txt": each((word, i) => (i % 2 ? `\u00a0${word.toUpperCase()} ` : word)),
  "comments.txt": each((word) => `${word}\n\n// a remark`, "# my words\n"),
  "title.txt": each((word) => word, "Spelling list for week 3\n\n"),
  "numbered.txt": each((word, i) => `${i + 1}. ${word}`),
  "bullets.txt": each((word) => `• ${word}`),
  "commas.txt": (words) => words.join(", "),
  "semicolons.txt": (words) => words.map((word) => `"${word}"`).join(";"),
  "spaces.txt": (words) => words.join(" "),
  "counts.txt": each((word, i) => `${word} ${i + 100}`),
  "counts-first.txt": each((word, i) => `  ${900 - 7 * i} ${word}`),
  "scored.dict": each((word) => `${word.toUpperCase()};50`),
  "dashes.txt": each((word) => `${word} - ${MEANING}`),
  "colons.txt": each((word) => `${word}: ${MEANING}`),
  "tabs.txt": each((word) => `${word}\t${MEANING}`),
  "header.csv": each((word, i) => `${i},${word},"${MEANING}, well"`, "id,word,clue\n"),
  "titled.csv": each((word) => `;${word};12`, "Week 3;;\n;;\n;Word;Count\n"),
  "bare.tsv": each((word, i) => `${i * 3}\t${word}`),
  "array.json": json((words) => words),
  "keyed.json": json((words) => Object.fromEntries(words.map((word) => [word, 1]))),
  "objects.json": json((words) => words.map((word) => ({ word, count: 2 }))),
  "wrapped.json": json((words) => ({ version: 2, words })),
  "lines.jsonl": each((word) => JSON.stringify({ word })),
  "words.js": (words) =>
    `// The answers\nexport const WORDS = [\n${words.map((word) => `  '${word}',\n`).join("")}];\n`,
  "words.py": (words) => `# The answers\nWORDS = [${words.map((word) => `"${word}"`).join(", ")}]\n`,
  "en.dic": (words) => each((word, i) => (i % 2 ? word : `${word}/SM`), `${words.length}\n`)(words),
};

export const ENCODINGS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-8 with a BOM and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "CR, decomposed": (text) => Buffer.from(text.replaceAll("\n", "\r").normalize("NFD")),
  "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be without a BOM": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) => Buffer.from(text.replaceAll("•", "\x95"), "latin1"),
  gzip: (text) => gzipSync(text),
};

/** A minimal Word document. A line is a paragraph, or as an array, a row of a table. */
export function docx(lines) {
  const paragraph = (text) =>
    `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${[...text].map((char) => `<w:r><w:t>${char}</w:t></w:r>`).join("")}</w:p>`;
  const row = (cells) =>
    `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr></w:tbl>`;
  const body = lines.map((line) => (Array.isArray(line) ? row(line) : paragraph(line))).join("");
  return zipSync(
    { "word/document.xml": strToU8(`<w:document xmlns:w="w"><w:body>${body}</w:body></w:document>`) },
    { mtime: "2020-01-01" },
  );
}

const halves = (line) => (words) => line(words.slice(0, 3), words.slice(3));
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** Six words as teachers and word-game sites write them, from a file's name to its contents. */
export const HANDOUTS = {
  "label.txt": (words) => `Spelling words: ${words.join(", ")}`,
  "label-and-spaces.txt": (words) => `Week 12: ${words.join(" ")}`,
  "label-and-dash.txt": halves((a, b) => `List 1 - ${a.join(", ")}\nList 2 - ${b.join("; ")}`),
  "days.txt": halves((a, b) => `Mon: ${a.join(" ")}\nTues: ${b.map(capital).join(", ")}`),
  "sections.txt": halves(
    (a, b) => `Week 1\n${a.join("\n")}\n\nWeek 2\n${b.slice(1).join("\n")}\nBonus:\n${b[0]}`,
  ),
  "letter-home.txt": halves(
    (a, b) =>
      `Year 2 Spellings\nName: ______  Date: ______\nPlease practise these at home every day.\n\n${a.join("\n")}\n\nTricky words: ${b.join(", ")}\n\nThe test is on Friday.`,
  ),
  "sentence.txt": (words) => `${words.slice(0, -1).join(", ")}, and ${words.at(-1)}!`,
  "columns.txt": halves((a, b) => a.map((word, i) => `${i + 1}. ${word} ${i + 4}. ${b[i]}`).join("\n")),
  "tabbed-columns.txt": halves((a, b) =>
    a.map((word, i) => `${i + 1}) ${word}\t${i + 4}) ${b[i]}`).join("\n"),
  ),
  "lines-to-write-on.txt": each((word, i) => `${i + 1}. ${word} __________`),
  "marks.txt": each(
    (word, i) =>
      [`*${word}`, `${word} **`, `${word} (noun, verb)`, `${word}?`, `${word} [n]`, `_${word}_`][i],
  ),
  "parts-of-speech.txt": each((word) => `${word} (n.)`),
  "bold.md": each((word) => `* **${word}**: ${MEANING}`, "## Words\n"),
  "table.md": each((word) => `| **${word}** | ${MEANING} |`, "| Word | Meaning |\n|---|:---|\n"),
  "sentences.txt": each((word) => `${word} I can spell ${word} now.`),
  "sentences-with-colons.txt": each((word) => `${capital(word)}: Well, ${word} is a word.`),
  "sentences-below.txt": each((word, i) => `${i + 1}. ${word}\n   Can you spell ${word}?`),
  "definitions.txt": each((word) => `${word} a thing that is in the list`),
  "tournament.txt": each(
    (word, i) =>
      `${word.toUpperCase()}${[" 1,000 things, or so [n -S]", " --a word [v]", " <sigh=v> [v]", "", " a word [n]", " the 2nd: one - two"][i]}`,
  ),
  "ipa.txt": each((word) => `${word} /naɪt/`),
  "ipa.tsv": each((word) => `${word}\tnaɪt`),
  "arpabet.dict": each((word) => `${word} N AY1 T\n${word}(2) N AY2 T`),
  "string.py": (words) => `WORDS = """\n${words.join("\n")}\n""".split()\nprint("all done")`,
  "string.js": halves((a, b) => `const words = "${a.join(",")}," +\n  "${b.join(",")}";`),
  "word.docx": (words) => docx(["Week 3 spelling", "", ...words]),
  "table.docx": (words) =>
    docx([
      "Spellings for Friday",
      ["Word", "Look", "Cover", "Write"],
      ...words.map((word) => [word, "", "", ""]),
    ]),
  "wordpad.rtf": (words) =>
    `{\\rtf1\\ansi{\\fonttbl{\\f0 Calibri;}}{\\*\\generator Riched}\\uc1\\pard ${words.map((word) => `{\\pntext\\'b7\\tab}\\u${word.charCodeAt(0)}?\\'${word.charCodeAt(1).toString(16)}{\\b ${word.slice(2)}}\\par\n`).join("")}}`,
  "mac.zip": (words) =>
    zipSync(
      {
        "list/words.csv": strToU8(`word\n${words.join("\n")}`),
        "__MACOSX/._words.csv": strToU8("x"),
        "list/README.md": strToU8("hello"),
      },
      { mtime: "2020-01-01" },
    ),
};
