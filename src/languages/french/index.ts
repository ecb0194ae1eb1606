import type { Inflections } from "../offensive.js";

export { phrases } from "./phrases.js";

export const inflections: Inflections = {
  endings: {
    "": "s e es",
    er: "e es ent ez ons ions iez ais ait aient ai as a at ames ates erent era eras erai erez erons eront erais erait ant ee ees asse",
    eur: "euse euses",
    eux: "euse euses",
  },
};
