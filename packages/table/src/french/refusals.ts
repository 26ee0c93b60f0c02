import { de } from "@parlour/core/fr";
import type { refusalPhrases } from "../protocol/phrases.ts";
import { table } from "./table.ts";

export const refusals: ReturnType<typeof refusalPhrases.in> = {
  stale: "La partie a avancé entre-temps.",
  notYourTurn: ({ name, defaultName }) =>
    `C’est au tour ${de(defaultName ? table.name(name, defaultName.key, defaultName.number) : name)}.`,
  alreadyChosen: "Votre choix est fait, et il est définitif.",
  tablesOwnMove: "Seule la table peut jouer ce coup.",
  noUndo: "Ce jeu ne permet pas d’annuler : cela trahirait ses secrets.",
  nothingToUndo: "Il n’y a aucun coup à annuler.",
  nothingToRedo: "Il n’y a aucun coup à rétablir.",
  nothingToDecide: "Il n’y a rien à décider pour l’instant.",
  noAdviser: "Ce jeu n’a aucun robot pour vous conseiller.",
  onlyWatched: "On ne peut que regarder une partie enregistrée.",
  notBegun: "La partie n’a pas commencé.",
  notOver: "La revanche doit attendre la fin de la partie.",
};
