import type { BooksOf } from "@parlour/core";
import { counted, quoted } from "@parlour/core/fr";
import type { hintPhrases } from "../contract/reasons.ts";
import { hints as explorationHints } from "../games/exploration/french.ts";
import { hints as holdemHints } from "../games/holdem/french.ts";
import type { BotGameBooks } from "../games/index.ts";
import { hints as ticTacToeHints, review as ticTacToeReview } from "../games/tic-tac-toe/french.ts";
import { hints as warHints } from "../games/war/french.ts";
import type { reviewPhrases } from "../review/phrases.ts";

/** This package's phrases that belong to no game. */
export type SharedBotsBooks = BooksOf<typeof hintPhrases | typeof reviewPhrases>;

export const sharedBotsFrench: SharedBotsBooks = {
  hints: {
    unexplained: (bot) => `C’est ce que jouerait le robot ${quoted(bot)}.`,
    searched: "C’est le coup qui a le mieux réussi dans les parties simulées à partir d’ici.",
  },
  review: {
    better: (played, better, reason) =>
      `Plutôt que ${quoted(played)}, il valait mieux ${quoted(better)}. ${reason}`,
    marks: (count) =>
      count > 0 ? `L’analyse signale ${counted(count, "coup")}.` : "L’analyse ne signale aucun coup.",
    noCritic: "Ce jeu n’a aucun robot capable de l’analyser.",
  },
};

export type BotsBooks = SharedBotsBooks & BotGameBooks;

export const botsFrench: BotsBooks = {
  hints: { ...sharedBotsFrench.hints, ...warHints },
  review: { ...sharedBotsFrench.review, ...ticTacToeReview },
  explorationHints,
  holdemHints,
  ticTacToeHints,
};
