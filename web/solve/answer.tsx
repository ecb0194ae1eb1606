import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeMove, type Hint, splitLetters } from "../../src/index.js";
import { hintInWords } from "../../src/phrases/index.js";
import { Icon } from "../parts/icon.js";
import { Ladder, TileRow, Word } from "../parts/tiles.js";

const isEnd = (words: readonly string[], i: number): boolean => i === 0 || i === words.length - 1;

export function Answer({
  words,
  onReject,
}: {
  words: readonly string[];
  onReject: (word: string) => void;
}): JSX.Element {
  return (
    <>
      <Ladder label="The ladder" words={words}>
        {words.map((word, i) => (
          <li key={word} style={{ "--order": i }}>
            {isEnd(words, i) ? (
              <Word word={word} before={words[i - 1]} kind="end" />
            ) : (
              <button type="button" class="rung" title="My game rejects this" onClick={() => onReject(word)}>
                <Word word={word} before={words[i - 1]} />
                <span class="unseen">: my game rejects this</span>
                <Icon name="cross" />
              </button>
            )}
          </li>
        ))}
      </Ladder>
      {words.length > 2 && <p class="aside">Does your game reject a word? Tap it to get another ladder.</p>}
    </>
  );
}

const STEPS = ["Hint: which letter?", "Hint: a clue", "Hint: the word"];

/** The ladder with its rungs blank. Each takes three hints to reveal: the position, a clue, the word. */
export function HiddenAnswer({
  words,
  clues,
}: {
  words: readonly string[];
  clues: readonly (string | null)[];
}): JSX.Element {
  const [taken, setTaken] = useState(0);
  const next = Math.floor(taken / 3) + 1;
  const level = taken % 3;
  const done = next >= words.length - 1;
  const move = done ? undefined : describeMove(words[next - 1] ?? "", words[next] ?? "");
  let said = taken > 0 ? [`Rung ${next - 1} is "${words[next - 1]}".`] : [];
  if (move && level > 0) {
    const hint: Hint = { kind: "hint", movesLeft: words.length - next, index: move.index, move: move.kind };
    said = hintInWords(level > 1 ? { ...hint, clue: clues[next] ?? null } : hint);
  }
  return (
    <>
      <Ladder label="The ladder" words={words}>
        {words.map((word, i) => (
          <li key={i}>
            {i < next || isEnd(words, i) ? (
              <Word
                word={word}
                before={i < next || done ? words[i - 1] : undefined}
                kind={isEnd(words, i) ? "end" : undefined}
              />
            ) : (
              <>
                <TileRow
                  letters={splitLetters(word).fill("")}
                  marked={i === next && level > 0 ? move?.changed : []}
                  kind="blank"
                />
                <span class="unseen">hidden</span>
              </>
            )}
          </li>
        ))}
      </Ladder>
      <div class="dock">
        <p class="message" role="status">
          {said.join(" ")}
        </p>
        <p class="chips">
          <button
            type="button"
            class="primary"
            aria-disabled={done}
            onClick={() => done || setTaken(taken + 1)}
          >
            <Icon name="hint" /> {done ? "All revealed" : STEPS[level]}
          </button>
        </p>
      </div>
    </>
  );
}
