import type { BookPhrases } from "../english/book.js";

export const book: BookPhrases = {
  puzzles: (count) => `${count} ${count === 1 ? "escalera" : "escaleras"} de palabras`,
  rising: (from, to) => `del nivel ${from} al ${to}`,
  largePrint: "Letra grande",
  contents: "Índice",
  howToPlay: "Cómo se juega",
  answers: "Soluciones",
  part: (number) => `Parte ${number}`,
  numbers: (first, last) => (first === last ? `Escalera ${first}` : `Escaleras ${first} a ${last}`),
  moves: (fewest, most) => `de ${fewest} a ${most} pasos`,
  answersOn: (first, last) =>
    first === last ? `Soluciones: página ${first}` : `Soluciones: páginas ${first}–${last}`,
  what: "Una escalera de palabras convierte una palabra en otra.",
  example: "Un ejemplo",
  explained: "En este ejemplo, cada peldaño cambia la letra subrayada. Las demás se quedan en su sitio.",
  otherMoves:
    "Algunos peldaños de este libro piden otra cosa, como añadir, quitar o reordenar letras. El texto en negrita lo indica.",
  stuck: "Si te atascas",
  tips: [
    "Prueba también a subir desde la palabra de abajo.",
    "Intenta colocar en cada paso una letra de la palabra de abajo. En una escalera larga, una letra puede tener que cambiar más de una vez.",
  ],
  examples: [
    ["gato pato palo pelo", "nada y dice cuac", "un trozo de madera largo"],
    ["casa cama rama ramo", "en ella duermes", "cada brazo de un árbol"],
  ],
};
