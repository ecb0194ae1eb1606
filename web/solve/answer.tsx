import type { JSX } from "preact";
import { quote, series } from "../../src/phrases/index.js";
import { Icon } from "../parts/icon.js";
import { Ladder, Word } from "../parts/tiles.js";

/** A second tap on the same rung this soon is a slip, and would reject the word that has just taken its place. */
const DOUBLE_TAP = 500;
let lastTap = { rung: -1, time: 0 };

interface RungProps {
  words: readonly string[];
  rung: number;
  onReject: (word: string) => void;
}

/** A word of an answer. Any but the ends can be rejected. */
export function Rung({ words, rung, onReject }: RungProps): JSX.Element {
  const word = words[rung] ?? "";
  if (rung === 0 || rung === words.length - 1)
    return <Word word={word} before={words[rung - 1]} kind="end" />;
  const tap = ({ timeStamp: time, detail }: MouseEvent): void => {
    const isSlip = detail > 1 || (detail === 1 && rung === lastTap.rung && time - lastTap.time < DOUBLE_TAP);
    lastTap = { rung, time };
    if (!isSlip) onReject(word);
  };
  return (
    <button type="button" class="rung" title="My game rejects this" onClick={tap}>
      <Word word={word} before={words[rung - 1]} />
      <span class="unseen">: my game rejects this</span>
      <Icon name="cross" />
    </button>
  );
}

export function Answer({
  words,
  onReject,
  doubtful = [],
  given = [],
}: Omit<RungProps, "rung"> & { doubtful?: readonly string[]; given?: readonly string[] }): JSX.Element {
  return (
    <>
      <Ladder label="The ladder" words={words}>
        {words.map((word, i) => (
          <li key={word} class={doubtful.includes(word) ? "doubtful" : undefined} style={{ "--order": i }}>
            {given.includes(word) ? (
              <Word word={word} before={words[i - 1]} kind="end" />
            ) : (
              <Rung words={words} rung={i} onReject={onReject} />
            )}
          </li>
        ))}
      </Ladder>
      {doubtful.length > 0 && (
        <p class="aside">Your game may not have {series(doubtful.map(quote), "or")}.</p>
      )}
      {words.slice(1, -1).some((word) => !given.includes(word)) && (
        <p class="aside">Does your game reject a word? Tap it to get another ladder.</p>
      )}
    </>
  );
}
