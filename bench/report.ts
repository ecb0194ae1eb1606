let missed = 0;

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Prints a figure, and how it stands against its target if it has one. */
export function report(
  name: string,
  value: number,
  unit: string,
  target: { least?: number; most?: number } = {},
): void {
  const { least = -Infinity, most = Infinity } = target;
  const met = value >= least && value <= most;
  if (!met) missed++;
  const bound = target.least === undefined ? `at most ${most}` : `at least ${least}`;
  const verdict = Object.keys(target).length > 0 ? `${bound}: ${met ? "met" : "MISSED"}` : "";
  console.log(
    `  ${name.padEnd(56)}${value.toFixed(value < 100 ? 1 : 0).padStart(7)} ${unit.padEnd(15)}${verdict}`.trimEnd(),
  );
}

export function missedTargets(): number {
  return missed;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
