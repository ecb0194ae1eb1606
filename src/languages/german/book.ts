import type { BookPhrases } from "../english/book.js";

export const book: BookPhrases = {
  puzzles: (count) => `${count} ${count === 1 ? "Wortleiter" : "Wortleitern"}`,
  rising: (from, to) => `von ${from} bis ${to}`,
  largePrint: "Großdruck",
  contents: "Inhalt",
  howToPlay: "So geht es",
  answers: "Lösungen",
  part: (number) => `Teil ${number}`,
  numbers: (first, last) => (first === last ? `Rätsel ${first}` : `Rätsel ${first} bis ${last}`),
  moves: (fewest, most) => `${fewest} bis ${most} Schritte`,
  answersOn: (first, last) => `Lösungen auf Seite ${first}${first === last ? "" : `–${last}`}`,
  what: "Eine Wortleiter verwandelt ein Wort in ein anderes.",
  example: "Ein Beispiel",
  explained:
    "In diesem Beispiel ändert jede Sprosse den unterstrichenen Buchstaben. Die anderen bleiben an ihrem Platz.",
  otherMoves:
    "Manche Sprossen in diesem Buch verlangen etwas anderes, etwa Buchstaben hinzuzufügen, wegzunehmen oder umzustellen. Der fette Text sagt, was zu tun ist.",
  stuck: "Wenn du nicht weiterkommst",
  tips: [
    "Versuche es auch vom untersten Wort aus nach oben.",
    "Setze mit jedem Schritt möglichst einen Buchstaben des untersten Wortes ein. In einer langen Leiter muss sich ein Buchstabe manchmal mehrmals ändern.",
  ],
  examples: [
    ["Hand Wand Wind Kind", "an ihr hängt ein Bild", "er treibt die Wolken"],
    ["Buch Bach Dach doch", "ein ganz kleiner Fluss", "es ist oben auf dem Haus"],
  ],
};
