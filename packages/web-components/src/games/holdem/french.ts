import { agreeing, listed, number, typeset } from "@parlour/core/fr";

const STREETS = {
  preflop: "Préflop",
  flop: "Flop",
  turn: "Turn",
  river: "River",
};
const DEEDS = { fold: "Se couche", check: "Parole", call: "Suit", bet: "Mise", raise: "Relance" };
const pot = (isMain: boolean): string => (isMain ? "Pot principal" : "Pot annexe");

export const french = typeset({
  aim: "Sans limite",
  title: "Texas hold’em",
  amount: number,
  hand: (hand: number, of: number) => `Main ${number(hand)} sur ${number(of)}`,
  street: (street: keyof typeof STREETS) => STREETS[street],
  pot: (chips: number) => `Pot : ${number(chips)}`,
  wins: (name: string) => `${name} gagne`,
  winsMainPot: (name: string) => `${name} gagne le pot principal`,
  rebuy: "Se recaver",
  decline: "Renoncer",
  split: "Pot partagé",
  board: "Cartes communes",
  pots: "Pots",
  potFor: (isMain: boolean, names: readonly string[]) => `${pot(isMain)}, pour ${listed(names, "ou")}`,
  potWon: (isMain: boolean, names: readonly string[]) => `${pot(isMain)}, gagné par ${listed(names)}`,
  chips: (count: number) => agreeing(count, "jeton"),
  button: "Bouton du donneur",
  folded: "Se couche",
  out: "Hors jeu",
  did: (kind: keyof typeof DEEDS) => DEEDS[kind],
  deal: "Distribuer",
  fold: "Se coucher",
  check: "Parole",
  call: "Suivre",
  callFor: (chips: number) => `Suivre ${number(chips)}`,
  raise: "Relancer",
  bet: (chips: number) => `Miser ${number(chips)}`,
  raiseTo: (chips: number) => `Relancer à\u00A0${number(chips)}`,
  allInFor: (chips: number) => `Tapis ${number(chips)}`,
  halfPot: "½ pot",
  wholePot: "Pot",
  allIn: "Tapis",
  slider: "Montant de la relance",
  total: "Relancer à",
});
