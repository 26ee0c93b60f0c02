import type { PieceBooks } from "../languages/catalogue.ts";

const DECKS = { fresh: "Neuf", sorted: "Trié", shuffled: "Mélangé" };

export const piecesFrench: PieceBooks = {
  die: { showing: (value) => `dé sur ${value}`, unrolled: "dé pas encore lancé" },
  decks: {
    summary: "Les trois paquets",
    order: (order, isDealt) =>
      `${DECKS[order]}, la carte du dessus en dernier${isDealt ? ". C’est celui qu’on distribue." : ""}`,
  },
};
