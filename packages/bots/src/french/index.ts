import type { BooksOf } from "@parlour/core";
import { counted, quoted } from "@parlour/core/fr";
import type { hintPhrases } from "../contract/reasons.ts";
import type { reviewPhrases } from "../review/phrases.ts";

/** This package's phrases that belong to no game. */
export type BotsBooks = BooksOf<typeof hintPhrases | typeof reviewPhrases>;

export const botsFrench: BotsBooks = {
  hints: {
    unexplained: (bot) => `C’est ce que jouerait le robot ${quoted(bot)}.`,
    searched: "C’est le coup qui a le mieux réussi dans les parties simulées à partir d’ici.",
  },
  review: {
    better: (played, better, reason) =>
      `Plutôt que ${quoted(played)}, il valait mieux ${quoted(better)}. ${reason}`,
    marks: (count) =>
      count > 0 ? `L’analyse signale ${counted(count, "coup")}.` : "L’analyse ne signale aucun coup.",
    marked: "Elle contient une erreur.",
    noCritic: "Ce jeu n’a aucun robot capable de l’analyser.",
  },
};
