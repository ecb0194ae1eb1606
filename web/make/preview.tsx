import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../src/phrases/index.js";
import { type AnyPuzzle, isKind, type PhonicsChain } from "../../src/puzzle/index.js";
import { sheetParts } from "../../src/sheet/browser.js";
import { Icon } from "../parts/icon.js";
import { ONCE } from "../parts/slips.js";
import { ClassShow } from "./class-show.js";
import { type Document, editFile, linkOf } from "./document.js";
import { ExerciseEditor, PuzzleEditor } from "./editors.js";
import { type Replaced, replace } from "./replace.js";
import { SavePicture } from "./save-picture.js";

export const MOST_SHOWN = 200;

/** What came of replacing one puzzle. */
type News = Pick<Replaced, "index" | "text"> & Partial<Replaced>;

/** A part of the sheet. Its renderer escapes all text, and nothing else may be passed here. */
function Markup({ html }: { html: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

/** The same markup that is saved and printed, with tools beside each puzzle that printing leaves out. */
export function Preview({ sheet, stale }: { sheet: Document; stale: boolean }): JSX.Element {
  const { file, printing } = sheet;
  const [editing, setEditing] = useState<number | "exercise">();
  const [shown, setShown] = useState<PhonicsChain>();
  const [news, setNews] = useState<News[]>([]);
  const parts = sheetParts({ ...file, puzzles: file.puzzles.slice(0, MOST_SHOWN) }, printing, 2);
  const isHerOwn = Boolean(linkOf(sheet).ladder ?? file.asked?.ladders);
  // Where a puzzle became several, or none, what was said of the others is beside the wrong ones.
  const tell = (item: News): void =>
    setNews((all) => [
      item,
      ...(item.before?.puzzles.length === item.after?.puzzles.length
        ? all.filter(({ index }) => index !== item.index)
        : []),
    ]);

  const editButton = (part: number | "exercise", name: string): JSX.Element => (
    <button
      type="button"
      class="small"
      aria-label={`Edit clues of ${name}`}
      aria-expanded={editing === part}
      onClick={() => setEditing(editing === part ? undefined : part)}
    >
      <Icon name="pencil" /> Edit clues
    </button>
  );
  const newsLine = ({ text, before, after }: News): JSX.Element => (
    <p class={after ? "aside" : "problem"} role={after ? "status" : "alert"}>
      {text}{" "}
      {before && JSON.stringify(after) === JSON.stringify(file) && (
        <button
          {...ONCE}
          type="button"
          class="small"
          onClick={() => {
            editFile(sheet, () => before);
            setNews([]);
          }}
        >
          <Icon name="undo" /> Undo
        </button>
      )}
    </p>
  );
  const tools = (puzzle: AnyPuzzle, i: number): JSX.Element => (
    <div class="tools">
      {!isHerOwn && (
        <button
          {...ONCE}
          type="button"
          class="small"
          aria-label={`Replace puzzle ${i + 1}`}
          onClick={() =>
            replace(sheet, puzzle).then(
              (replaced) => replaced && tell(replaced),
              ({ message: text }: Error) => tell({ index: i, text }),
            )
          }
        >
          <Icon name="again" /> Replace
        </button>
      )}
      {isKind(puzzle, "phonics") && (
        <button
          type="button"
          class="small"
          aria-label={`Show the class chain ${i + 1}`}
          onClick={() => setShown(puzzle)}
        >
          Show the class
        </button>
      )}
      {editButton(i, `puzzle ${i + 1}`)}
      <SavePicture sheet={sheet} puzzle={puzzle} number={i + 1} />
      {news.filter(({ index }) => index === i).map(newsLine)}
      {editing === i && <PuzzleEditor sheet={sheet} puzzle={puzzle} />}
    </div>
  );
  return (
    <>
      {shown && <ClassShow chain={shown} onClose={() => setShown(undefined)} />}
      <section class="sheet preview" aria-label="Preview of the sheet" aria-busy={stale} inert={stale}>
        <style>{parts.css}</style>
        <Markup html={parts.header} />
        {file.puzzles.length > MOST_SHOWN && (
          <p class="sheet-note">
            These are the first {MOST_SHOWN} of {plural(file.puzzles.length, "puzzle")}.
          </p>
        )}
        <div class={parts.gridClass}>
          {parts.puzzles.map((html, i) => (
            <div key={i}>
              <Markup html={html} />
              {tools(file.puzzles[i] as AnyPuzzle, i)}
            </div>
          ))}
        </div>
        {file.exercise && printing.key !== "only" && (
          <div class="tools">
            {news.filter(({ index }) => index >= file.puzzles.length).map(newsLine)}
            <p>For the words below:</p>
            {editButton("exercise", "the exercise")}
            {editing === "exercise" && <ExerciseEditor sheet={sheet} />}
          </div>
        )}
        <Markup html={parts.rest} />
      </section>
    </>
  );
}
