// What each language says in a book, beyond what it says on a sheet. The English is the model.
import { type BuiltInCode, builtInCode, DEFAULT_LANGUAGE } from "../spelling/index.js";
import { type BookPhrases, book as en } from "./english/book.js";
import { book as fr } from "./french/book.js";
import { book as de } from "./german/book.js";
import { book as es } from "./spanish/book.js";

const PHRASES: Record<BuiltInCode, BookPhrases> = { en, fr, es, de };

export type { BookPhrases };

export const bookPhrasesOf = (language?: string): BookPhrases =>
  PHRASES[builtInCode(language) ?? DEFAULT_LANGUAGE];
