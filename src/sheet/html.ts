// The sheet as markup. The page shows the same parts in its preview. All text passes through `escaped`.

import { escaped, isRightToLeft } from "../text.js";
import { answerOf, boxesInWords, type Exercise, type SheetWord } from "./exercise.js";
import { sheetCss } from "./html-style.js";
import type { Cell, Picture, Rung, SheetLadder } from "./ladder.js";
import { columnsOf, isTight, type Sheet, sheetOf } from "./model.js";
import type { Sets, SheetOptions } from "./options.js";

function cellHtml({ text, shown, marked, tail, goes, gap, double }: Cell, given: boolean): string {
  const classes = Object.entries({
    given,
    marked,
    tail,
    goes,
    gap,
    double,
    wide: shown && /^[a-z]{3}/.test(text),
  }).flatMap(([name, has]) => (has ? [name] : []));
  return `<i${classes.length > 0 ? ` class="${classes.join(" ")}"` : ""}>${shown ? escaped(text) : ""}</i>`;
}

function pictureHtml(paths: Picture): string {
  return `<svg viewBox="0 0 32 32" aria-hidden="true">${paths.map(([d, evenOdd]) => `<path d="${d}"${evenOdd ? ' fill-rule="evenodd"' : ""}/>`).join("")}</svg>`;
}

function list(ladder: SheetLadder, item: (rung: Rung) => string): string {
  return `<ol style="--letters:${ladder.width};--rungs:${ladder.rungs.length}">\n${ladder.rungs.map((rung) => `<li>${item(rung)}</li>\n`).join("")}</ol>`;
}

const linesHtml = ({ words }: Sheet): string =>
  `<p class="sheet-lines"><span>${words.name}</span><span>${words.date}</span></p>`;

const bankHtml = (label: string, words: readonly string[]): string =>
  words.length > 0 ? `\n<p class="sheet-bank"><b>${escaped(label)}</b> ${escaped(words.join(" "))}</p>` : "";

function ladderHtml(ladder: SheetLadder, sheet: Sheet, level: number): string {
  const rungs = list(ladder, ({ word, cells, given, rule, clue, picture }) => {
    const boxes = `<span class="sheet-rung"${isRightToLeft(word) ? ' dir="rtl"' : ""} role="img" aria-label="${escaped(given ? word : sheet.words.blankBoxes(cells.length))}">${cells.map((cell) => cellHtml(cell, given)).join("")}</span>`;
    return `${boxes}${picture ? pictureHtml(picture) : ""}<span class="sheet-clue" dir="auto">${rule && `<b>${escaped(rule)}</b> `}${escaped(clue)}</span>`;
  });
  const heading = `<b>${ladder.number}</b> ${escaped(ladder.heading)} <small>${escaped(ladder.detail)}</small>`;
  const bank = bankHtml(sheet.words.bank, ladder.bank);
  // Pages come apart in a classroom.
  const lines = sheet.large && ladder.number > 1 ? linesHtml(sheet) : "";
  return `${lines}<h${level} class="sheet-heading${columnsOf(ladder, sheet) === 1 ? " whole" : ""}${ladder.heading || ladder.detail ? "" : " bare"}">${heading}</h${level}>\n${rungs}${bank}`;
}

function wordHtml({ number, word, prompt, cells, picture }: SheetWord, { words }: Sheet): string {
  const boxes = `<span class="sheet-boxes"${isRightToLeft(word) ? ' dir="rtl"' : ""} role="img" aria-label="${escaped(boxesInWords(cells, words))}" style="--letters:${cells.length}">${cells.map((cell) => cellHtml(cell, cell.shown)).join("")}</span>`;
  return `<li><span dir="auto">${number}. ${escaped(prompt)}</span>${cells.length > 0 ? boxes : ""}${picture ? pictureHtml(picture) : ""}</li>\n`;
}

