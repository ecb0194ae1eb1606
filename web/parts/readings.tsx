import type { JSX } from "preact";
import { type ReadingChoice, readingInWords } from "../../src/errors/index.js";
import { capitalized } from "../../src/phrases/index.js";

interface Props {
  heading: string;
  readings: readonly ReadingChoice[] | undefined;
  onChoose(options: ReadingChoice["options"]): void;
}

const MOST = 6;

/** Ways to read a list, each with the words that it would give. */
export function Readings({ heading, readings = [], onChoose }: Props): JSX.Element | null {
  if (readings.length === 0) return null;
  return (
    <fieldset class="readings">
      <legend>{heading}</legend>
      {readings.slice(0, MOST).map(({ reading, options, sample }) => (
        <button
          key={options.column ?? reading}
          type="button"
          class="reading"
          onClick={() => onChoose(options)}
        >
          {capitalized(readingInWords(reading, options.column))}
          <span dir="auto">{sample.join(" · ")}</span>
        </button>
      ))}
    </fieldset>
  );
}
