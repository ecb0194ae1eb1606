import { dataSections } from "../files.js";
import { scowl } from "./packages.js";

/** For a word that only one dialect writes or uses, which that is. */
export function dialectFinder(): (word: string) => "us" | "uk" | undefined {
  const { us = [], uk = [], both = [] } = dataSections("english/dialect.txt");
  const [american, british] = [scowl(["english", "american"]), scowl(["english", "british"])];
  const named = new Map([
    ...us.map((word) => [word, "us"] as const),
    ...uk.map((word) => [word, "uk"] as const),
  ]);
  // Each list has the other's spelling too, but as a rare word.
  const isUsual = (levels: Map<string, number>, word: string): boolean => (levels.get(word) ?? 95) <= 50;
  return (word) => {
    const known = named.get(word) ?? named.get(word.replace(/s$/, ""));
    if (known || both.includes(word) || isUsual(american, word) === isUsual(british, word)) return known;
    return isUsual(american, word) ? "us" : "uk";
  };
}
