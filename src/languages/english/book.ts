export const book = {
  /** The subtitle, and what follows it if the sections rise in difficulty. */
  puzzles: (count: number): string => `${count} word ladder ${count === 1 ? "puzzle" : "puzzles"}`,
  rising: (from: string, to: string): string => `from ${from} to ${to}`,
  largePrint: "Large print",
  contents: "Contents",
  howToPlay: "How to play",
  answers: "Answers",
  part: (number: number): string => `Part ${number}`,
  numbers: (first: number, last: number): string =>
    first === last ? `Puzzle ${first}` : `Puzzles ${first} to ${last}`,
  moves: (fewest: number, most: number): string => `${fewest} to ${most} moves`,
  answersOn: (first: number, last: number): string =>
    first === last ? `Answers on page ${first}` : `Answers on pages ${first}–${last}`,
  what: "A word ladder turns one word into another.",
  example: "An example",
  explained:
    "In this example, each rung changes the letter that is underlined. The others stay where they are.",
  otherMoves:
    "Some rungs in this book ask for another kind of move, such as adding, taking away or rearranging letters. The words in bold say which.",
  stuck: "If you get stuck",
  tips: [
    "Work up from the bottom word, as well as down from the top.",
    "Try to put a letter of the bottom word in place with each move. In a long ladder, a letter may have to change more than once.",
  ],
  /** Each is a ladder at par, and the clues of its blanks. The second is for a book that has the first as a puzzle. */
  examples: [
    ["book look lock luck", "use your eyes", "a key opens it"],
    ["sand band bend bent", "a group that plays music", "a curve in the road"],
  ],
};

export type BookPhrases = typeof book;
