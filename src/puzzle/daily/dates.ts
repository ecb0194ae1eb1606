import { expectList, invalid } from "../../expect.js";

const DAY = 86_400_000;

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, -14);
}

const parsed = (date: string): number => Date.parse(`${date}T00:00:00Z`) / DAY;

/** Whether a value is a real calendar date, written YYYY-MM-DD. */
export function isDate(date: unknown): date is string {
  if (typeof date !== "string" || !/^\d{4}-\d\d-\d\d$/.test(date)) return false;
  return !Number.isNaN(parsed(date)) && dateOf(parsed(date)) === date;
}

/** The days from 1970-01-01 to a calendar date. No time zone enters into it. */
export function dayOf(date: unknown, name = "date"): number {
  if (!isDate(date)) throw invalid(name, "a real date, written YYYY-MM-DD", date);
  return parsed(date);
}

/** Today's date where the user is, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY);
}

/** How many days in a row, up to `date`, are among `won`. A streak lasts until a whole day is missed. */
export function streak(won: Iterable<string>, date: string = today()): number {
  const days = new Set(expectList("won", won).map((each) => dayOf(each)));
  const last = days.has(dayOf(date)) ? dayOf(date) : dayOf(date) - 1;
  let count = 0;
  while (days.has(last - count)) count++;
  return count;
}
