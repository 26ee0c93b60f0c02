import { number, quoted } from "./grammar.ts";

export const referee = {
  tooLong: () => "Ce texte est trop long pour être un coup.",
  gameOver: (typed: unknown) => `La partie est finie : impossible de jouer ${quoted(typed)}.`,
  outOfRange: (move: string, min: number, max: number) =>
    `Impossible de jouer ${quoted(move)} : le montant va de ${number(min)} à ${number(max)}.`,
  notNow: () => "Ce coup n’est pas possible pour l’instant.",
};
