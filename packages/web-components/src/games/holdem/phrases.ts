import { capitalised, grouped, listed, phrasebook, type HoldemView } from "@parlour/core";
import { amountText } from "@parlour/core/holdem";
import { french } from "./french.ts";

const english = {
  aim: "No limit",
  title: "Texas hold'em",
  amount: amountText,
  hand: (number: number, of: number) => `Hand ${grouped(number)} of ${grouped(of)}`,
  handNumber: (number: number) => `Hand ${grouped(number)}`,
  street: (street: NonNullable<HoldemView["street"]>) => capitalised(street),
  pot: (chips: number) => `Pot ${amountText(chips)}`,
  wins: (name: string) => `${name} wins`,
  winsHand: (name: string) => `${name} wins the hand`,
  gameWon: (names: readonly string[]) =>
    names.length === 0 ? "Game over" : `${listed(names)} ${names.length === 1 ? "wins" : "win"} the game!`,
  blinds: (amounts: readonly number[]) => `Blinds ${amounts.map(amountText).join("/")}`,
  doublesAt: (hand: number) => `doubled at hand ${grouped(hand)}`,
  isLastHand: "last hand",
  ownHand: (name: string) => `You have ${name}.`,
  lastHand: (number: number) => `Last hand (${grouped(number)})`,
  winsMainPot: (name: string) => `${name} wins the main pot`,
  rebuy: "Rebuy",
  decline: "Decline",
  split: "A split pot",
  board: "Shared cards",
  pots: "Pots",
  potFor: (isMain: boolean, names: readonly string[]) =>
    `${isMain ? "Main" : "Side"} pot, for ${listed(names, "or")}`,
  potWon: (isMain: boolean, names: readonly string[]) =>
    `${isMain ? "Main" : "Side"} pot, won by ${listed(names)}`,

  /** Spoken after a stack. */
  chips: (count: number): string => (count === 1 ? "chip" : "chips"),
  button: "Dealer's button",
  folded: "Folded",
  out: "Out",
  left: "Left",
  sittingOut: "Sitting out",
  /** What a seat last did. */
  did: (kind: HoldemView["history"][number]["kind"]) => capitalised(kind),

  deal: "Deal",
  fold: "Fold",
  check: "Check",
  call: "Call",
  callFor: (chips: number) => `Call ${amountText(chips)}`,
  callAllIn: (chips: number) => `Call ${amountText(chips)}, all in`,
  checkIsFree: "There is nothing to call, so you can check for free.",
  ahead: "Check/fold",
  aboutAhead: "When your turn comes, checks if that is free, and otherwise folds.",
  raise: "Raise",
  bet: (chips: number) => `Bet ${amountText(chips)}`,
  raiseTo: (chips: number) => `Raise to ${amountText(chips)}`,
  allInFor: (chips: number) => `All in ${amountText(chips)}`,
  halfPot: "½ pot",
  wholePot: "Pot",
  allIn: "All in",
  slider: "Size of the raise",
  total: "Raise to",
};

export const holdemPhrases = phrasebook("holdemBoard", english, { fr: french });

export type HoldemPhrases = ReturnType<typeof holdemPhrases.in>;
