import { number } from "@parlour/core/fr";
import type { ScreenBooks } from "../catalogue.ts";

const DECKS = { fresh: "neuf", sorted: "trié", shuffled: "mélangé" };

export const screensFrench: ScreenBooks = {
  screens: {
    has: (name, count) => `${number(count)} pour ${name}`,
    yourCards: "Vos cartes",
    team: (team) => `Équipe ${team}`,
    labelled: (label) => `${label} :`,
    deck: (order) => `Paquet ${DECKS[order]}, en partant du dessous :`,
  },
};
