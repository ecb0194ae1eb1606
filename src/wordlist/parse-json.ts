import { overLimit } from "../errors/arguments.js";
import { MAX_CELLS, MAX_DEPTH, MAX_WORDS } from "../limits.js";

/** Refuses JSON that is too deep or too large, before a parser builds any of it. */
export function checkJsonSize(text: string): void {
  const items = new Int32Array(MAX_DEPTH + 1);
  let depth = 0;
  let total = 0;
  for (let at = 0, inString = false; at < text.length; at++) {
    const char = text[at];
    if (inString) {
      if (char === "\\") at++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === "[" || char === "{") {
      if (++depth > MAX_DEPTH) throw overLimit("depth");
      if (++total > MAX_CELLS) throw overLimit("cells");
      items[depth] = 1;
    } else if (char === "]" || char === "}") depth = Math.max(0, depth - 1);
    else if (char === ",") {
      items[depth] = (items[depth] ?? 0) + 1;
      if ((items[depth] ?? 0) > MAX_WORDS) throw overLimit("words");
      if (++total > MAX_CELLS) throw overLimit("cells");
    }
  }
}

/** The value of a JSON text, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
