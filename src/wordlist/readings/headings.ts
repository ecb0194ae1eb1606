// What the headings of a table, and the keys of JSON objects, are taken to mean.

export type Meaning = "word" | "count" | "clue" | "sentence" | "language" | "other";

const MEANINGS: [Meaning, RegExp][] = [
  [
    "word",
    /^((spelling|vocab|vocabulary|target|key|sight) ?)?words?( ?list)?$|^(headword|term|lemma|entry|token|spellings?|vocab|vocabulary|answer|solution|mots?|wort|wörter|palabras?|parola|kelime|woord|słowo|слово)$/,
  ],
  [
    "count",
    /^(word ?)?(counts?|freq|frequency|freq ?count|occurrences|score|weight|uses|fréquence|häufigkeit|anzahl|frecuencia)$/,
  ],
  [
    "clue",
    /^(clues?|hints?|definitions?|def|meanings?|description|gloss|définition|bedeutung|definición|significado)$/,
  ],
  ["sentence", /^(examples?|((example|dictation) )?sentences?|phrase|satz|frase)$/],
  [
    "language",
    /^(english|french|spanish|german|italian|portuguese|dutch|polish|turkish|russian|greek|latin|welsh|chinese|japanese|français|anglais|español|inglés|deutsch|englisch|translation|synonym|antonym|opposite|singular|plural)$/,
  ],
  [
    "other",
    /^(id|no|nr|num|number|#|rank|index|pos|part of speech|type|category|topic|group|level|grade|week|unit|length|letters|date|notes?|comments?|look|say|cover|write|check|pronunciation|ipa|language|lang|tags?|source)$/,
  ],
];

export function meaningOf(heading: string): Meaning | undefined {
  const plain = heading
    .slice(0, 40)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/[.:]$/, "")
    .trim();
  return MEANINGS.find(([, pattern]) => pattern.test(plain))?.[0];
}
