import { counted, listed, number } from "@parlour/core/fr";
import type { PieceBooks } from "../languages/catalogue.ts";

const DECKS = { fresh: "Neuf", sorted: "Trié", shuffled: "Mélangé" };
const COLOURS = { red: "rouge", yellow: "jaune", green: "vert", blue: "bleu", black: "noir", white: "blanc" };

export const piecesFrench: PieceBooks = {
  die: { showing: (value) => `dé sur ${value}`, unrolled: "dé pas encore lancé" },
  layout: {
    chooseCard: "Choisissez une carte",
    waitingFor: (name) => `On attend ${name}`,
    cards: "Cartes",
    faceDown: (count) => `${counted(count, "carte")} face cachée`,
    pile: (top, count) => `${top}, sur un paquet de ${number(count)}`,
    emptyPile: "paquet vide",
    trick: "Pli",
    playedBy: (card, name) => `${name} a joué : ${card}`,
    takenBy: (name) => `Pli remporté par ${name}`,
    dice: "Dés",
    board: "Plateau",
    square: (column, row) => `colonne ${column}, rangée ${row}`,
    empty: "vide",
    colour: (colour) => COLOURS[colour],
    marked: "en évidence",
    toMove: "a le trait",
    partner: "Partenaire",
    team: (team) => `Équipe ${team}`,
    win: (names) => `${listed(names)} gagnent !`,
  },
  decks: {
    summary: "Les trois paquets",
    order: (order, isDealt) =>
      `${DECKS[order]}, la carte du dessus en dernier${isDealt ? ". C’est celui qu’on distribue." : ""}`,
  },
};
