import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../src/phrases/index.js";
import { type AnyPuzzle, type AnySet, cluesOf, isKind, type PhonicsChain } from "../../src/puzzle/index.js";
import { type SheetOptions, sheetParts } from "../../src/sheet/browser.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { ClassShow } from "./class-show.js";

export const MOST_SHOWN = 200;

/** What came of replacing one puzzle. */
export interface News {
  index: number;
  text: string;
  failed?: boolean;
}

interface PreviewProps {
  news: News | undefined;
  file: AnySet;
  options: SheetOptions;
  busy: boolean;
  /** Absent for ladders that the teacher wrote herself. */
  onReplace: ((index: number) => void) | undefined;
  onEdit: (change: (file: AnySet) => AnySet) => void;
}

/** A part of the sheet. Its renderer escapes all text, and nothing else may be passed here. */
function Markup({ html }: { html: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

function ClueEditor({
  puzzle,
  onEdit,
}: {
  puzzle: AnyPuzzle;
  onEdit: (rung: number, clue: string) => void;
}): JSX.Element {
  return (
    <>
      {cluesOf(puzzle).map((clue, i) => (
        <TextField
          key={i}
          label={`Clue for ${puzzle.solution[i + 1]}`}
          value={clue ?? ""}
          onChange={(text) => onEdit(i, text)}
        />
      ))}
    </>
  );
}

/** A clue that the teacher wrote is also kept by its word, for any puzzle that takes this one's place. */
function withClue(file: AnySet, index: number, rung: number, clue: string): AnySet {
  const puzzle = file.puzzles[index] as AnyPuzzle;
  const puzzles = file.puzzles.with(index, {
    ...puzzle,
    ...(rung < puzzle.clues.length
      ? { clues: puzzle.clues.with(rung, clue || null) }
      : { endClue: clue || null }),
  });
  const others = Object.entries(file.ownClues ?? {}).filter(([word]) => word !== puzzle.solution[rung + 1]);
  return {
    ...file,
    puzzles,
    ownClues: Object.fromEntries(clue ? [...others, [puzzle.solution[rung + 1], clue]] : others),
  };
}

/** The same markup that is saved and printed, with tools beside each puzzle that printing leaves out. */
export function Preview({ file, options, busy, news, onReplace, onEdit }: PreviewProps): JSX.Element {
  const [editing, setEditing] = useState<number>();
  const [shown, setShown] = useState<PhonicsChain>();
  const chainAt = (i: number): PhonicsChain | undefined => {
    const puzzle = file.puzzles[i];
    return puzzle && isKind(puzzle, "phonics") ? puzzle : undefined;
  };
  const sheet = sheetParts({ ...file, puzzles: file.puzzles.slice(0, MOST_SHOWN) }, options, 2);
  return (
    <>
      {shown && <ClassShow chain={shown} onClose={() => setShown(undefined)} />}
      <section class="sheet preview" aria-label="Preview of the sheet" aria-busy={busy}>
        <style>{sheet.css}</style>
        <Markup html={sheet.header} />
        {file.puzzles.length > MOST_SHOWN && (
          <p class="sheet-note">
            These are the first {MOST_SHOWN} of {plural(file.puzzles.length, "puzzle")}.
          </p>
        )}
        <div class={sheet.gridClass}>
          {sheet.puzzles.map((html, i) => (
            <div key={i}>
              <Markup html={html} />
              <div class="tools">
                {onReplace && (
                  <button
                    type="button"
                    class="small"
                    aria-label={`Replace puzzle ${i + 1}`}
                    onClick={() => onReplace(i)}
                  >
                    <Icon name="again" /> Replace
                  </button>
                )}
                {chainAt(i) ? (
                  <button
                    type="button"
                    class="small"
                    aria-label={`Show the class chain ${i + 1}`}
                    onClick={() => setShown(chainAt(i))}
                  >
                    Show the class
                  </button>
                ) : (
                  <button
                    type="button"
                    class="small"
                    aria-label={`Edit clues of puzzle ${i + 1}`}
                    aria-expanded={editing === i}
                    onClick={() => setEditing(editing === i ? undefined : i)}
                  >
                    <Icon name="pencil" /> Edit clues
                  </button>
                )}
                {news?.index === i && (
                  <p class={news.failed ? "problem" : "aside"} role={news.failed ? "alert" : "status"}>
                    {news.text}
                  </p>
                )}
                {editing === i && (
                  <ClueEditor
                    puzzle={file.puzzles[i] as AnyPuzzle}
                    onEdit={(rung, clue) => onEdit((now) => withClue(now, i, rung, clue))}
                  />
                )}
              </div>
            </div>
          ))}
        </div>
        <Markup html={sheet.rest} />
      </section>
    </>
  );
}
