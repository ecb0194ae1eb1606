// The sheet as markup. The page shows the same parts in its preview. All text passes through `escaped`.

import type { PuzzleFile } from "../puzzle/types.js";
import {
  columnsOf,
  type Rung,
  type Sheet,
  type SheetLadder,
  type SheetOptions,
  sheetOf,
  widthOf,
} from "./model.js";

const escaped = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** Every rule is under `.sheet`, so that it can share a document. */
function sheetCss({ paper }: Pick<Sheet, "paper">): string {
  return `@page { size: ${paper}; margin: 14mm; }
.sheet { color: #1d2433; background: #fff; font: 10.5pt/1.2 "Source Sans 3", "Segoe UI", system-ui, sans-serif;
  overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.sheet * { box-sizing: border-box; margin: 0; padding: 0; }
.sheet .sheet-title { font-size: 24pt; font-weight: 700; color: #1f4e79; }
.sheet .sheet-lines { display: flex; gap: 2em; margin-bottom: 1.2em; padding-top: .6em; }
.sheet .sheet-lines span { flex: 1; display: flex; gap: .5em; white-space: nowrap; }
.sheet .sheet-lines span:first-child { flex: 2; }
.sheet .sheet-lines span::after { content: ""; flex: 1; border-bottom: 1px solid #566; }
.sheet .sheet-note { margin: .4em 0 1.4em; }
.sheet :is(.sheet-lines, .sheet-title, .sheet-note) { break-after: avoid; }
.sheet .sheet-grid { display: grid; gap: 1.8em 1.6em; }
.sheet .sheet-grid.columns-2 { grid-template-columns: repeat(auto-fill, minmax(min(100%, 82mm), 1fr)); }
.sheet .sheet-grid > *, .sheet .sheet-answer { break-inside: avoid; min-width: 0; }
.sheet .sheet-heading { display: flex; flex-wrap: wrap; align-items: center; gap: .5em; font-size: 12pt; margin-bottom: .4em; }
.sheet .sheet-heading b { min-width: 1.6em; padding: 0 .3em; border-radius: 1em; line-height: 1.6; text-align: center;
  color: #fff; background: #1f4e79; font-size: 10pt; }
.sheet .sheet-heading small { font-size: 9pt; font-weight: 400; color: #566; }
.sheet ol { list-style: none; --box: min(9mm, 44vw / var(--letters), 100mm / var(--letters), 190mm / var(--rungs)); }
.sheet li { display: flex; gap: .7em; align-items: center; }
.sheet .sheet-rung { flex: none; align-self: stretch; display: flex; justify-content: center; align-items: center; position: relative;
  width: calc(var(--box) * var(--letters) + 6mm); padding: calc(var(--box) / 9) 0; border: solid #1f4e79; border-width: 0 1mm; }
.sheet .sheet-rung::before { content: ""; position: absolute; inset: calc(50% - .5mm) 0; background: #1f4e79; }
.sheet i { position: relative; flex: none; display: grid; place-items: center; width: var(--box); height: var(--box); margin-right: -1px;
  border: 1px solid #1d2433; background: #fff; font-style: normal; font-weight: 700; font-size: calc(var(--box) * .62); line-height: 1; }
.sheet i.shaded { background: #d9e8f6; }
.sheet .sheet-clue { padding: .2em 0; font-size: min(10pt, 150mm / var(--rungs)); }
.sheet .sheet-clue b { display: block; color: #1f4e79; }
.sheet .sheet-key { break-before: page; margin-top: 3em; }
.sheet .sheet-answers { display: flex; flex-wrap: wrap; gap: 1.4em 2.2em; }
.sheet .sheet-answer ol { --box: min(6mm, 70vw / var(--letters), 170mm / var(--letters), 190mm / var(--rungs)); }
.sheet .sheet-answer li { gap: 0; margin-bottom: -1px; }
.sheet .sheet-answer i { border-color: #9aa5b1; }
.sheet .sheet-answer i:not(.shaded) { font-weight: 400; }
@media print { .sheet .sheet-key { margin-top: 0; } }`;
}

