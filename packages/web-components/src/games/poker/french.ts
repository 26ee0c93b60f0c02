import { typeset } from "@parlour/core/fr";

export const french = typeset({
  aim: "Cinq cartes à la fois",
  title: "Mains de poker",
  numbered: (hand: number) => `Main ${hand}`,
  best: (hand: number) => `Main ${hand}, la meilleure`,
  hand: "Main",
  high: "Haute",
  ladder: "Mains distribuées, par combinaison",
});
