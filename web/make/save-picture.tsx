import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalized } from "../../src/phrases/index.js";
import type { AnyPuzzle } from "../../src/puzzle/index.js";
import { type Key, sheetSvgs } from "../../src/sheet/browser.js";
import { NOT_LOADED, notLoaded } from "../engine/messages.js";
import { download } from "../parts/download.js";
import { Alert } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { ONCE } from "../parts/slips.js";
import { blockNamed } from "../state/blocks.js";
import { inflated } from "../state/bytes.js";
import type { Document } from "./document.js";

async function fontNamed(face: string): Promise<Uint8Array> {
  const block = await blockNamed(`fonts/${face}`);
  if (!block) throw new Error("A page that was saved for playing cannot draw pictures. Use the whole page.");
  return new Uint8Array(await new Response(inflated(block)).arrayBuffer().catch(notLoaded));
}

/** Saves one puzzle as a picture, or its answer. */
export function SavePicture({
  sheet: { file, printing },
  puzzle,
  number,
}: {
  sheet: Document;
  puzzle: AnyPuzzle;
  number: number;
}): JSX.Element {
  const [trouble, setTrouble] = useState<string>();
  async function save(key: Key): Promise<void> {
    try {
      const [svg = ""] = await sheetSvgs({ ...file, puzzles: [puzzle] }, { ...printing, key }, fontNamed);
      download(`word-ladder-${number}${key === "only" ? "-answer" : ""}.svg`, "image/svg+xml", svg);
      setTrouble(undefined);
    } catch (error) {
      // Each browser has its own words for code that it could not fetch, but all speak of a module.
      const { name, message } = error as Error;
      setTrouble(name === "TypeError" && message.includes("module") ? NOT_LOADED : capitalized(message));
    }
  }
  const button = (key: Key, text: string): JSX.Element => (
    <button
      {...ONCE}
      type="button"
      class="small"
      aria-label={`${text} of puzzle ${number}`}
      onClick={() => save(key)}
    >
      <Icon name="save" /> {text}
    </button>
  );
  return (
    <>
      {button("without", "Save picture")}
      {button("only", "Save answer")}
      <Alert text={trouble} />
    </>
  );
}
