// The fast path through a plain list: a line that is just a word of an unwanted length is counted
// where it stands, and never becomes a string.
import { unitsAreLetters } from "../../graph/letters.js";
import { isWord } from "../../spelling/index.js";
import type { Collector } from "../collector.js";

const UNKNOWN = 0;
/** A letter that is spelled as one letter wherever it stands, and cannot mark a name that is to be skipped. */
const PLAIN = 1;
const OTHER = 2;
const BREAK = 3;

/** The lines of a text, less the plain words that the collector has no use for, if `mayPass`. It keeps the line's number. */
export function* wantedLines(text: string, out: Collector, mayPass: boolean): Generator<string, void> {
  const { letters, skipNames } = out.options;
  const classes = new Uint8Array(0x10000);
  for (const unit of [10, 13, 0x85, 0x2028, 0x2029]) classes[unit] = BREAK;
  const classify = (unit: number): number => {
    const char = String.fromCharCode(unit);
    const spelled = out.spell(char);
    const plain = isWord(char) && unitsAreLetters(char) && spelled.length === 1;
    classes[unit] = plain && !(skipNames && char !== char.toLowerCase()) ? PLAIN : OTHER;
    return classes[unit];
  };
  const unwanted = Uint8Array.from({ length: 64 }, (_, length) =>
    mayPass && letters?.has(length) === false ? 1 : 0,
  );

  let start = 0;
  let line = 1;
  // Finds the next wanted line, from `start` up to the index that it returns.
  const scan = (): number => {
    let passed = 0;
    let from = start;
    let at = from;
    for (let plain = true; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      let kind = classes[unit];
      if (kind === PLAIN) continue;
      if (kind === UNKNOWN) kind = classify(unit);
      if (kind === OTHER) plain = false;
      else if (kind === BREAK) {
        if (at > from) {
          if (!plain || unwanted[at - from] !== 1) break;
          passed++;
        }
        from = at + 1;
        if (unit !== 10 || text.charCodeAt(at - 1) !== 13) line++;
      }
    }
    out.offer(passed);
    start = from;
    return at;
  };
  while (start < text.length) {
    const end = scan();
    out.begin(line++);
    yield text.slice(start, end);
    start = end + 1;
  }
}
