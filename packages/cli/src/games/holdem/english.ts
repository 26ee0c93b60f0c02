import { capitalised, grouped, listed, type HoldemView } from "@parlour/core";
import { amountText } from "@parlour/core/holdem";

type Stage = "preflop" | "flop" | "turn" | "river" | "showdown" | "over";
type ActionKind = HoldemView["history"][number]["kind"];

/** A key acts at one press, so it must begin no word that means something else. */
export const english = {
  amount: amountText,

  hand: (hand: number, of: number) => `Hand ${grouped(hand)} of ${grouped(of)}`,
  handNumber: (hand: number) => `Hand ${grouped(hand)}`,
  doublesAt: (hand: number) => `doubled at hand ${grouped(hand)}`,
  stage: (stage: Stage) => capitalised(stage),
  blinds: (blinds: readonly string[]) => `Blinds ${blinds.join("/")}`,
  yourCards: "Your cards",
  youHold: (hand: string) => `You hold ${hand}.`,
  board: (cards: string) => `Board ${cards}`,
  yours: (cards: string) => `Yours ${cards}`,
  pot: (amount: string) => `Pot: ${amount}`,
  /** The main pot is number 0. */
  nameOfPot: (number: number, of: number): string =>
    of === 1 ? "Pot" : number === 0 ? "Main pot" : of > 2 ? `Side pot ${number}` : "Side pot",
  potBetween: (pot: string, amount: string, names: readonly string[]) =>
    `${pot}: ${amount}, between ${listed(names)}`,
  potWon: (pot: string, amount: string, names: readonly string[]) =>
    `${pot}: ${amount}, ${names.length > 1 ? "split" : "won"} by ${listed(names)}`,

  stackColumn: "Stack",
  betColumn: "Bet",
  netColumn: "Net",
  position: (position: string) => position,
  did: (action: ActionKind) => `${action}s`,
  folded: "folded",
  /** For a narrow window. */
  foldedMark: "fold",
  out: "out",
  sittingOut: "sitting out",
  allIn: "all in",

  toAct: (name: string) => `${name} to act`,
  fold: "fold",
  foldKey: "f",
  check: "check",
  checkKey: "c",
  call: "call",
  callKey: "c",
  bet: "bet",
  raise: "raise",
  raiseKey: "r",
  askBet: "Bet:",
  askRaise: "Raise to:",
  back: "Esc: back",
  least: "min",
  leastKey: "m",
  halfPot: "half pot",
  halfPotKey: "h",
  wholePot: "pot",
  wholePotKey: "p",
  allInKey: "a",

  keysGuide: "Fold, and check or call, at one press. With nothing to call, a fold must be typed.",
  raiseGuide: (least: string, half: string, pot: string, allIn: string) =>
    `Asks for a raise's size: ${least} for the minimum, ${half} half the pot, ${pot} the pot, ${allIn} all in, or a number.`,
  arrowsGuide: "Change that size by a big blind. Enter makes the raise, and Escape goes back.",
};
