import type { Inflections } from "../offensive.js";

export const inflections: Inflections = {
  endings: {
    "": "lar ler ları leri ı i u ü a e da de ta te dan den tan ten ın in un ün ım im sı si yı yi ya ye",
  },
};
