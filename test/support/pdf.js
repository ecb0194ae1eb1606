// Reads a PDF with Poppler, which shares no code with what wrote it.
import { execFileSync, spawnSync } from "node:child_process";

export const hasPoppler = !spawnSync("pdftotext", ["-v"]).error;
if (!hasPoppler) process.stderr.write("Skipping the tests that read a PDF: pdftotext is not on PATH.\n");

const output = (program, ...args) => execFileSync(program, args, { maxBuffer: 2 ** 30 });

export const poppler = (program, ...args) => String(output(program, ...args));

/** The text of each page, on one line. */
export const textsOf = (path) =>
  poppler("pdftotext", "-raw", path, "-")
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));

/** In points. */
export const typeSizesOf = (path) =>
  Array.from(
    poppler("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "2", path).matchAll(
      /<fontspec [^>]*size="(\d+)"/g,
    ),
    ([, size]) => size / 2,
  );

const DOTS = 48;

/** For each page, its white margins in inches, whether it has any colour, and how far down its body reaches, from 0 to 1. */
export function inkOf(path) {
  const pictures = output("pdftoppm", "-r", String(DOTS), path);
  const pages = [];
  for (let at = 0; at < pictures.length; ) {
    const [header, ...size] = /^P6\n(\d+) (\d+)\n255\n/.exec(pictures.toString("latin1", at, at + 30));
    const [width, height] = size.map(Number);
    let [left, right, top, bottom, body, coloured] = [width, -1, height, -1, 0, false];
    at += header.length;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 3) {
        coloured ||= pictures[at] !== pictures[at + 1] || pictures[at] !== pictures[at + 2];
        if (pictures[at] === 255) continue;
        [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
        // The page's number stands lower.
        if (y < height - 0.7 * DOTS) body = y;
      }
    }
    const margins = { left, right: width - 1 - right, top, bottom: height - 1 - bottom };
    pages.push({
      ...Object.fromEntries(Object.entries(margins).map(([side, dots]) => [side, dots / DOTS])),
      coloured,
      filled: body / height,
    });
  }
  return pages;
}
