import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { caveatsInWords, plural } from "../../src/phrases/index.js";
import type { Puzzle, PuzzleFile } from "../../src/puzzle/index.js";
import type { Paper } from "../../src/sheet/browser.js";
import { ask, useAnswer } from "../engine/client.js";
import { surfaceOf } from "../engine/surface.js";
import { CheckField, SelectField, TextField } from "../parts/fields.js";
import { formatFragment, type Route } from "../state/fragment.js";
import { navigate } from "../state/navigation.js";
import { ownList } from "../state/own-list.js";
import { sheetDraft } from "../state/stores.js";
import { useStore } from "../state/use-store.js";
import { MakeForm } from "./make-form.js";
import { Preview } from "./preview.js";
import { makeSet, replacementFor } from "./request.js";
import { SaveButtons } from "./save-buttons.js";

const EDITED = " (edited)";
const BARE: Route = { view: "make", words: [], options: {} };

export function MakeView({ route }: { route: Route }): JSX.Element {
  const list = useStore(ownList);
  const fragment = formatFragment(route);
  const [edited, setEdited] = useState<{ of: PuzzleFile; file: PuzzleFile }>();
  const [opened, setOpened] = useState(0);
  const [news, setNews] = useState<string | Error>();
  const [clues, setClues] = useState(true);
  const [paper, setPaper] = useState<Paper>("a4");
  const disliked = useRef<Puzzle[]>([]);

  // A set that was edited or opened is saved, and comes back with its fragment, or with none.
  const { value, error, busy } = useAnswer(() => {
    setNews(undefined);
    const draft = sheetDraft.value;
    const isDraft = draft.file && [draft.fragment, formatFragment(BARE)].includes(fragment);
    return isDraft
      ? ask("checkPuzzles", draft.file).catch(() => makeSet(route.options))
      : makeSet(route.options);
  }, [fragment, list, opened]);
  const file = edited && edited.of === value ? edited.file : value;
  const latest = useRef(file);
  latest.current = file;

  const edit = (change: (file: PuzzleFile) => PuzzleFile): void => {
    if (!value || !latest.current) return;
    latest.current = change(latest.current);
    setEdited({ of: value, file: latest.current });
    sheetDraft.update(() => ({ fragment, file: latest.current }));
  };
  const replace = async (index: number): Promise<void> => {
    const old = file?.puzzles[index];
    if (!old) return;
    disliked.current.push(old);
    const fresh = await replacementFor(old, [...file.puzzles, ...disliked.current], route.options);
    // The seed alone no longer makes this set, and the key should not say that it does.
    edit(({ seed, puzzles, ...rest }) => ({
      ...rest,
      seed: seed.endsWith(EDITED) ? seed : seed + EDITED,
      puzzles: puzzles.map((each) => (each.start === old.start && each.end === old.end ? fresh : each)),
    }));
    setNews(`Puzzle ${index + 1} is now ${fresh.start} to ${fresh.end}.`);
  };
  const open = async (chosen: File): Promise<void> => {
    const read = await ask("openPuzzles", chosen);
    sheetDraft.update(() => ({ fragment: formatFragment(BARE), file: read }));
    navigate(BARE);
    setOpened(opened + 1);
  };
  const problem = news instanceof Error ? news : error;

  return (
    <>
      <div class="settings">
        <h1>Make a worksheet</h1>
        <p class="lead">Everyday words, a clue for each rung, and a key.</p>
        <MakeForm route={route} onOpen={(chosen) => open(chosen).catch(setNews)} />
        {problem && (
          <p class="problem" role="alert">
            {problem.message}
          </p>
        )}
        <p class="aside" role="status">
          {typeof news === "string"
            ? news
            : file &&
              [
                `${plural(file.puzzles.length, "puzzle")} on the sheet.`,
                ...caveatsInWords(file, surfaceOf("make")),
              ].join(" ")}
        </p>
        {file && (
          <section class="card" aria-label="The sheet's title, paper and files">
            <div class="fields">
              <TextField
                label="Title"
                placeholder="Word Ladders"
                value={file.title}
                onChange={(title) => edit((set) => ({ ...set, title }))}
              />
              <SelectField
                label="Paper"
                value={paper}
                choices={{ a4: "A4", letter: "Letter" }}
                onChange={(size) => setPaper(size as Paper)}
              />
            </div>
            <CheckField label="Show the clues" checked={clues} onChange={setClues} />
            <SaveButtons file={file} options={{ clues, paper }} />
          </section>
        )}
      </div>
      {file && (
        <Preview
          file={file}
          options={{ clues, paper }}
          busy={busy}
          onReplace={(index) => replace(index).catch(setNews)}
          onEdit={(index, puzzle) => edit((set) => ({ ...set, puzzles: set.puzzles.with(index, puzzle) }))}
        />
      )}
    </>
  );
}
