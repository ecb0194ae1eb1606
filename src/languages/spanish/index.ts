import type { Inflections } from "../offensive.js";

export { phrases } from "./phrases.js";

export const inflections: Inflections = {
  endings: {
    "": "s es",
    o: "a as ito ita itos itas azo",
    a: "ita itas",
    on: "ona onas",
    ar: "o a as an e es en ue ues uen ad ais amos aba abas aban ado ada ados adas ando aste aron ara aras aran are aria ase",
    er: "o e es en ed eis emos a as an i io ia ias ian ido ida idos idas iendo iste era eras ere eria",
  },
};
