import { typeset } from "@parlour/core/fr";

// In the order of Board.LINES.
const LINES = [
  ...["du haut", "du milieu", "du bas"].map((row) => `la ligne ${row}`),
  ...["de gauche", "du milieu", "de droite"].map((column) => `la colonne ${column}`),
];
const RESULTS = { loss: "défaite", draw: "partie nulle", win: "victoire" };

export const hints = typeset({
  completes: (line: number) => `Ce coup complète ${LINES[line] ?? "la diagonale"}.`,
  blocks: (line: number) => `Ce coup bloque ${LINES[line] ?? "la diagonale"}.`,
  forks: (one: string, other: string) => `Ce coup menace de gagner à la fois en ${one} et en ${other}.`,
  wins: "Ce coup force la victoire, quelle que soit la réponse.",
  holdsOut: "Toutes les cases perdent contre un jeu parfait, et celle-ci résiste le plus longtemps.",
  draws: "Ce coup assure la partie nulle, et aucune case ne force la victoire.",
});

export const review = typeset({
  turned: (played: string, before: keyof typeof RESULTS, after: keyof typeof RESULTS) =>
    `Jouer ${played} a transformé une ${RESULTS[before]} en ${RESULTS[after]}.`,
});
