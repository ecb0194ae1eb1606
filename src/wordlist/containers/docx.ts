import type { Document } from "./document.js";
import { Flow } from "./flow.js";
import { readXml } from "./xml.js";
import type { Zip } from "./zip.js";

/** Elements whose text is not shown: a text box repeated for older programs, tracked changes, and phonetic guides. */
const UNSEEN = /^(?:Fallback|del|moveFrom|rt|pPrChange|rPrChange|tcPrChange|tabs)$/;
const HEADING_STYLE = /^(?:heading|title|subtitle|titre|t.?tulo|.?berschrift)/i;
const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Word allows no more. */
const MOST_COLUMNS = 63;

export async function readDocx(zip: Zip, path: string): Promise<Document> {
  const flow = new Flow();
  // Of each cell and paragraph that is open. A table or a text box may stand inside either.
  const spans: number[] = [];
  const headings: boolean[] = [];
  let [unseen, hidden] = [0, false];
  await readXml(zip, path, {
    open(name, attribute) {
      const columns = (): number => Math.min(MOST_COLUMNS, Number(attribute("val")) || 0);
      if (unseen > 0 || UNSEEN.test(name)) unseen++;
      else if (name === "p") headings.push(false);
      else if (name === "pStyle") headings.splice(-1, 1, HEADING_STYLE.test(attribute("val") ?? ""));
      else if (name === "r") hidden = false;
      else if (name === "vanish") hidden = !/^(?:0|false|off)$/.test(attribute("val") ?? "");
      else if (name === "txbxContent") flow.open("box");
      else if (name === "tr") flow.open("row");
      else if (name === "gridBefore") flow.endCell(columns());
      else if (name === "tc") spans.push(1);
      else if (name === "gridSpan") spans.splice(-1, 1, Math.max(1, columns()));
      else if (!hidden) flow.write(CHARACTERS.get(name) ?? "");
    },
    text(text, inside) {
      if (inside === "t" && unseen === 0 && !hidden) flow.write(text);
    },
    close(name) {
      if (unseen > 0) unseen--;
      else if (name === "p") flow.endParagraph(headings.pop());
      else if (name === "tc") flow.endCell(spans.pop());
      else if (name === "tr" || name === "txbxContent") flow.close();
    },
  });
  return flow.finish();
}
