import type { JSX } from "preact";
import type { PuzzleFile } from "../../src/puzzle/index.js";
import { puzzleFileText, type SheetOptions, sheetHtml } from "../../src/sheet/browser.js";
import { ask } from "../engine/client.js";
import { MOST_SHOWN } from "./preview.js";

function download(extension: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `word-ladders.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function SaveButtons({ file, options }: { file: PuzzleFile; options: SheetOptions }): JSX.Element {
  return (
    <p class="chips">
      {file.puzzles.length > MOST_SHOWN ? (
        `The preview shows the first ${MOST_SHOWN}. To print them all, save the HTML.`
      ) : (
        <button type="button" class="primary" onClick={() => print()}>
          Print
        </button>
      )}
      <button type="button" onClick={() => download("html", "text/html", sheetHtml(file, options))}>
        Save HTML
      </button>
      <button
        type="button"
        onClick={async () => download("csv", "text/csv", await ask("csv", file, options))}
      >
        Save CSV
      </button>
      <button type="button" onClick={() => download("json", "application/json", puzzleFileText(file))}>
        Save puzzle file
      </button>
    </p>
  );
}
