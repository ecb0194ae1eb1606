// The sheet's own words, in each language that it can be printed in.
import type { Run } from "../puzzle/kinds/runs.js";

type Count = (count: number) => string;

export interface SheetWords {
  name: string;
  date: string;
  title: string;
  practiceTitle: string;
  phonicsTitle: string;
  key: string;
  script: string;
  continued: string;
  seed: string;
  edition: string;
  to: string;
  moves: Count;
  levels: Record<"easy" | "medium" | "hard", string>;
  climb: string;
  oneLetter: string;
  asTold: string;
  realWords: string;
  accents: string;
  cluesHelp: string;
  listen: string;
  marks: string;
  changed: string;
  anyOther: string;
  bank: string;
  exercise: string;
  copy: string;
  letters: Count;
  /** Each takes a number of letters in words. */
  change: (letters: string, into?: number) => string;
  add: (letters: string) => string;
  drop: (letters: string) => string;
  swap: string;
  anagram: string;
  /** Where in the word: at its start, in its middle, at its end. */
  places: [string, string, string];
  nthLetter: Count;
  sounds: [first: string, middle: string, last: string];
  addSound: string;
  dropSound: string;
  /** The teacher's script. */
  write: (word: string) => string;
  changeSound: (from: string, to: string) => string;
  whatWord: string;
}

const counted =
  (one: string, several: string): Count =>
  (count) =>
    `${count} ${count === 1 ? one : several}`;

const ENGLISH: SheetWords = {
  name: "Name",
  date: "Date",
  title: "Word Ladders",
  practiceTitle: "Spelling Ladders",
  phonicsTitle: "Word Chains",
  key: "Answer key",
  script: "Teacher's script",
  continued: "continued",
  seed: "Seed",
  edition: "edition",
  to: "to",
  moves: counted("move", "moves"),
  levels: { easy: "easy", medium: "medium", hard: "hard" },
  climb: "Climb down from the top word to the bottom word.",
  oneLetter: "Change one letter on each rung.",
  asTold: "Each rung tells you what to do to the word above it.",
  realWords: "Every rung must be a real word.",
  accents: "An accent does not count as a change.",
  cluesHelp: "The clues will help you.",
  listen: "Listen. Change one sound. Write the new word, with one sound in each box.",
  marks: "A dot marks each box that changes.",
  changed: "The underlined letters are the ones that change.",
  anyOther: "Any other ladder of real words is right too.",
  bank: "Word bank",
  exercise: "More words to spell",
  copy: "Look, cover, write:",
  letters: (count) => (count === 1 ? "a letter" : `${count} letters`),
  change: (letters, into) => `Change ${letters}${into ? ` to ${into}` : ""}`,
  add: (letters) => `Add ${letters}`,
  drop: (letters) => `Take away ${letters}`,
  swap: "Swap two letters",
  anagram: "Rearrange the letters",
  places: ["at the start", "in the middle", "at the end"],
  nthLetter: (n) =>
    `Change the ${["first", "second", "third", "fourth", "fifth", "sixth", "seventh"][n - 1] ?? `no. ${n}`} letter`,
  sounds: ["Change the first sound", "Change a middle sound", "Change the last sound"],
  addSound: "Add a sound",
  dropSound: "Take away a sound",
  write: (word) => `Read the word ${word}.`,
  changeSound: (from, to) => `Change ${from} to ${to}.`,
  whatWord: "What is the word?",
};

const FRENCH: SheetWords = {
  name: "Prénom",
  date: "Date",
  title: "Échelles de mots",
  practiceTitle: "Échelles d'orthographe",
  phonicsTitle: "Chaînes de mots",
  key: "Corrigé",
  script: "À lire à voix haute",
  continued: "suite",
  seed: "Code",
  edition: "édition",
  to: "→",
  moves: counted("étape", "étapes"),
  levels: { easy: "facile", medium: "moyen", hard: "difficile" },
  climb: "Descends du mot du haut jusqu'au mot du bas.",
  oneLetter: "Change une lettre à chaque barreau.",
  asTold: "Chaque barreau te dit comment transformer le mot du dessus.",
  realWords: "Chaque mot doit exister.",
  accents: "Un accent ne compte pas comme un changement.",
  cluesHelp: "Les indices vont t'aider.",
  listen: "Écoute. Change un son. Écris le nouveau mot, un son par case.",
  marks: "Un point marque chaque case qui change.",
  changed: "Les lettres soulignées sont celles qui changent.",
  anyOther: "Toute autre échelle de vrais mots est juste aussi.",
  bank: "Banque de mots",
  exercise: "D'autres mots à écrire",
  copy: "Regarde, cache, écris :",
  letters: counted("lettre", "lettres"),
  change: (letters, into) => (into ? `Remplace ${letters} par ${into}` : `Change ${letters}`),
  add: (letters) => `Ajoute ${letters}`,
  drop: (letters) => `Enlève ${letters}`,
  swap: "Échange deux lettres",
  anagram: "Change l'ordre des lettres",
  places: ["au début", "au milieu", "à la fin"],
  nthLetter: (n) => `Change la ${n}${n === 1 ? "re" : "e"} lettre`,
  sounds: ["Change le premier son", "Change un son du milieu", "Change le dernier son"],
  addSound: "Ajoute un son",
  dropSound: "Enlève un son",
  write: (word) => `Lis le mot ${word}.`,
  changeSound: (from, to) => `Remplace ${from} par ${to}.`,
  whatWord: "Quel est le mot ?",
};

