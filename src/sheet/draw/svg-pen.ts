import { escaped } from "../../text.js";
import type { Fonts } from "./fonts.js";
import {
  COLOURS,
  type Figure,
  type Ink,
  type Paint,
  type Pen,
  type Role,
  rectangle,
  rounded,
  type Type,
} from "./pen.js";

/** One figure, and what is said of it. */
export interface Drawing {
  figure: Figure;
  width: number;
  title: string;
  language: string;
  /** The licence of its pictures, if it has any. */
  notice: string;
}

const colourOf = (ink?: Ink): string =>
  ink ? `#${COLOURS[ink].map((part) => part.toString(16).padStart(2, "0")).join("")}` : "none";

/** Writes only paths and groups, which every layout program reads. Letters are paths too, and so need no font. */
class SvgPen implements Pen {
  markup = "";
  /** What is drawn, in words. */
  readonly read: string[] = [];
  #isLabelled = false;

  constructor(private readonly fonts: Fonts) {}

  path(outline: string, { fill, evenOdd, stroke, width = 1, dash, round }: Paint): void {
    const attributes = {
      fill: colourOf(fill),
      "fill-rule": evenOdd && "evenodd",
      stroke: stroke && colourOf(stroke),
      "stroke-width": stroke && rounded(width),
      "stroke-dasharray": dash && rounded(dash),
      "stroke-linecap": round && "round",
      d: outline,
    };
    const given = Object.entries(attributes).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
    if (outline) this.markup += `<path ${given.join(" ")}/>\n`;
  }

  text(line: string, x: number, y: number, type: Type): void {
    this.fonts.note(line, type);
    this.path(this.fonts.outlineOf(line, x, y, type), { fill: type.ink ?? "ink" });
    if (line && !this.#isLabelled) this.read.push(line);
  }

  at(x: number, y: number, draw: () => void, scale = 1): void {
    this.markup += `<g transform="translate(${rounded(x)} ${rounded(y)})${scale === 1 ? "" : ` scale(${scale.toFixed(4)})`}">\n`;
    draw();
    this.markup += "</g>\n";
  }

  tag(_: Role, draw: () => void, label?: string): void {
    if (label) this.read.push(`[${label}]`);
    this.#isLabelled = label !== undefined;
    draw();
    this.#isLabelled = false;
  }
}

/** It has a white ground, so that it can be read on a dark page. Throws if it has a character that the fonts lack. */
export function svgOf({ figure, width, title, language, notice }: Drawing, fonts: Fonts): string {
  const [across, down] = [Math.ceil(width), Math.ceil(figure.height)];
  const pen = new SvgPen(fonts);
  pen.path(rectangle(0, 0, across, down), { fill: "paper" });
  figure.draw(pen);
  fonts.check();
  return `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="${across}pt" height="${down}pt" viewBox="0 0 ${across} ${down}" role="img" xml:lang="${language}">
<title>${escaped(title)}</title>
<desc>${escaped(pen.read.join(" "))}</desc>
${notice && `<metadata>${escaped(notice)}</metadata>\n`}${pen.markup}</svg>
`;
}
