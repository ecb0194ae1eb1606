import { readFileSync } from "node:fs";

export const read = (path: string): string => readFileSync(path, "utf8");
export const readPackage = (path: string): string => read(`node_modules/${path}`);

/** The lines of one of our data files, without comments and blank lines. */
export function dataLines(name: string): string[] {
  return read(`data/${name}`)
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));
}

/** The words under each `[heading]` of one of our data files. */
export function dataSections(name: string): Record<string, string[]> {
  const sections = dataLines(name)
    .join(" ")
    .matchAll(/\[([\w-]+)\]([^[]*)/g);
  return Object.fromEntries(
    [...sections].map(([, heading, words = ""]) => [heading, words.trim().split(/\s+/)]),
  );
}
