import { number, quoted } from "./grammar.ts";

export const referee = {
  tooLong: () => "Ce texte est trop long pour être un coup.",
  gameOver: (typed: unknown) => `La partie est finie : impossible de jouer ${quoted(typed)}.`,
  outOfRange: (move: string, min: number, max: number) =>
    `Impossible de jouer ${quoted(move)} : le montant va de ${number(min)} à ${number(max)}.`,
  mustPick: (count: number, example: string) =>
    `Il faut d’abord en choisir ${number(count)}, par exemple ${quoted(example)}.`,
  pickCount: (count: number, picked: number) =>
    `Il faut en choisir ${number(count)}, et non ${number(picked)}.`,
  pickedTwice: (thing: string) => `${quoted(thing)} figure trop de fois dans ce choix.`,
  notOnOffer: (thing: string) => `${quoted(thing)} ne fait pas partie de vos choix.`,
  notNow: () => "Ce coup n’est pas possible pour l’instant.",
};
