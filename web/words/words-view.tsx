import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language, ReadOptions } from "../../src/index.js";
import { capitalized, plural } from "../../src/phrases/index.js";
import { useAnswer } from "../engine/client.js";
import { CheckField, FileButton, Options, SelectField, submitting, TextField } from "../parts/fields.js";
import { adoptList, dropList, ownList } from "../state/own-list.js";
import type { OwnList } from "../state/shapes.js";
import { useStore } from "../state/use-store.js";

const LANGUAGES = { "": "No special habits", fr: "French", es: "Spanish", de: "German", tr: "Turkish" };
const ENCODINGS = {
  "": "Work it out",
  "utf-8": "UTF-8",
  "windows-1252": "Western",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
};

function Summary({ list, onDrop }: { list: OwnList; onDrop: () => void }): JSX.Element {
  const how = [
    `Read as ${list.format}`,
    list.encoding,
    list.column && `column ${list.column}`,
    list.clues > 0 && plural(list.clues, "clue"),
  ];
  return (
    <section class="card summary">
      <h2>
        {plural(list.count, "word")} from {list.name}
      </h2>
      <p class="aside">
        {how.filter(Boolean).join(" · ")}.{" "}
        {!list.entries && "It is too large to remember, so choose it again after a reload."}
      </p>
      {list.notes.map((note) => (
        <p key={note} class="banner">
          {capitalized(note)}.
        </p>
      ))}
      <p class="sample" dir="auto">
        {list.sample.join(" · ")}
        {list.count > list.sample.length && " …"}
      </p>
      <p class="chips">
        <a class="button primary" href="#solve">
          Solve with them
        </a>
        <button type="button" onClick={onDrop}>
          Go back to the built-in English
        </button>
      </p>
    </section>
  );
}

export function WordsView(): JSX.Element {
  const list = useStore(ownList);
  const [source, setSource] = useState<{ of: File | string }>();
  const [pasted, setPasted] = useState("");
  const [options, setOptions] = useState<ReadOptions>({});
  const { error, busy } = useAnswer(() => source && adoptList(source.of, options), [source, options]);
  const set = (more: ReadOptions): void => setOptions({ ...options, ...more });
  const take = (of: File | string): void => {
    setOptions((before) => ({ ...before, column: undefined, sheet: undefined }));
    setSource({ of });
  };
  useEffect(() => {
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      allow(event);
      const file = event.dataTransfer?.files[0];
      if (file) take(file);
    };
    const listening = new AbortController();
    addEventListener("dragover", allow, listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <h1>Use your own words</h1>
      <p class="lead">Your game's list, a spelling list, another language. It never leaves this device.</p>
      <form class="card" onSubmit={submitting(() => take(pasted))}>
        <div class="drop">
          <p>Drop a file here: text, CSV, Excel, JSON or a spell checker's .dic</p>
          <FileButton label="Choose a file" primary onFile={take} />
        </div>
        <TextField label="Or paste words" rows={4} value={pasted} onChange={setPasted} />
        <p class="chips">
          <button type="submit">Use these words</button>
        </p>
        <Options summary="How to read it">
          <SelectField
            label="Language"
            choices={LANGUAGES}
            value={options.language}
            onChange={(code) => set({ language: (code || undefined) as Language })}
          />
          <SelectField
            label="Encoding"
            choices={ENCODINGS}
            value={options.encoding}
            onChange={(name) => set({ encoding: name || undefined })}
          />
          <TextField
            label="Column"
            value={options.column?.toString()}
            onChange={(column) => set({ column: column || undefined })}
          />
          <TextField
            label="Sheet"
            value={options.sheet}
            onChange={(sheet) => set({ sheet: sheet || undefined })}
          />
          <div class="wide">
            <CheckField
              label="Ignore accents"
              checked={options.ignoreAccents === true}
              onChange={(ignoreAccents) => set({ ignoreAccents })}
            />
            <CheckField
              label="Skip names"
              checked={options.skipNames === true}
              onChange={(skipNames) => set({ skipNames })}
            />
            <CheckField
              label="Keep lines as they are"
              checked={options.raw === true}
              onChange={(raw) => set({ raw })}
            />
          </div>
        </Options>
      </form>
      <p class={busy ? "aside" : "unseen"} role="status">
        {busy ? "Reading…" : list && `Using ${plural(list.count, "word")}.`}
      </p>
      {error && (
        <div class="problem" role="alert">
          <p>{error.message}</p>
          <p class="chips">
            {error.choices.slice(0, 12).map((column) => (
              <button key={column} type="button" onClick={() => set({ column })}>
                Use column {column}
              </button>
            ))}
          </p>
        </div>
      )}
      {list && (
        <Summary
          list={list}
          onDrop={() => {
            setSource(undefined);
            dropList();
          }}
        />
      )}
    </>
  );
}
