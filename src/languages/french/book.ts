import type { BookPhrases } from "../english/book.js";

export const book: BookPhrases = {
  puzzles: (count) => `${count} ${count === 1 ? "échelle" : "échelles"} de mots`,
  rising: (from, to) => `du niveau ${from} au niveau ${to}`,
  largePrint: "Gros caractères",
  contents: "Sommaire",
  howToPlay: "Comment jouer",
  answers: "Solutions",
  part: (number) => `Partie ${number}`,
  numbers: (first, last) => (first === last ? `Échelle ${first}` : `Échelles ${first} à ${last}`),
  moves: (fewest, most) => `${fewest} à ${most} étapes`,
  answersOn: (first, last) =>
    first === last ? `Solutions page ${first}` : `Solutions pages ${first}–${last}`,
  what: "Une échelle de mots transforme un mot en un autre.",
  example: "Un exemple",
  explained: "Dans cet exemple, chaque barreau change la lettre soulignée. Les autres restent à leur place.",
  otherMoves:
    "Certains barreaux de ce livre demandent autre chose, comme ajouter, enlever ou mélanger des lettres. Les mots en gras le précisent.",
  stuck: "Si tu bloques",
  tips: [
    "Essaie aussi de remonter à partir du mot du bas.",
    "À chaque étape, cherche à placer une lettre du mot du bas. Dans une longue échelle, une lettre doit parfois changer plusieurs fois.",
  ],
  examples: [
    ["pain main mais mois", "elle a cinq doigts", "il est petit, ___ fort"],
    ["lune dune dure dire", "une colline de sable", "le contraire de molle"],
  ],
};
