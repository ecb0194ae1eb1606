import { expect, test } from "vitest";
import { Game, streak } from "word-ladder/puzzle";
import { coded, thrown } from "./support/lists.js";

const ENDS = { start: "cold", end: "warm" };

test("a refused move says why and changes nothing", () => {
  const game = new Game(ENDS);
  const before = game.state;
  const kinds = ["cqld", "cold", "card", "colds"].map((word) => game.play(word).kind);
  expect(kinds).toEqual(["not-a-word", "no-change", "too-many-changes", "wrong-length"]);
  expect(game.state).toBe(before);
});

test("any word of full is accepted, and a move can be taken back", () => {
  const game = new Game(ENDS);
  expect([game.undo(), game.play("WOLD"), game.state.words]).toEqual([false, undefined, ["cold", "wold"]]);
  expect([game.undo(), game.state.words]).toEqual([true, ["cold"]]);
});

test("hints rise to the word, and a fourth is free", () => {
  const game = new Game(ENDS);
  const hints = [game.hint(), game.hint(), game.hint(), game.hint()];
  expect(hints.map(({ clue, word }) => [Boolean(clue), word])).toEqual([
    [false, undefined],
    [true, undefined],
    [true, "cord"],
    [true, "cord"],
  ]);
  expect(game.state.hints).toBe(3);
});

test("a game resumes from its state, and what it shares spoils nothing", () => {
  const first = new Game(ENDS);
  first.hint();
  for (const word of ["cord", "lord"]) first.play(word);
  const game = new Game(JSON.parse(JSON.stringify(first.state)));
  for (const word of ["word", "worm", "warm"]) game.play(word);
  expect(game.share()).toBe("Word ladder cold → warm\nSolved in 5 moves (par 4), 1 hint\n💡🔸🟩🟩🟩");
  expect(thrown(() => game.play("ward"))).toMatchObject(coded("invalid-argument"));
});

test("there is no game without a ladder, nor from an illegal state", () => {
  expect(thrown(() => new Game({ start: "cat", end: "horse" }))).toMatchObject(coded("cannot-meet-request"));
  expect(thrown(() => new Game({ ...ENDS, words: ["cold", "warm"] }))).toMatchObject(
    coded("invalid-argument"),
  );
});

test("a streak lasts until a whole day is missed", () => {
  const won = ["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"];
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((date) => streak(won, date))).toEqual([3, 3, 0]);
});
