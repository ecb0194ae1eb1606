// What the page needs beside it to install on a phone: a manifest, a service worker and icons.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";

const ICON_SIZES = [192, 512];
const GREEN = [0x0b, 0x6b, 0x63];

/** A white ladder on green, inside the middle that a phone does not crop. */
function iconPng(size: number): Buffer {
  const near = (at: number, marks: number[]): boolean => marks.some((mark) => Math.abs(at - mark) < 0.8);
  const rows = Array.from({ length: size }, (_, row) => {
    const pixels = Array.from({ length: size }, (_, column) => {
      const [x, y] = [(column + 0.5) * (24 / size), (row + 0.5) * (24 / size)];
      const isLadder =
        (near(x, [8.5, 15.5]) && Math.abs(y - 12) < 7) ||
        (near(y, [8.5, 12, 15.5]) && Math.abs(x - 12) < 3.5);
      return isLadder ? [255, 255, 255] : GREEN;
    });
    return Buffer.from([0, ...pixels.flat()]);
  });
  const word = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer): Buffer => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(size), word(size), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export function writeSite(folder: string, page: string): void {
  mkdirSync(folder);
  const icons = ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  for (const size of ICON_SIZES) writeFileSync(`${folder}/icon-${size}.png`, iconPng(size));
  const manifest = {
    name: "Word Ladder",
    short_name: "Word Ladder",
    start_url: "./#play",
    scope: "./",
    display: "standalone",
    background_color: "#f7f3ea",
    theme_color: "#0b6b63",
    icons,
  };
  writeFileSync(`${folder}/manifest.webmanifest`, JSON.stringify(manifest, null, 2));
  // A browser takes up a new page when the worker's text changes.
  const version = createHash("sha256").update(readFileSync(page)).digest("hex").slice(0, 12);
  writeFileSync(
    `${folder}/service-worker.js`,
    readFileSync("web/service-worker.js", "utf8").replace("__VERSION__", version),
  );
}