const SPANISH: SheetWords = {
  name: "Nombre",
  date: "Fecha",
  title: "Escaleras de palabras",
  practiceTitle: "Escaleras de ortografía",
  phonicsTitle: "Cadenas de palabras",
  key: "Soluciones",
  script: "Para leer en voz alta",
  continued: "continuación",
  seed: "Código",
  edition: "edición",
  to: "→",
  moves: counted("paso", "pasos"),
  levels: { easy: "fácil", medium: "medio", hard: "difícil" },
  climb: "Baja desde la palabra de arriba hasta la de abajo.",
  oneLetter: "Cambia una letra en cada peldaño.",
  asTold: "Cada peldaño te dice qué hacer con la palabra de encima.",
  realWords: "Todas las palabras deben existir.",
  accents: "Una tilde no cuenta como cambio.",
  cluesHelp: "Las pistas te ayudarán.",
  listen: "Escucha. Cambia un sonido. Escribe la palabra nueva, con un sonido en cada casilla.",
  marks: "Un punto marca cada casilla que cambia.",
  changed: "Las letras subrayadas son las que cambian.",
  anyOther: "Cualquier otra escalera de palabras reales también vale.",
  bank: "Banco de palabras",
  exercise: "Más palabras para escribir",
  copy: "Mira, tapa, escribe:",
  letters: counted("letra", "letras"),
  change: (letters, into) => `Cambia ${letters}${into ? ` por ${into}` : ""}`,
  add: (letters) => `Añade ${letters}`,
  drop: (letters) => `Quita ${letters}`,
  swap: "Intercambia dos letras",
  anagram: "Reordena las letras",
  places: ["al principio", "en medio", "al final"],
  nthLetter: (n) => `Cambia la ${n}.ª letra`,
  sounds: ["Cambia el primer sonido", "Cambia un sonido del medio", "Cambia el último sonido"],
  addSound: "Añade un sonido",
  dropSound: "Quita un sonido",
  write: (word) => `Lee la palabra ${word}.`,
  changeSound: (from, to) => `Cambia ${from} por ${to}.`,
  whatWord: "¿Qué palabra es?",
};

const GERMAN: SheetWords = {
  name: "Name",
  date: "Datum",
  title: "Wortleitern",
  practiceTitle: "Rechtschreibleitern",
  phonicsTitle: "Wortketten",
  key: "Lösungen",
  script: "Zum Vorlesen",
  continued: "Fortsetzung",
  seed: "Code",
  edition: "Ausgabe",
  to: "→",
  moves: counted("Schritt", "Schritte"),
  levels: { easy: "leicht", medium: "mittel", hard: "schwer" },
  climb: "Klettere vom obersten zum untersten Wort.",
  oneLetter: "Ändere auf jeder Sprosse einen Buchstaben.",
  asTold: "Jede Sprosse sagt dir, was du mit dem Wort darüber tun sollst.",
  realWords: "Jedes Wort muss es wirklich geben.",
  accents: "Für ß schreibst du ss.",
  cluesHelp: "Die Hinweise helfen dir.",
  listen: "Hör zu. Ändere einen Laut. Schreibe das neue Wort, einen Laut in jedes Kästchen.",
  marks: "Ein Punkt markiert jedes Kästchen, das sich ändert.",
  changed: "Die unterstrichenen Buchstaben ändern sich.",
  anyOther: "Jede andere Leiter aus echten Wörtern ist auch richtig.",
  bank: "Wortspeicher",
  exercise: "Weitere Lernwörter",
  copy: "Lies, decke ab, schreibe:",
  letters: counted("Buchstaben", "Buchstaben"),
  change: (letters, into) => (into ? `Ersetze ${letters} durch ${into}` : `Ändere ${letters}`),
  add: (letters) => `Ergänze ${letters}`,
  drop: (letters) => `Streiche ${letters}`,
  swap: "Tausche zwei Buchstaben",
  anagram: "Stelle die Buchstaben um",
  places: ["am Anfang", "in der Mitte", "am Ende"],
  nthLetter: (n) => `Ändere den ${n}. Buchstaben`,
  sounds: ["Ändere den ersten Laut", "Ändere einen Laut in der Mitte", "Ändere den letzten Laut"],
  addSound: "Ergänze einen Laut",
  dropSound: "Streiche einen Laut",
  write: (word) => `Lies das Wort ${word}.`,
  changeSound: (from, to) => `Ersetze ${from} durch ${to}.`,
  whatWord: "Wie heißt das Wort?",
};

export function sheetWords(language = "en"): SheetWords {
  return (
    new Map([
      ["fr", FRENCH],
      ["es", SPANISH],
      ["de", GERMAN],
    ]).get(language) ?? ENGLISH
  );
}

/** 0 for a run at the start of a word of `length` parts, 2 for one at its end, and otherwise 1. */
export const placeOf = ({ index, dropped }: Run, length: number): 0 | 1 | 2 =>
  index === 0 ? 0 : index + dropped === length ? 2 : 1;

/** Such as "Add 2 letters". */
export function runInWords({ dropped, added }: Run, words: SheetWords): string {
  if (dropped === 0 || added === 0)
    return dropped === 0 ? words.add(words.letters(added)) : words.drop(words.letters(dropped));
  return words.change(words.letters(dropped), dropped === added ? undefined : added);
}
