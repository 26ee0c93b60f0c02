import { number, typeset } from "@parlour/core/fr";

export const french = typeset({
  aim: "Le premier compteur à 0 gagne",
  title: "Dés",
  round: (round: number) => `Manche ${number(round)}`,
  tie: "Égalité",
  higher: (name: string) => `${name} fait mieux`,
  isAt: "est à",
});
