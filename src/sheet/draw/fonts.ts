// Measures text before any pen draws it, and gives the outlines of its letters.
import { create, type Font, type GlyphRun, registerFormat } from "fontkit/core";
import { TTFFont } from "fontkit/formats/TTFFont";
import { remembered } from "../../dictionary/index.js";
import { printingError } from "../../errors/index.js";
import { type Face, rounded, type Type } from "./pen.js";

type FontFiles = Readonly<Record<Face, Uint8Array>>;

export const UNJOINED = { liga: false };

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** A PDF kerns each word with the space after it, and no further. */
const wordsOf = (text: string): string[] => text.split(/(?<= )/);

/** More than any page holds. */
const LONGEST_TEXT = 10_000;

function checkLength(text: string): void {
  if (text.length > LONGEST_TEXT)
    throw printingError({ kind: "text-too-long", start: text.slice(0, 50), most: LONGEST_TEXT });
}

export class Fonts {
  readonly #lacking = new Set<string>();
  readonly #font: (face: Face) => Font;
  readonly #runs = remembered((face: Face) => remembered((word: string) => this.#font(face).layout(word)));

  constructor(readonly files: FontFiles) {
    // The other formats would double the size of fontkit in the page.
    registerFormat(TTFFont);
    this.#font = remembered((face: Face) => create(files[face]) as Font);
  }

  #runsOf(text: string, { face, unjoined }: Type): GlyphRun[] {
    checkLength(text);
    return unjoined ? [this.#font(face).layout(text, { ...UNJOINED })] : wordsOf(text).map(this.#runs(face));
  }

  widthOf(text: string, type: Type): number {
    const units = this.#runsOf(text, type).reduce((sum, run) => sum + run.advanceWidth, 0);
    return (units * type.size) / this.#font(type.face).unitsPerEm;
  }

  /** Lines that end at a space or a hyphen, but not before an ending such as -y. Only a word that is too long for a line is cut elsewhere. */
  wrap(text: string, type: Type, width: number): string[] {
    checkLength(text);
    const widthOf = (part: string): number => this.widthOf(part, type);
    const pieces = text
      .split(/(?<= |\p{L}-)(?![ -])/u)
      .flatMap((piece) => (widthOf(piece.trimEnd()) > width ? [...piece] : [piece]));
    const lines: string[] = [];
    let used = Infinity;
    for (const piece of pieces) {
      if (used + widthOf(piece.trimEnd()) > width) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += piece;
      used += widthOf(piece);
    }
    return lines.map((each) => each.trimEnd()).filter(Boolean);
  }

  /** A pen notes all that it writes, so that one error can name every character that would print as a box. */
  note(text: string, { face }: Type): void {
    const font = this.#font(face);
    for (const char of text)
      if (!font.hasGlyphForCodePoint(char.codePointAt(0) ?? 0) && !INVISIBLE.test(char))
        this.#lacking.add(char);
  }

  check(): void {
    if (this.#lacking.size > 0)
      throw printingError({ kind: "missing-glyphs", characters: [...this.#lacking] });
  }

  /** The letters of a line as a path, from the left end of its baseline. */
  outlineOf(text: string, x: number, y: number, type: Type): string {
    const scale = type.size / this.#font(type.face).unitsPerEm;
    let [outline, left] = ["", x];
    for (const { glyphs, positions } of this.#runsOf(text, type)) {
      for (const [i, { xOffset, yOffset, xAdvance }] of positions.entries()) {
        const [across, down] = [rounded(left + xOffset * scale), rounded(y - yOffset * scale)];
        outline += glyphs[i]?.path.transform(scale, 0, 0, -scale, across, down).toSVG();
        left += xAdvance * scale;
      }
    }
    return outline;
  }
}

/** Gives the file of a font, from the package or from the page. */
export type FontSource = (face: Face) => Promise<Uint8Array>;

export async function loadFonts(source: FontSource): Promise<Fonts> {
  const [regular, bold, early] = await Promise.all([source("regular"), source("bold"), source("early")]);
  return new Fonts({ regular, bold, early });
}
