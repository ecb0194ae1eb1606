import type { JSX } from "preact";
import { phrasesOf, wordedIn } from "../../src/languages/index.js";
import { isKind } from "../../src/puzzle/index.js";
import {
  type Key,
  type Paper,
  puzzleFileText,
  type SheetOptions,
  SUPPORTS,
  sheetCsv,
  sheetHtml,
} from "../../src/sheet/browser.js";
import { LANGUAGE_CODES } from "../../src/spelling/index.js";
import { download } from "../parts/download.js";
import { CheckField, Options, SelectField, TextField } from "../parts/fields.js";
import { rememberPrinting, saveSheet } from "../state/sheets.js";
import { type Document, editFile, latestOf } from "./document.js";
import { MOST_SHOWN } from "./preview.js";

const SUPPORT_NAMES = {
  bank: "A word bank",
  marks: "A mark on the box that changes",
  prompts: "A prompt in words",
  letters: "Some letters filled in",
  list: "The spelling list, at the top",
};
const SHEET_LANGUAGES = {
  "": "As the puzzles",
  ...Object.fromEntries(LANGUAGE_CODES.map((code) => [wordedIn(code), phrasesOf(code).ownName])),
};

/** How the sheet is printed, which new sheets then start from, and the ways to take it away. */
export function Printing({ sheet }: { sheet: Document }): JSX.Element {
  const { file, printing } = sheet;
  const set = (more: SheetOptions): void => {
    const latest = latestOf(sheet);
    saveSheet({ ...latest, printing: { ...latest.printing, ...more } });
    // A new sheet always starts whole.
    if (!more.key) rememberPrinting(more);
  };
  const { support = [] } = printing;
  const isPhonics =
    file.puzzles.some((puzzle) => isKind(puzzle, "phonics")) || file.exercise?.some(({ choices }) => choices);
  const tick = (option: "large" | "hideLevel" | "pictures", label: string): JSX.Element => (
    <CheckField label={label} checked={printing[option] === true} onChange={(on) => set({ [option]: on })} />
  );
  return (
    <section class="card" aria-label="The sheet's title, paper and files">
      <div class="fields">
        <TextField
          label="Title"
          placeholder={phrasesOf(file.language).title}
          value={file.title}
          onChange={(title) => editFile(sheet, (now) => ({ ...now, title }))}
        />
        <SelectField
          label="Paper"
          value={printing.paper ?? "a4"}
          choices={{ a4: "A4", letter: "Letter" }}
          onChange={(paper) => set({ paper: paper as Paper })}
        />
        <SelectField
          label="Pages"
          value={printing.key ?? "with"}
          choices={{ with: "With the key", without: "Puzzles only", only: "Key only" }}
          onChange={(key) => set({ key: key as Key })}
        />
      </div>
      {isPhonics ? (
        tick("pictures", "Pictures as clues")
      ) : (
        <CheckField
          label="Show the clues"
          checked={printing.clues !== false}
          onChange={(clues) => set({ clues })}
        />
      )}
      <Options summary="Support and layout">
        <fieldset class="wide">
          <legend>Support</legend>
          {SUPPORTS.filter((each) => each !== "list" || file.included).map((each) => (
            <CheckField
              key={each}
              label={SUPPORT_NAMES[each]}
              checked={support.includes(each)}
              onChange={(on) =>
                set({ support: SUPPORTS.filter((other) => (other === each ? on : support.includes(other))) })
              }
            />
          ))}
        </fieldset>
        <div class="wide">
          {tick("large", "Large: one ladder on each page")}
          {tick("hideLevel", "Keep the level off the pupil's page")}
          <SelectField
            label="The sheet's own words"
            value={printing.language}
            choices={SHEET_LANGUAGES}
            onChange={(language) => set({ language: language || undefined })}
          />
        </div>
        <TextField
          label="Your own instructions"
          rows={2}
          value={file.instructions}
          onChange={(text) => editFile(sheet, (now) => ({ ...now, instructions: text || undefined }))}
        />
      </Options>
      <p class="chips">
        {file.puzzles.length > MOST_SHOWN ? (
          `The preview shows the first ${MOST_SHOWN}. To print them all, save the HTML.`
        ) : (
          <button type="button" class="primary" onClick={() => print()}>
            Print
          </button>
        )}
        <button
          type="button"
          onClick={() => download("word-ladders.html", "text/html", sheetHtml(file, printing))}
        >
          Save HTML
        </button>
        <button
          type="button"
          onClick={() => download("word-ladders.csv", "text/csv", sheetCsv(file, printing))}
        >
          Save CSV
        </button>
        <button
          type="button"
          onClick={() => download("word-ladders.json", "application/json", puzzleFileText(file))}
        >
          Save puzzle file
        </button>
      </p>
    </section>
  );
}