function boxes({ letters }: Rung, shown: boolean, shaded: (i: number) => boolean): string {
  const cells = letters.map(
    (letter, i) => `<i${shaded(i) ? ' class="shaded"' : ""}>${shown ? escaped(letter) : ""}</i>`,
  );
  return cells.join("");
}

function list(ladder: SheetLadder, item: (rung: Rung) => string): string {
  const sizes = `--letters:${widthOf(ladder)};--rungs:${ladder.rungs.length}`;
  return `<ol style="${sizes}">\n${ladder.rungs.map((rung) => `<li>${item(rung)}</li>\n`).join("")}</ol>`;
}

const label = (text: string): string => `role="img" aria-label="${escaped(text)}"`;

/** `level` is that of the heading, which depends on the document around it. */
function headerHtml({ title, instructions }: Sheet, level: number): string {
  return `<p class="sheet-lines"><span>Name</span><span>Date</span></p>
<h${level} class="sheet-title" dir="auto">${escaped(title)}</h${level}>
<p class="sheet-note">${escaped(instructions)}</p>`;
}

function ladderHtml(ladder: SheetLadder, level: number): string {
  const rungs = list(ladder, (rung) => {
    const name = rung.given ? rung.letters.join("") : `${rung.letters.length} blank boxes`;
    const rule = rung.rule && `<b>${escaped(rung.rule)}</b> `;
    const cells = boxes(rung, rung.given, () => rung.given);
    return `<span class="sheet-rung" ${label(name)}>${cells}</span><span class="sheet-clue" dir="auto">${rule}${escaped(rung.clue)}</span>`;
  });
  const heading = `<b>${ladder.number}</b> ${escaped(ladder.heading)} <small>${escaped(ladder.detail)}</small>`;
  return `<h${level} class="sheet-heading">${heading}</h${level}>\n${rungs}`;
}

function keyHtml({ title, keyNote, ladders }: Sheet, level: number): string {
  const answers = ladders.map((ladder) => {
    const rungs = list(ladder, (rung) => {
      const cells = boxes(rung, true, (i) => rung.changed.includes(i));
      return `<span style="display:flex" ${label(rung.letters.join(""))}>${cells}</span>`;
    });
    return `<div class="sheet-answer"><p class="sheet-heading"><b>${ladder.number}</b></p>${rungs}</div>`;
  });
  return `<section class="sheet-key"><h${level} class="sheet-title" dir="auto">Answer key: ${escaped(title)}</h${level}>
<p class="sheet-note">${escaped(keyNote)}</p>
<div class="sheet-answers">\n${answers.join("\n")}\n</div></section>`;
}

/** The markup of a sheet in pieces, to put in a page of your own, inside an element of class `sheet`. */
export interface SheetParts {
  css: string;
  header: string;
  /** The class of the element that holds the puzzles. */
  gridClass: string;
  puzzles: string[];
  key: string;
}

/** `level` is that of the sheet's main heading. */
export function sheetParts(file: PuzzleFile, options: SheetOptions = {}, level = 1): SheetParts {
  const sheet = sheetOf(file, options);
  return {
    css: sheetCss(sheet),
    header: headerHtml(sheet, level),
    gridClass: `sheet-grid columns-${columnsOf(sheet)}`,
    puzzles: sheet.ladders.map((ladder) => ladderHtml(ladder, level + 1)),
    key: keyHtml(sheet, 2),
  };
}

/** The sheet and its key as a whole document, which needs no other file. */
export function sheetHtml(file: PuzzleFile, options: SheetOptions = {}): string {
  const { css, header, gridClass, puzzles, key } = sheetParts(file, options);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(sheetOf({ ...file, puzzles: [] }, options).title)}</title>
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
${key}
</main>
</body>
</html>
`;
}
