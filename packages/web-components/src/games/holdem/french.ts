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
  handNumber: (hand: number) => `Main ${number(hand)}`,
  street: (street: keyof typeof STREETS) => STREETS[street],
  pot: (chips: number) => `Pot : ${number(chips)}`,
  wins: (name: string) => `${name} gagne`,
  winsHand: (name: string) => `${name} gagne la main`,
  gameWon: (names: readonly string[]) =>
    names.length === 0
      ? "Partie terminée"
      : `${listed(names)} ${agreeing(names.length, "gagne", "gagnent")} la partie !`,
  blinds: (amounts: readonly number[]) => `Blindes ${amounts.map((amount) => number(amount)).join("/")}`,
  doublesAt: (hand: number) => `doublées à la main ${number(hand)}`,
  isLastHand: "dernière main",
  ownHand: (name: string) => `Vous avez ${name}.`,
  lastHand: (hand: number) => `Main précédente (${number(hand)})`,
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
  left: "A quitté",
  sittingOut: "En pause",
  did: (kind: keyof typeof DEEDS) => DEEDS[kind],
  deal: "Distribuer",
  fold: "Se coucher",
  check: "Parole",
  call: "Suivre",
  callFor: (chips: number) => `Suivre ${number(chips)}`,
  callAllIn: (chips: number) => `Suivre ${number(chips)}, à tapis`,
  checkIsFree: "Il n’y a rien à suivre : faire parole ne coûte rien.",
  ahead: "Parole ou se coucher",
  aboutAhead: "À votre tour, fait parole si c’est gratuit, et se couche sinon.",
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
