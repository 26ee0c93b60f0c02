import { counted, typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

export const french = typeset<typeof english>({
  question: (name) => `${name}, comment ramassez-vous : fortes, faibles ou mélangées ?`,
  tally: (tally, spoils) => `Cartes : ${tally}.${spoils > 0 ? ` Butin : ${spoils}.` : ""}`,
  spoils: (count) => `Butin : ${counted(count, "carte")}`,
  cards: (count) => counted(count, "carte"),
  winsGame: "gagne la partie",
  winsBattle: "pli",
  spy: "espion",
  atWar: "bataille",
  out: "hors jeu",
});
