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
    /^(clues?|hints?|definitions?|def|meanings?|description|gloss|translation|définition|bedeutung|definición|significado)$/,
  ],
  ["sentence", /^(examples?|((example|dictation) )?sentences?|phrase|satz|frase)$/],
  [
    "language",
    /^(english|french|spanish|german|italian|portuguese|dutch|polish|turkish|russian|greek|latin|welsh|chinese|japanese|français|anglais|español|inglés|deutsch|englisch|front|back|synonym|antonym|opposite|singular|plural)$/,
  ],
  [
    "other",
    /^(id|no|nr|num|number|#|rank|index|pos|part of speech|type|category|topic|group|level|grade|week|unit|length|letters|name|class|teacher|date|notes?|comments?|look|say|cover|write|check|pronunciation|ipa|language|lang|tags?|source)$/,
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

/** Such as "Challenge words" or "Our spelling list". */
export const endsInColumnName = (text: string): boolean =>
  /(?:^|\s)(?:words|spellings?|vocabulary|list|mots|wörter|palabras)\W{0,3}$/i.test(text);

/** Names that differ only in a number head parts of one list, and have one stem. */
export const stemOf = (name: string): string =>
  name.toLowerCase().replace(/\d+(?:st|nd|rd|th|\p{L}\b)?|[\s_-]/gu, "");
