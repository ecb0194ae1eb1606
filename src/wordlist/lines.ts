/** What may divide a line into cells. Where several appear, the earlier is the likelier. */
export const DELIMITERS = ["\t", ";", ",", "|"];

/** Each line of a text in turn, whether it ends in LF, CRLF or CR. */
export function* linesOf(text: string): Generator<string, void> {
  const lineEnd = /\r\n?|[\n\u2028\u2029\x85]/g;
  for (let at = 0; at < text.length; ) {
    const end = lineEnd.exec(text);
    yield text.slice(at, end?.index);
    at = end ? lineEnd.lastIndex : text.length;
  }
}

export function isComment(trimmedLine: string): boolean {
  return trimmedLine.startsWith("#") || trimmedLine.startsWith("//");
}

/** The first lines that say something, trimmed and cut short: enough to recognise a shape by. */
export function sampleOf(text: string): string[] {
  const sample: string[] = [];
  const content = /\S[^\r\n]*/g;
  for (let line = content.exec(text); line && sample.length < 1000; line = content.exec(text)) {
    if (!isComment(line[0])) sample.push(line[0].slice(0, 2000).trim());
  }
  return sample;
}

/** The share of items that pass a test; 0 of none. */
export function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
