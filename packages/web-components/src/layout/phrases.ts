import { counted, listed, phrasebook, type Colour } from "@parlour/core";

/** What is written and spoken on the table of a game that has a layout. */
export const layoutPhrases = /* @__PURE__ */ phrasebook("layout", {
  chooseCard: "Choose a card",
  waitingFor: (name: string) => `Waiting for ${name}`,
  cards: "Cards",
  faceDown: (count: number) => `${counted(count, "card")} face down`,
  pile: (top: string, count: number) => `${top}, on a pile of ${count}`,
  emptyPile: "empty pile",
  trick: "Trick",
  playedBy: (card: string, name: string) => `${card}, played by ${name}`,
  takenBy: (name: string) => `Trick, taken by ${name}`,
  dice: "Dice",
  board: "Board",
  square: (column: string, row: string) => `column ${column}, row ${row}`,
  empty: "empty",
  colour: (colour: Colour): string => colour,
  marked: "marked",
  toMove: "to move",
  partner: "Partner",
  team: (number: number) => `Team ${number}`,
  win: (names: readonly string[]) => `${listed(names)} win!`,
});

export type LayoutPhrases = ReturnType<typeof layoutPhrases.in>;
