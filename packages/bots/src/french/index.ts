import { counted, percent, quoted } from "@parlour/core/fr";
import { atPlace, nameOfExplorationMove, type BooksOf } from "@parlour/core/internal";
import type { hintPhrases } from "../contract/reasons.ts";
import type { reviewPhrases } from "../review/phrases.ts";
import type { explorationHints, Purpose } from "../strategies/exploration/phrases.ts";
import type { holdemHints } from "../strategies/holdem/phrases.ts";
import type { ticTacToeHints } from "../strategies/tic-tac-toe/phrases.ts";

export type BotsBooks = BooksOf<
  | typeof hintPhrases
  | typeof ticTacToeHints
  | typeof explorationHints
  | typeof holdemHints
  | typeof reviewPhrases
>;

const LINES = [
  ...["du haut", "du milieu", "du bas"].map((row) => `la ligne ${row}`),
  ...["de gauche", "du milieu", "de droite"].map((column) => `la colonne ${column}`),
];
const RESULTS = { loss: "défaite", draw: "partie nulle", win: "victoire" };

function inOrderTo(purpose: Purpose): string {
  switch (purpose.aim) {
    case "exit":
      return "de sortir";
    case "stones":
      return `de ramasser ${counted(purpose.count, "pierre")}`;
    case "scout":
      return `de dévoiler jusqu’à ${counted(purpose.count, "case cachée", "cases cachées")}`;
    case "chip":
      return `d’entamer l’obstacle en ${purpose.square}`;
    case "gamble":
      return `de tenter ${purpose.square}, le meilleur pari qui reste, avec ${percent(purpose.risk)} de risque de mine`;
  }
}

const chances = (equity: number): string => `Environ ${percent(equity)} de chances de gagner`;
const beaten = (top: number): string => `${percent(top)} des mains sont meilleures que celle-ci`;

export const botsFrench: BotsBooks = {
  hints: {
    unexplained: (bot) => `C’est ce que jouerait le robot ${quoted(bot)}.`,
    searched: "C’est le coup qui a le mieux réussi dans les parties simulées à partir d’ici.",
    highFirst: "Placées dessus, les cartes fortes reviennent plus tôt, et gagnent donc plus souvent.",
  },
  ticTacToeHints: {
    completes: (line) => `Ce coup complète ${LINES[line] ?? "la diagonale"}.`,
    blocks: (line) => `Ce coup bloque ${LINES[line] ?? "la diagonale"}.`,
    forks: (one, other) => `Ce coup menace de gagner à la fois en ${one} et en ${other}.`,
    wins: "Ce coup force la victoire, quelle que soit la réponse.",
    holdsOut: "Toutes les cases perdent contre un jeu parfait, et celle-ci résiste le plus longtemps.",
    draws: "Ce coup assure la partie nulle, et aucune case ne force la victoire.",
  },
  explorationHints: {
    noWay: "Il ne reste aucune issue.",
    wayOut: "Le chemin de la sortie est sûr.",
    here: (purpose) => `Cela permet ${inOrderTo(purpose)}.`,
    towards: (place, move, purpose) =>
      `Ce pas est sûr. Une fois ${atPlace(place)}, ${move ? `${quoted(nameOfExplorationMove(move))} permettra` : "il sera possible"} ${inOrderTo(purpose)}.`,
  },
  holdemHints: {
    "unknown-cards": "Une main dont une carte est inconnue ne peut pas gagner à l’abattage.",
    open: (top) =>
      `Cette main fait partie des ${percent(top)} de mains les plus fortes, ce qui mérite une relance à cette position.`,
    "free-flop": (top) => `${beaten(top)}, et le flop est gratuit.`,
    "cheap-flop": (top) => `${beaten(top)}, mais le flop ne coûte pas cher.`,
    "weak-cards": (top) => `${beaten(top)} : c’est trop à cette position.`,
    value: (equity) => `${chances(equity)} : faites grossir le pot.`,
    trap: (equity) =>
      `${chances(equity)}. Faire parfois parole avec une bonne main pousse l’adversaire à miser.`,
    bluff: (equity) =>
      `${chances(equity)} : c’est un bluff, qui rapporte quand de meilleures mains se couchent.`,
    wait: (equity) => `${chances(equity)} : trop peu pour miser, et faire parole ne coûte rien.`,
    "priced-in": (equity, asked) => `${chances(equity)}, et la cote du pot en demande ${percent(asked)}.`,
    "priced-out": (equity, asked) => `${chances(equity)}, mais la cote du pot en demande ${percent(asked)}.`,
    "more-to-pay": (equity, asked) =>
      `${chances(equity)}, pour une cote de ${percent(asked)} : c’est trop juste avec les mises à venir.`,
  },
  review: {
    better: (played, better, reason) =>
      `Plutôt que ${quoted(played)}, il valait mieux ${quoted(better)}. ${reason}`,
    turned: (played, before, after) =>
      `Jouer ${played} a transformé une ${RESULTS[before]} en ${RESULTS[after]}.`,
    marks: (count) =>
      count > 0 ? `L’analyse signale ${counted(count, "coup")}.` : "L’analyse ne signale aucun coup.",
    noCritic: "Ce jeu n’a aucun robot capable de l’analyser.",
  },
};
