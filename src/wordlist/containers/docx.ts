import type { Zip } from "./unpack.js";
import { readXml } from "./xml.js";

/** A row of a table as one line with tabs, unless a cell holds a list of its own. */
function rowAsText(cells: readonly string[]): string {
  const filled = cells.map((cell) => cell.trim());
  return `${filled.join(filled.some((cell) => cell.includes("\n")) ? "\n" : "\t")}\n`;
}

/** The text of a Word document, a line for each paragraph. A heading ends in a colon, as a label does. */
export function docxText(zip: Zip): string {
  // The body, and then each row of a table that is open, as cells.
  const open: string[][] = [[""]];
  const write = (text: string): void => {
    const cells = open.at(-1) ?? [];
    cells.push((cells.pop() ?? "") + text);
  };
  let [heading, inProperties, repeated] = [false, false, 0];
  readXml(zip, "word/document.xml", {
    open(name, attribute) {
      // A text box stands twice, the second time for older programs.
      if (name === "Fallback") repeated++;
      else if (name === "pPr") inProperties = true;
      else if (name === "pStyle")
        heading = /^(heading|title|subtitle|titre|t.?tulo|.?berschrift)/i.test(attribute("val") ?? "");
      else if (name === "tr") open.push([]);
      else if (name === "tc") open.at(-1)?.push("");
      else if (name === "tab" && !inProperties) write("\t");
      else if (name === "br" || name === "cr") write("\n");
      else if (name === "noBreakHyphen") write("-");
    },
    text: (text, inside) => {
      if (inside === "t" && repeated === 0) write(text);
    },
    close(name) {
      if (name === "Fallback") repeated--;
      else if (name === "pPr") inProperties = false;
      else if (name === "tr" && open.length > 1) write(rowAsText(open.pop() ?? []));
      else if (name === "p") {
        write(heading ? ":\n" : "\n");
        heading = false;
      }
    },
  });
  return open.flat().join("\n");
}
