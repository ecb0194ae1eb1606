// Gathers what a word processor wrote, piece by piece, into paragraphs and the rows of tables.
import { overLimit } from "../../errors/index.js";
import { MAX_CELLS, MAX_DEPTH } from "../../limits.js";
import { type Document, filled, type Row, textOf } from "./document.js";

/** Text that is being written: the body, a text box, or a row of a table, whose `cells` are those already closed. */
interface Frame {
  text: string;
  cells?: string[];
}

export class Flow {
  readonly #rows: Row[] = [];
  readonly #frames: Frame[] = [];
  #frame: Frame = { text: "" };
  #cells = 0;
  /** Whether the last cell was the whole of its row, and one line. */
  #spansAll = false;

  write(text: string): void {
    this.#frame.text += text;
  }

  endParagraph(heading = false): void {
    if (this.#frame.cells) this.write("\n");
    else for (const line of this.#take().split("\n")) this.#add([line], heading);
  }

  /** What is written until `close` stands apart from the text around it. So an inner table gives rows of its own. */
  open(what: "row" | "box"): void {
    if (this.#frames.push(this.#frame) > MAX_DEPTH) throw overLimit("depth");
    this.#frame = { text: "", cells: what === "row" ? [] : undefined };
  }

  /** A cell that spans several columns is followed by empty ones, so that the next keeps its column. */
  endCell(span = 1): void {
    const { cells } = this.#frame;
    if (cells) for (let i = 0; i < span; i++) cells.push(i === 0 ? this.#take().trim() : "");
    else this.endParagraph();
    this.#spansAll = cells?.length === span && !/[\n,]/.test(cells[0] ?? "");
    this.#cells += span;
    if (this.#cells > MAX_CELLS) throw overLimit("cells");
  }

  /** Returns the row that it closed, if it closed one. */
  close(): Row | undefined {
    if (this.#frame.text.trim()) this.endCell();
    const { cells } = this.#frame;
    this.#frame = this.#frames.pop() ?? { text: "" };
    // A table of one column is only a frame around its lines.
    if (cells?.length === 1) for (const line of cells.join("").split("\n")) this.#add([line]);
    else if (cells?.some(Boolean)) return this.#add(cells, this.#spansAll);
    return undefined;
  }

  finish(): Document {
    do this.close();
    while (this.#frames.length > 0 || this.#frame.text);
    const rows = this.#rows;
    const declared = rows.some(({ cells }) => cells.length > 1);
    const table = declared
      ? { format: "tsv" as const, rows: () => rows, declared, paragraphs: true }
      : undefined;
    return { format: "list", text: `${textOf(rows)}\n`, table, encoding: "utf-8" };
  }

  #take(): string {
    const { text } = this.#frame;
    this.#frame.text = "";
    return text;
  }

  #add(given: string[], heading = false): Row {
    const cells = given.map((cell) => cell.replaceAll("\u00ad", "").trim());
    const row = { line: this.#rows.length + 1, cells, heading: heading && filled({ cells }).length > 0 };
    this.#rows.push(row);
    return row;
  }
}
