import { createContext } from "preact";
import type { Printed } from "../engine/lists.js";

/** A word as people should see it, such as `père` for `pere`. */
export type Printer = (word: string) => string;

export const printerOf = (printed: Printed = []): Printer => {
  const known = new Map(printed);
  return (word) => known.get(word) ?? word;
};

export const PrinterContext = createContext<Printer>((word) => word);
