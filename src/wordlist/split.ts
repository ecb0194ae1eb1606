/** The words of a pasted ladder, split at spaces, commas, semicolons or arrows, without quotes or brackets. */
export function splitWords(text: string): string[] {
  return text
    .split(/[\s,;|"“”[\]\u2190-\u21ff\u2794-\u27be\u27f5-\u27ff\u2b05-\u2b07]\ufe0f?|[-=–—]{0,3}>/u)
    .map((word) => word.replace(/^['‘]|['’.]$/g, ""))
    .filter((word) => /[^-–—]/.test(word));
}
