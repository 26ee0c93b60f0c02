import { capitalised, phrasebook, writeNumber, type DeckOrder } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";

/** What several games' screens say. */
export const screenPhrases = phrasebook("screens", {
  /** One entry of a tally. The verb keeps a name such as "Player 2" apart from its number. */
  has: (name: string, count: number) => `${name} has ${writeNumber(count, ENGLISH)}`,
  yourCards: "Your cards",
  team: (number: number) => `Team ${number}`,
  /** Before the cards that it names. */
  labelled: (label: string) => `${label}:`,
  deck: (order: DeckOrder) => `${capitalised(order)} deck, bottom card first:`,
});
