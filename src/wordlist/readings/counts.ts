import { share } from "../containers/lines.js";
import { isCount } from "../entry.js";
import type { Rule } from "./layout.js";
import { FORCED, SURE } from "./reading.js";

const NUMBER = /^[+-]?\d[\d.,'\u00a0\u202f ]{0,30}(?:e[+-]?\d{1,3})?%?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/**
 * Returns the function that reads a column of counts, given a sample of it. Numbers that rise by one
 * only number the rows, and are no counts. Whether `1.234` is a thousand or one is settled by the whole column.
 */
export function countReader(sample: readonly string[]): (text: string) => number | undefined {
  const numbers = sample.filter(isNumber);
  if (
    numbers.length > 2 &&
    share(
      numbers.slice(1).map((text, i) => Number(text) - Number(numbers[i])),
      (step) => step === 1,
    ) > 0.8
  ) {
    return () => undefined;
  }
  const grouped = numbers.every((text) => !/[.,]/.test(text) || GROUPED.test(text));
  return (text) => {
    if (/^\d{1,15}$/.test(text)) return Number(text);
    if (!isNumber(text)) return undefined;
    const digits = text.replace(/['\s%]/g, "");
    const count = Number(
      grouped ? digits.replace(/[.,]/g, "") : digits.replace(/[.,](?=.*[.,])/g, "").replace(",", "."),
    );
    return isCount(count) ? count : undefined;
  };
}

// A word neither ends nor starts with a separator, and a count is short: so these never go far back to try again.
const COUNT_LAST =
  /^(?:\d{1,9}\s+(?=\D))?(?<word>\S*?[^\s,;:=])[\s,;:=]+(?:- )?(?<count>\d[\d.,]{0,30}(?:e[+-]?\d{1,3})?)$/;
const COUNT_FIRST = /^(?<count>\d[\d.,]{0,30})[\s,;]+(?<word>[^\s,;]\S*)$/;

/** A word with a number before or after it. Where few lines have one, it is more likely "Week 3". */
export const counted: Rule = ({ lines, items }) => {
  const partsOf = (text: string) => (COUNT_LAST.exec(text) ?? COUNT_FIRST.exec(text))?.groups;
  const counts = lines.flatMap(({ text }) => partsOf(text)?.count ?? []);
  const [readCount, fit] = [countReader(counts), counts.length > lines.length / 2 ? SURE : FORCED];
  return ({ text }) => {
    const { word, count } = partsOf(text) ?? {};
    return word && count ? { fit, entries: items.wordsIn(word), count: readCount(count) } : undefined;
  };
};
