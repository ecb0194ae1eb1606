import { plural } from "../../phrases/index.js";
import { DONE } from "../exit.js";
import { loadDictionary, wordOptions } from "../input/words.js";
import { chosenFormat, isStandardOutput, saveFile } from "../output/save.js";
import { GRAPH_FORMATS, graphText } from "../render/graph.js";
import type { Terminal } from "../terminal.js";
import type { Flags } from "../usage/index.js";

export async function run(_: string[], flags: Flags, terminal: Terminal): Promise<number> {
  const { letters, allow, avoid, output = "-" } = flags;
  const format = chosenFormat(output, flags.as, GRAPH_FORMATS) ?? "dot";
  const dictionary = await loadDictionary(flags, terminal, letters === undefined ? undefined : [letters]);
  const tally = { words: 0, edges: 0 };
  await saveFile(
    output,
    graphText(dictionary.adjacency({ letters, allow, avoid, ...wordOptions(flags) }), format, tally),
    terminal,
  );
  if (!isStandardOutput(output))
    await terminal.note([
      `saved ${plural(tally.words, "word")} and ${plural(tally.edges, "edge")} in ${output}`,
    ]);
  return DONE;
}
