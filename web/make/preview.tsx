import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Puzzle, PuzzleFile } from "../../src/puzzle/index.js";
import { type SheetOptions, sheetParts } from "../../src/sheet/browser.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";

export const MOST_SHOWN = 200;

interface PreviewProps {
  file: PuzzleFile;
  options: SheetOptions;
  busy: boolean;
  onReplace: (index: number) => void;
  onEdit: (index: number, puzzle: Puzzle) => void;
}

/** A part of the sheet. Its renderer escapes all text, and nothing else may be passed here. */
function Markup({ html }: { html: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

function ClueEditor({ puzzle, onEdit }: { puzzle: Puzzle; onEdit: (puzzle: Puzzle) => void }): JSX.Element {
  return (
    <>
      {puzzle.clues.map((clue, i) => (
        <TextField
          key={i}
          label={`Clue for ${puzzle.solution[i + 1]}`}
          value={clue ?? ""}
          onChange={(text) => onEdit({ ...puzzle, clues: puzzle.clues.with(i, text || null) })}
        />
      ))}
    </>
  );
}

/** The same markup that is saved and printed, with tools beside each puzzle that printing leaves out. */
export function Preview({ file, options, busy, onReplace, onEdit }: PreviewProps): JSX.Element {
  const [editing, setEditing] = useState<number>();
  const sheet = sheetParts({ ...file, puzzles: file.puzzles.slice(0, MOST_SHOWN) }, options, 2);
  return (
    <section class="sheet preview" aria-label="Preview of the sheet" aria-busy={busy}>
      <style>{sheet.css}</style>
      <Markup html={sheet.header} />
      <div class={sheet.gridClass}>
        {sheet.puzzles.map((html, i) => (
          <div key={i}>
            <Markup html={html} />
            <div class="tools">
              <button
                type="button"
                class="small"
                aria-label={`Replace puzzle ${i + 1}`}
                onClick={() => onReplace(i)}
              >
                <Icon name="again" /> Replace
              </button>
              <button
                type="button"
                class="small"
                aria-label={`Edit clues of puzzle ${i + 1}`}
                aria-expanded={editing === i}
                onClick={() => setEditing(editing === i ? undefined : i)}
              >
                <Icon name="pencil" /> Edit clues
              </button>
              {editing === i && (
                <ClueEditor puzzle={file.puzzles[i] as Puzzle} onEdit={(puzzle) => onEdit(i, puzzle)} />
              )}
            </div>
          </div>
        ))}
      </div>
      <Markup html={sheet.key} />
    </section>
  );
}
