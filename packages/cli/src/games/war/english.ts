import { counted } from "@parlour/core";

export const english = {
  question: (name: string) => `${name}, collect high, low or shuffled?`,
  tally: (tally: string, spoils: number) => `Cards: ${tally}.${spoils > 0 ? ` Spoils: ${spoils}.` : ""}`,
  spoils: (count: number) => `Spoils: ${counted(count, "card")}`,
  cards: (count: number) => counted(count, "card"),
  winsGame: "wins the game",
  winsBattle: "battle",
  spy: "spy!",
  atWar: "at war",
  out: "out",
};
