import { readersFont } from "../../generated/sheet-assets.js";
import type { Sheet } from "./model.js";

/** The font for new readers, with its licence, as rules that need no other file. */
const readersCss = ({ family, woff2, notice } = readersFont): string => `/* ${notice} */
@font-face { font-family: ${family}; src: url(data:font/woff2;base64,${woff2}); }
.sheet :is(i, .sheet-clue, .sheet-bank, .sheet-note) { font-family: ${family}, sans-serif; }
.sheet.sheet i { font-weight: 400; }`;

/** In millimetres: the largest box at which two rows of usual chains fit under the title. */
const CHAIN_BOX = { a4: 10.2, letter: 9.2 };

/**
 * Every rule is under `.sheet`, so that it can share a document. Nothing relies on colour, or on a grey that a copier loses.
 * A long first ladder may run on to the next page, rather than leave the title alone on its own.
 */
export function sheetCss({ paper, early, notice, key }: Sheet): string {
  return `@page { size: ${paper}; margin: 14mm; }
${early ? readersCss() : ""}${notice && `\n/* ${notice} */`}
.sheet { color: #111; background: #fff; font: 10.5pt/1.2 "Source Sans 3", "Segoe UI", system-ui, sans-serif;
  overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.sheet * { box-sizing: border-box; margin: 0; padding: 0; }
.sheet .sheet-title { font-size: 24pt; font-weight: 700; color: #16395a; }
.sheet .sheet-lines { display: flex; flex-wrap: wrap; gap: 0 2em; margin-bottom: 1.2em; padding-top: .6em; }
.sheet .sheet-lines span { flex: 1; display: flex; gap: .5em; white-space: nowrap; }
.sheet .sheet-lines span:first-child { flex: 2; }
.sheet .sheet-lines span::after, .sheet .sheet-exercise li:not(:has(i))::after { content: ""; flex: 1; border-bottom: 1px solid #333; }
.sheet .sheet-note { margin: .4em 0 1.4em; }
.sheet :is(.sheet-lines, .sheet-title, .sheet-note, .sheet-heading) { break-after: avoid; }
.sheet .sheet-grid { display: grid; gap: 1.8em 1.6em; --most: ${early ? 12 : 9}mm; --across: ${early ? 56 : 46}mm; --down: 150mm;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 82mm), 1fr)); }
.sheet .sheet-grid:not(.large) > :has(.whole) { grid-column: 1 / -1; --across: 100mm; }
.sheet .sheet-grid.narrow { grid-template-columns: repeat(auto-fill, minmax(min(100%, 54mm), 1fr)); --across: 46mm; }
${early ? `.sheet .sheet-grid:not(.large) ol:has(li:nth-child(7)) { --most: ${CHAIN_BOX[paper]}mm; }` : ""}
.sheet .sheet-grid.tight { gap: .8em 1.2em; }
.sheet .sheet-grid.tight > :has(.whole) { --most: 6.2mm; --clue: 9pt; }
.sheet .sheet-grid.tight > :has(.bare:not(.whole)) { --most: 7mm; --across: 40mm; --clue: 9pt; }
.sheet .sheet-grid.tight .bare { float: left; gap: 0; margin: .1em .3em 0 0; }
.sheet .sheet-grid.tight .bare + ol { display: flow-root; }
.sheet .sheet-grid.tight .whole ~ ol .sheet-clue b { display: inline; }
.sheet .sheet-grid.large { display: block; --most: 24mm; --across: 115mm; --down: 150mm; --clue: 15pt; }
.sheet .sheet-grid.large > * + * { break-before: page; margin-top: 2em; }
.sheet .sheet-grid > *, .sheet .sheet-answer, .sheet .sheet-exercise li { break-inside: avoid; min-width: 0; }
.sheet .sheet-grid:not(.large) > :nth-child(-n + 2):has(li:nth-child(13)) { break-inside: auto; }
.sheet .sheet-grid li { break-inside: avoid; }
.sheet .sheet-heading { display: flex; flex-wrap: wrap; align-items: center; gap: .5em; font-size: 12pt; margin-bottom: .4em; }
.sheet .sheet-heading b { min-width: 1.6em; padding: 0 .3em; border-radius: 1em; line-height: 1.6; text-align: center;
  color: #fff; background: #16395a; font-size: 10pt; }
.sheet .sheet-heading small { font-size: 9pt; font-weight: 400; color: #333; }
.sheet ol { list-style: none; --box: min(var(--most), 44vw / var(--letters), var(--across) / var(--letters), var(--down) / var(--rungs)); }
.sheet li { display: flex; gap: .7em; align-items: center; }
.sheet .sheet-rung { flex: none; align-self: stretch; display: flex; justify-content: center; align-items: center; position: relative;
  width: calc(var(--box) * var(--letters) + 6mm); padding: calc(var(--box) / ${early ? 6 : 9}) 0; border: solid #16395a; border-width: 0 1mm; }
.sheet .sheet-rung::before { content: ""; position: absolute; inset: calc(50% - .5mm) 0; background: #16395a; }
.sheet i { position: relative; flex: none; display: grid; place-items: center; width: var(--box); height: var(--box); margin-right: -1px;
  border: 1px solid #111; background: #fff; font-style: normal; font-weight: 700; font-size: calc(var(--box) * .62); line-height: 1; white-space: nowrap; }
.sheet i.wide { font-size: calc(var(--box) * .5); }
.sheet i.double { width: calc(2 * var(--box) - 1px); }
.sheet i.goes { border-bottom-width: 1.1mm; }
.sheet i.gap { margin-inline-start: calc(var(--box) / 3); }
.sheet i.given { background: #ececec; }
.sheet i.marked::before { content: ""; position: absolute; top: 7%; left: 7%; width: 20%; height: 20%; border-radius: 50%; background: #111; }
.sheet i.tail { border-style: dashed; }
.sheet i.tail::after { content: ""; position: absolute; top: 86%; right: 50%; width: 205%; height: 42%; z-index: 1;
  border: solid #111; border-width: 0 1.5px 1.5px; border-radius: 0 0 50% 50% / 0 0 100% 100%; }
.sheet li svg { flex: none; width: calc(var(--box) * 1.15); height: calc(var(--box) * 1.15); fill: #111; }
.sheet .sheet-clue { padding: .2em 0; font-size: min(var(--clue, 10pt), 75mm / var(--rungs)); }
.sheet .sheet-clue b { display: block; }
.sheet .sheet-bank { margin-top: .6em; padding: .3em .6em; border: 1px dashed #111; border-radius: .4em; font-size: var(--clue, 11pt); word-spacing: .5em; }
.sheet .sheet-bank b { font-size: .8em; word-spacing: 0; }
.sheet .sheet-note + .sheet-bank { margin: -.6em 0 1em; }
.sheet .sheet-exercise { margin-top: 1.8em; --most: 8mm; }
.sheet .sheet-exercise li { align-items: end; min-height: calc(var(--most) + 2mm); padding-top: 1mm; font-size: 11pt; }
.sheet .sheet-exercise li:has(i) { align-items: center; }
.sheet .sheet-exercise li > :first-child { flex: 0 1 48%; }
.sheet .sheet-exercise.tight { margin-top: .8em; --most: 6.2mm; }
.sheet .sheet-exercise.tight li { font-size: 9.5pt; }
.sheet .sheet-exercise:is(.large, .sort) { --most: 11mm; }
.sheet .sheet-exercise.large li { font-size: 15pt; }
.sheet .sheet-exercise.sort ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 82mm), 1fr)); gap: 4mm; --box: var(--most); }
.sheet .sheet-exercise.sort li > :first-child { flex: 0 0 1.6em; }
.sheet .sheet-boxes { display: flex; flex: none; --box: min(var(--most), 44vw / var(--letters), 82mm / var(--letters)); }
.sheet .sort .sheet-boxes { --box: min(var(--most), 60mm / var(--letters)); }
${key === "only" ? "" : ".sheet .sheet-key { break-before: page; margin-top: 3em; }"}
.sheet .sheet-answers { display: flex; flex-wrap: wrap; gap: 1.4em 2.2em; margin-bottom: 1.4em; }
.sheet .sheet-answer li { justify-content: center; padding: .1em .8em; margin-bottom: -1px; border: 1px solid #555; font-size: min(13pt, 120mm / var(--rungs)); }
.sheet .sheet-answer.script { flex: 1 1 80mm; }
.sheet .sheet-answer.script li { justify-content: space-between; }
.sheet .sheet-answer.script li small { flex: 1; font-size: 8.5pt; line-height: 1.15; }
.sheet em { font-style: normal; font-weight: 700; text-decoration: underline; text-underline-offset: .15em; }
@media print { .sheet .sheet-key, .sheet .sheet-grid.large > * + * { margin-top: 0; } }`;
}
