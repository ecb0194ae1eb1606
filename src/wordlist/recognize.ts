// Tells the shape of a text from its name and its first lines.

import { DELIMITERS, share } from "./containers/lines.js";
import { hasArticle } from "./readings/items.js";
import { shapeOfText } from "./readings/list.js";
import { endOfTitle } from "./readings/title.js";

export const FORMATS = ["list", "csv", "tsv", "xlsx", "json", "source", "hunspell", "graphbase"] as const;

/** A shape of word list. `list` is any words on lines; `json` includes JSON Lines. */
export type Format = (typeof FORMATS)[number];

/** The file's extension, in lower case and looking past `.gz`. */
export function extensionOf(name: string): string {
  return /\.(\w+)(?:\.gz)?$/i.exec(name.replace(/\.gz$/i, ""))?.[1]?.toLowerCase() ?? "";
}

/** The character that divides most lines into cells, if one does. */
export function delimiterOf(sample: readonly string[]): string | undefined {
  const declared = /^"?sep=([\t;,|])/.exec(sample[0] ?? "")?.[1];
  if (declared) return declared;
  const bare = sample.map((line) => line.replace(/"[^"]*"/g, "x"));
  const scores = DELIMITERS.map((delimiter) => share(bare, (line) => line.includes(delimiter)));
  const best = Math.max(...scores);
  // Commas also turn up inside cells, in definitions and decimals, so the others win a near tie.
  return DELIMITERS.find((_, i) => best > 0 && (scores[i] ?? 0) >= 0.75 * best);
}

export function recognize(text: string, sample: readonly string[], extension: string): Format {
  const [first = "", ...rest] = sample;
  if (/^(js|mjs|cjs|jsx|ts|tsx|py)$/.test(extension)) return "source";
  if (
    /^(?:\[\s*(?:["'[{\]]|\d+\s*,|$)|\{\s*(?:["'}]|$))/.test(first) ||
    (/^(json|jsonl|ndjson)$/.test(extension) && /^[[{"]/.test(first))
  ) {
    return "json";
  }
  if (
    sample
      .slice(0, 50)
      .some((line) =>
        /(?:=|^export default)\s*(?:[\w. ]{1,20}\()?[[({]\s*(?:u?["'`]|$|\/\/|#)|^(?:(?:export )?(?:const|let|var) )?\w+ = ["'`](?:$|""|.*(?:\.split\(|;$))/.test(
          line,
        ),
      )
  ) {
    return "source";
  }
  if (
    first.startsWith("*") &&
    share(
      sample.filter((line) => line[0] !== "*"),
      (line) => /^[a-z]{5}(?:[*+ ][\d,]*)?$/.test(line),
    ) > 0.9
  ) {
    return "graphbase";
  }
  if (/^\d+$/.test(first) && (extension === "dic" || rest.some((line) => /^[^\s/]+\/\S/.test(line))))
    return "hunspell";

  const delimiter = delimiterOf(sample);
  const table = delimiter === "\t" ? "tsv" : "csv";
  // In "bold - brave, daring", "Week 3: rain, boat" and "der Hund, -e", the comma divides no columns.
  const { shape, sample: lines } = shapeOfText(text.slice(endOfTitle(text)));
  const hasMore = shape === "defined" || shape === "headed" || shape === "labelled";
  const declared = extension === "csv" || extension === "tsv";
  if (delimiter !== "\t" && delimiter !== "|") {
    if (hasMore && (!declared || share(lines, (line) => /^[^\s:]+[,;]/.test(line)) < 0.5)) return "list";
    if (!declared && delimiter === "," && share(lines, (line) => hasArticle(line.split(",")[0] ?? "")) > 0.5)
      return "list";
  } else if (shape === "labelled") return "list";
  if (declared) return table;
  const divided = delimiter && share(sample, (line) => line.slice(0, -1).includes(delimiter)) >= 0.5;
  return divided && sample.length > 1 ? table : "list";
}
