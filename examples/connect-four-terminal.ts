// #region screen
import type { Strategy } from "@parlour/bots";
import type { Screen } from "@parlour/cli/screen";
import { phrasebook, range, type Game } from "@parlour/core";
import connectFour from "./connect-four.ts";

export default connectFour;

type ConnectFour = typeof connectFour extends Game<infer Types> ? Types : never;

const phrases = phrasebook(
  "connectFourScreen",
  { question: (name: string) => `${name}, which column?` },
  { fr: { question: (name) => `${name}, quelle colonne\u00A0?` } },
);

export const screen: Screen<ConnectFour> = {
  draw({ view: { columns }, colours }) {
    const discs = [colours.red("●"), colours.yellow("○")];
    const rows = range(6).map((row) => columns.map((seats) => discs[seats[row] ?? -1] ?? " "));
    return [
      ...rows.reverse().map((cells) => `│${cells.join("│")}│`),
      colours.dim(` ${columns.map((_, index) => index + 1).join(" ")}`),
    ];
  },
  question: ({ nameOf, language }, seat) => ({ text: phrases.in(language).question(nameOf(seat)) }),
};
// #endregion

// #region bots
const middle: Strategy<ConnectFour> = {
  name: "middle",
  isDefault: true,
  choose: ({ moves }) => moves[Math.floor(moves.length / 2)] ?? "1",
  explain: () => "More lines pass through the middle.",
};

export const bots: Strategy<ConnectFour>[] = [middle];
// #endregion