function exerciseHtml({ heading, note, isSort, words, bank }: Exercise, sheet: Sheet, level: number): string {
  const classes = `sheet-exercise${isSort ? " sort" : ""}${sheet.large ? " large" : isTight(sheet) ? " tight" : ""}`;
  return `<section class="${classes}"><h${level} class="sheet-heading">${escaped(heading)} <small>${escaped(note)}</small></h${level}>
<ol>${words.map((word) => wordHtml(word, sheet)).join("")}</ol>${bankHtml(sheet.words.bank, bank)}</section>`;
}

function keyHtml({ keyTitle, keyNote, ladders, exercises, words: { colon } }: Sheet): string {
  const answers = ladders.map((ladder) => {
    const rungs = list(ladder, ({ cells, script, dictation, listed }) => {
      const word = cells
        .map(({ text, changed }) => (changed ? `<em>${escaped(text)}</em>` : escaped(text)))
        .join("");
      return `${script && `<small>${escaped(script)}${dictation && `<br>${escaped(dictation)}`}</small> `}<span dir="auto">${word}${listed ? "*" : ""}</span>`;
    });
    const heading = `<p class="sheet-heading"><b>${ladder.number}</b> <small>${escaped(ladder.keyDetail || ladder.tiles)}</small></p>`;
    return `<div class="sheet-answer${ladder.rungs[0]?.script ? " script" : ""}">${heading}${rungs}</div>`;
  });
  const more = exercises.map(
    ({ heading, words }) =>
      `<p><b>${escaped(heading)}${colon}</b> ${escaped(words.map(answerOf).join("\u2003"))}</p>`,
  );
  return `<section class="sheet-key"><h2 class="sheet-title" dir="auto">${escaped(keyTitle)}</h2>
<p class="sheet-note">${escaped(keyNote)}</p>
<div class="sheet-answers">\n${answers.join("\n")}\n</div>${more.join("")}</section>`;
}

/** The markup of a sheet in pieces, to put in a page of your own, inside an element of class `sheet`. */
export interface SheetParts {
  title: string;
  language: string;
  css: string;
  header: string;
  /** The class of the element that holds the puzzles. */
  gridClass: string;
  puzzles: string[];
  /** What follows them: the exercise, and the key. */
  rest: string;
}

/** `level` is that of the sheet's main heading. */
export function sheetParts(file: Sets, options: SheetOptions = {}, level = 1): SheetParts {
  const sheet = sheetOf(file, options);
  const whole: SheetParts = {
    title: sheet.title,
    language: sheet.language,
    css: sheetCss(sheet),
    header: `${linesHtml(sheet)}
<h${level} class="sheet-title" dir="auto">${escaped(sheet.title)}</h${level}>
<p class="sheet-note" dir="auto">${escaped(sheet.instructions)}</p>${bankHtml(sheet.words.thisWeek, sheet.list)}`,
    gridClass: `sheet-grid${sheet.large ? " large" : sheet.isNarrow ? " narrow" : isTight(sheet) ? " tight" : ""}`,
    puzzles: sheet.ladders.map((ladder) => ladderHtml(ladder, sheet, level + 1)),
    rest: sheet.exercises.map((each) => exerciseHtml(each, sheet, level + 1)).join(""),
  };
  if (sheet.key === "only") return { ...whole, header: "", puzzles: [], rest: keyHtml(sheet) };
  return sheet.key === "with" ? { ...whole, rest: whole.rest + keyHtml(sheet) } : whole;
}

/** The sheet and its key as a whole document, which needs no other file. */
export function sheetHtml(file: Sets, options: SheetOptions = {}): string {
  const { title, language, css, header, gridClass, puzzles, rest } = sheetParts(file, options);
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>
@media screen { body { max-width: 182mm; margin: 2em auto; padding: 0 1em; } }
@media print { body { margin: 0; } }
${css}
</style>
</head>
<body>
<main class="sheet">
${header}
<div class="${gridClass}">
${puzzles.map((puzzle) => `<div>${puzzle}</div>`).join("\n")}
</div>
${rest}
</main>
</body>
</html>
`;
}
