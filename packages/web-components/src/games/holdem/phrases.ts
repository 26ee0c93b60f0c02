import { capitalised, listed, phrasebook, type HoldemView } from "@parlour/core";
import { amountText } from "@parlour/core/holdem";
import { french } from "./french.ts";

const english = {
  aim: "No limit",
  title: "Texas hold'em",
  amount: amountText,
  hand: (number: number, of: number) => `Hand ${number} of ${of}`,
  street: (street: NonNullable<HoldemView["street"]>) => capitalised(street),
  pot: (chips: number) => `Pot ${amountText(chips)}`,
  wins: (name: string) => `${name} wins`,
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
  /** What a seat last did. */
  did: (kind: HoldemView["history"][number]["kind"]) => capitalised(kind),

  deal: "Deal",
  fold: "Fold",
  check: "Check",
  call: "Call",
  callFor: (chips: number) => `Call ${amountText(chips)}`,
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
