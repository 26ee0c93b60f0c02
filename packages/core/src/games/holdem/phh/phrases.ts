import { listed, phrasebook } from "../../../authoring.ts";
import { amountText } from "../words.ts";
import { holdemHistories } from "./french.ts";

const amounts = (list: readonly number[]): string => listed(list.map(amountText));

/** Notes on a hand history. Amounts are in the file's units. */
export const notePhrases = phrasebook(
  "holdemHistories",
  {
    stopsEarly: "The result is unknown: the history stops before the hand is over.",
    noBoard: "The result is unknown: the history gives neither the whole board nor who won.",
    notShown: (names: readonly string[]) =>
      `The result is unknown: the history gives neither the cards of ${listed(names)} nor who won.`,
    rake: (paid: number, pot: number, rake: number) =>
      `The history pays out ${amountText(paid)} of a pot of ${amountText(pot)}, which leaves ${amountText(rake)} as rake.`,
    overruled: (paid: readonly number[], byRules: readonly number[]) =>
      `The history pays the players ${amounts(paid)}, as shown. These rules would pay ${amounts(byRules)}.`,
    misfit: (field: string) => `The history's "${field}" can't have come from this hand, and so isn't used.`,
    unknownStacks: (standIn: number) =>
      `A stack shown as ? is not in the history. A record of this hand has ${amountText(standIn)} in its place, which changes no gain or loss.`,
  },
  { fr: holdemHistories },
);
