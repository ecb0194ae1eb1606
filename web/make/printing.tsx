import type { JSX } from "preact";
import type { PuzzleFile } from "../../src/puzzle/index.js";
import { type Paper, puzzleFileText, type SheetOptions, sheetHtml } from "../../src/sheet/browser.js";
import { ask } from "../engine/client.js";
import { download } from "../parts/download.js";
import { CheckField, SelectField, TextField } from "../parts/fields.js";
import { progress } from "../state/stores.js";
import { useStore } from "../state/use-store.js";
import { MOST_SHOWN } from "./preview.js";

const set = (more: SheetOptions): void =>
  progress.update((saved) => ({ ...saved, printing: { ...saved.printing, ...more } }));

/** How the sheet is printed, which is remembered, and the ways to take it away. */
export function Printing({
  file,
  onTitle,
}: {
  file: PuzzleFile;
  onTitle: (title: string) => void;
}): JSX.Element {
  const { printing } = useStore(progress);
  return (
    <section class="card" aria-label="The sheet's title, paper and files">
      <div class="fields">
        <TextField label="Title" placeholder="Word Ladders" value={file.title} onChange={onTitle} />
        <SelectField
          label="Paper"
          value={printing.paper ?? "a4"}
          choices={{ a4: "A4", letter: "Letter" }}
          onChange={(paper) => set({ paper: paper as Paper })}
        />
      </div>
      <CheckField
        label="Show the clues"
        checked={printing.clues !== false}
        onChange={(clues) => set({ clues })}
      />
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
          onClick={async () => download("word-ladders.csv", "text/csv", await ask("csv", file, printing))}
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
