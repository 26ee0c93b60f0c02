import { de, typeset } from "@parlour/core/fr";

export const french = typeset({
  aim: "Alignez trois marques",
  toMove: (name: string) => `Au tour ${de(name)}`,
  board: "Grille",
  free: "libre",
  score: "score",
});
