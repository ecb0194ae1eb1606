import type { Inflections } from "../offensive.js";

export { phrases } from "./phrases.js";

export const inflections: Inflections = {
  endings: {
    "": "e en er ern es em s n in innen",
    en: "e st t te ten test tet end ",
    ln: "le lst lt lte lten ",
  },
  prefixed: /^ge(.+t)$/,
};
