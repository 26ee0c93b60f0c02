import { listed, number, typeset } from "@parlour/core/fr";
import type { english } from "./english.ts";

const STAGES = {
  preflop: "Préflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
  showdown: "Abattage",
  over: "Terminée",
};

const ACTIONS = { fold: "se couche", check: "parole", call: "suit", bet: "mise", raise: "relance" };

export const french = typeset<typeof english>({
  amount: number,

  hand: (hand, of) => `Main ${number(hand)} sur ${number(of)}`,
  handNumber: (hand) => `Main ${number(hand)}`,
  doublesAt: (hand) => `doublées à la main ${number(hand)}`,
  stage: (stage) => STAGES[stage],
  blinds: (blinds) => `Blindes ${blinds.join("/")}`,
  yourCards: "Vos cartes",
  youHold: (hand) => `Vous avez ${hand}.`,
  board: (cards) => `Tableau ${cards}`,
  yours: (cards) => `En main ${cards}`,
  pot: (amount) => `Pot : ${amount}`,
  nameOfPot: (place, of) =>
    of === 1 ? "Pot" : place === 0 ? "Pot principal" : of > 2 ? `Pot annexe ${place}` : "Pot annexe",
  potBetween: (pot, amount, names) => `${pot} : ${amount}, pour ${listed(names, "ou")}`,
  potWon: (pot, amount, names) =>
    `${pot} : ${amount}, ${names.length > 1 ? "partagé entre" : "gagné par"} ${listed(names)}`,

  stackColumn: "Jetons",
  betColumn: "Mise",
  netColumn: "Gain",
  position: (position) => position,
  did: (action) => ACTIONS[action],
  folded: "se couche",
  foldedMark: "passe",
  out: "hors jeu",
  sittingOut: "en pause",
  allIn: "tapis",

  toAct: (name) => `${name}, à vous`,
  fold: "se coucher",
  foldKey: "f",
  check: "parole",
  checkKey: "p",
  call: "suivre",
  // For "voir". With s, typing "se coucher" would call, and with c, so would "conseil".
  callKey: "v",
  bet: "miser",
  raise: "relancer",
  raiseKey: "r",
  askBet: "Miser :",
  askRaise: "Relancer à :",
  back: "Échap : retour",
  least: "min.",
  leastKey: "m",
  halfPot: "demi-pot",
  halfPotKey: "d",
  wholePot: "pot",
  wholePotKey: "p",
  allInKey: "t",

  keysGuide:
    "Se coucher, faire parole ou suivre, d’une seule touche. S’il n’y a rien à suivre, il faut taper « se coucher ».",
  raiseGuide: (least, half, pot, allIn) =>
    `Demande le montant d’une relance : ${least} pour le minimum, ${half} le demi-pot, ${pot} le pot, ${allIn} le tapis, ou un nombre.`,
  arrowsGuide: "Changent ce montant d’une grosse blinde. Entrée relance, et Échap revient en arrière.",
});
