import type { Translation } from "../../authoring.ts";
import { listed, quoted, typeset } from "../../fr.ts";
import type { TicTacToe } from "./types.ts";
import type { words } from "./words.ts";

const TURNS =
  "X et O marquent une case à tour de rôle, et X commence. Trois marques sur une ligne, une colonne ou une " +
  "diagonale gagnent. Si la grille est pleine sans alignement, la partie est nulle.";
const TAKEN = {
  retry: "Une case déjà prise est refusée, et le même joueur en choisit une autre.",
  forfeit: "Qui choisit une case déjà prise perd son tour.",
};
const POINTS = "Dans un match, une victoire rapporte un point, et une partie nulle un point à chacun.";

export const french = typeset<Translation<TicTacToe, typeof words>>({
  names: { perfect: "Parfait", tactical: "Tacticien" },
  title: "Morpion",
  summary: "Alignez trois marques, en ligne, en colonne ou en diagonale.",
  howToPlay: [TURNS, `${TAKEN.retry} Avec l’option « perdre son tour », il passe la main.`, POINTS],
  rulesInForce: ({ occupied }) => [TURNS, TAKEN[occupied], POINTS],
  question: (_view, name) => `${name}, quelle case ?`,
  nameOfMove: (square) => square,
  refusal: (_view, square) => `La case ${square} est déjà prise.`,
  options: {
    occupied: {
      label: "Case prise",
      about: "Ce qui arrive à qui choisit une case déjà prise.",
      choices: { retry: "Rejouer", forfeit: "Perdre son tour" },
    },
  },
  tell(happening, nameOf) {
    switch (happening.type) {
      case "sides":
        return `${nameOf(0)} a les X et commence. ${nameOf(1)} a les O.`;
      case "marked":
        return `${nameOf(happening.seat)} place un ${happening.seat === 0 ? "X" : "O"} en ${happening.square}.`;
      case "turn-lost":
        return `${nameOf(happening.seat)} choisit la case ${happening.square}, déjà prise, et perd son tour.`;
    }
  },
  verdict: ({ winners: [winner] }, { line }, nameOf) =>
    winner === undefined
      ? "La grille est pleine : partie nulle."
      : `${nameOf(winner)} gagne la partie en alignant ${listed(line ?? [])}.`,
  guide: [
    ["a1 à c3", "Marque une case. La lettre donne la colonne, et le chiffre la ligne en partant du haut."],
    ["1 à 9", "Les mêmes cases dans l’ordre de lecture : 1 pour a1, 3 pour c1 et 9 pour c3."],
  ],
  moveNamed: (typed) => typed,
  unknownMove: (typed) => `La case ${quoted(typed)} n’existe pas. Choisissez de a1 à c3, ou de 1 à 9.`,
});
